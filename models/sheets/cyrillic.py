"""Cyrillic piece letters. No recorded writer has them, so they come from fonts, Latin strokes and drawn skeletons."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from models.arrays import Array
from models.render.dice import Dice
from models.sheets.glyphs import Alphabet, Glyph, boxed, traced

SIGNS = "КрФЛСТДЦО"
HELD_OUT_FONT_EVERY = 4

# The Latin letter that each may be written as, and by what share of writers.
_LIKE_LATIN = {"К": ("K", 0.85), "С": ("C", 0.9), "О": ("O", 0.9), "р": ("P", 0.45), "Т": ("T", 0.7), "Д": ("D", 0.45)}

# Block and joined-up forms. A stroke is x and y in turn, in tenths of the height; a point given twice is a corner.
_SKELETONS = {
    "Л": [
        ["0 10 4 0 4 0 8 10"],
        ["0 10 4.5 0", "4 0 7.5 10"],
        ["0 8.5 1 10 3 9 5 3 7 0 7 0 7 8 8 10 10 8.5"],
        ["0 9 1.5 10 3 7 6 0 6 0 8 10"],
        ["0 10 2 9 2.5 5 3 0 3 0 7.5 0 7.5 0 7.5 10"],
        ["0 10 2 4 4 -1 6 4 7 10"],
    ],
    "Д": [
        ["1.5 8 5 0 5 0 8 8", "0 10 0 8 0 8 9.5 8 9.5 8 9.5 10"],
        ["1 8 3 6 3.5 0 3.5 0 7.5 0 7.5 0 7.5 8", "0 10 0 8 0 8 9 8 9 8 9 10"],
        ["1.5 9 5 0 5 0 8 9", "0 9 10 9"],
        ["5 1 4 8 2 10 0 9 2 8 6 10 9 8 9.5 2 6 -0.5 2 0.5 1 3.5"],
    ],
    "Ц": [
        ["0 0 0 8 0 8 7 8 7 8 7 10", "5.5 0 5.5 8"],
        ["0 0 0 8 0 8 5.5 8 5.5 8 5.5 0", "5.5 8 7 8 7 8 6.5 10.5"],
        ["1 0 0 6 2 8.5 5 6 6 0 6 0 5.5 7 7 8 8 7 8 7 7.5 11 6 10 9 8"],
        ["0 1.5 2 0 2 0 1 6 2.5 8 5.5 6 6.5 0", "6.5 0 6 7.5 8 7.5 8 7.5 7.5 10.5"],
    ],
    "Ф": [
        ["4.5 0 4.5 10", "4.5 2 1 1.5 -0.5 4.5 1.5 7 7.5 7 9.5 4.5 8 1.5 4.5 2"],
        ["5 0 4.5 10", "4.8 2.5 2 0 -0.5 3 1.5 6.5 4.6 5", "4.8 2.5 8 0 10 3 8 6.5 4.6 5"],
        ["4 1.5 1.5 0.5 -0.5 4 1.5 6.5 4 4 4.5 0 4.5 0 4 10 4 10 4.5 2.5 7 0 9 3 7 6.5 4.5 5.5"],
        ["5 1 5 8 3.5 10.5 1.5 9", "5 5.5 1 6 -0.5 2.5 2 0 8 0 10.5 2.5 9 6 5 5.5"],
    ],
    "Т": [
        ["2.5 1 2 8 0 10", "5 1 4.5 10", "7.5 1 7 9 9 10", "0 2 1 0 10 0"],
        ["0 2 0 0 0 0 8 0 8 0 8 2", "4 0 4 10"],
    ],
    "р": [
        ["1 0 0 10", "0.8 2.5 3 -0.5 5 1 4.5 4.5 6.5 4.5"],
        ["0.5 0 0 10 0 10 0.5 2 3 -0.5 5.5 2 3.5 5.5 0.5 4.5"],
        ["0 0 0 10", "0 1 3 -0.5 5 2.5 3 5.5 0 4.5"],
    ],
}


@cache
def _fonts(held_out: bool) -> list[Alphabet]:
    paths = sorted(Path(os.environ["CHESSLENS_FONTS"]).rglob("*-cyrillic-400-normal.woff"))
    return [traced(path, SIGNS) for index, path in enumerate(paths) if (index % HELD_OUT_FONT_EVERY == 1) == held_out]


def _stroke(dice: Dice, skeleton: str) -> Array:
    points = np.array(skeleton.split(), float).reshape(-1, 2)
    distinct, places = np.unique(points, axis=0, return_inverse=True)
    points = (distinct + dice.arrays.normal(0, 0.45, distinct.shape))[places]
    for _ in range(2):  # Chaikin's corner cutting
        cuts = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], axis=1)
        points = np.vstack([points[0], cuts.reshape(-1, 2), points[-1]])
    return points


def invent(dice: Dice, sign: str, held_out: bool, latin: Callable[[str], Glyph]) -> Glyph:
    """One writer's form of a letter. `latin` gives their Latin ones."""
    like, share = _LIKE_LATIN.get(sign, ("", 0))
    if dice.chance(share):
        return latin(like)
    if sign not in _SKELETONS or dice.chance(0.25):
        return dice.choice(_fonts(held_out))[sign][0]
    if sign == "Ф" and dice.chance(0.35):
        bowl = [stroke * (dice.uniform(8, 12), dice.uniform(5, 7)) + (0, dice.uniform(0.5, 2)) for stroke in latin("O")]
        middle = np.concatenate(bowl)[:, 0].max() / 2
        return boxed([*bowl, _stroke(dice, f"{middle} 0 {middle} 5 {middle} 10")])
    return boxed([_stroke(dice, skeleton) for skeleton in dice.choice(_SKELETONS[sign])])
