"""The rest of a screen or a page, with things that might be taken for a board."""

import cv2
import numpy as np

from models.arrays import Array
from models.diagrams.artwork import Figure
from models.diagrams.canvas import filled, lay
from models.diagrams.lettering import any_type, any_words
from models.render import assets, materials
from models.render.dice import Dice


def _text(dice: Dice, area: Array, height: float) -> None:
    setting = any_type(dice, max(height, 3))
    lines = [setting.mask(any_words(dice, min(int(area.shape[1] / setting.height * 1.5) + 4, 90))) for _ in range(3)]
    ink = np.full(3, dice.uniform(0, 60) if area[0, 0].mean() > 120 else dice.uniform(150, 255))
    cover = np.zeros(area.shape[:2], np.uint8)
    for top in range(0, len(area) - len(lines[0]), round(len(lines[0]) * dice.uniform(0.95, 1.5))):
        line = np.roll(dice.choice(lines), dice.randrange(99), axis=1)[:, : area.shape[1]]
        cover[top : top + len(line), : line.shape[1]] = line
    lay(area, ink, cover, 0, 0)


def _grid(dice: Dice, area: Array, pitch: float) -> None:
    """A crossword, a table, or chequers of too many or too few squares."""
    cell = max(5, round(pitch * dice.scale(0.4, 1.5)))
    rows, columns = (max(length // cell, 1) for length in area.shape[:2])
    kind = dice.choice(["crossword", "table", "chequers"])
    if kind == "chequers" and 6 < rows < 10 and 6 < columns < 10:
        rows = 5
    shaded = {
        "crossword": dice.arrays.random((rows, columns)) < 0.22,
        "table": np.indices((rows, columns))[0] % 2 * dice.uniform(0, 0.2),
        "chequers": np.indices((rows, columns)).sum(axis=0) % 2 * dice.uniform(0.15, 1),
    }[kind]
    cover = np.kron(shaded * 255, np.ones((cell, cell))).astype(np.uint8)
    if kind != "chequers":
        cover[::cell] = cover[:, ::cell] = 220
    lay(area, np.full(3, 0 if area[0, 0].mean() > 100 else 230), cover, 0, 0)


def _palette(dice: Dice, area: Array, pitch: float, figures: dict[str, Figure]) -> None:
    """The spare pieces of a position editor."""
    size, step = (round(pitch),) * 2, dice.choice([(pitch, 0), (0, pitch)])
    for index, letter in enumerate(dice.sample(sorted(figures), 6)):
        colours, cover = (cv2.resize(plane, size) for plane in (figures[letter].colours, figures[letter].cover))
        lay(area, colours, cover, index * step[0], index * step[1])


def surroundings(
    dice: Dice, ground: Array, size: tuple[int, int], pitch: float, printed: bool, figures: dict[str, Figure]
) -> Array:
    page = filled(ground, *size)
    height = pitch * dice.scale(0.2, 0.6)
    if printed and dice.chance(0.8):
        _text(dice, page, height)
    for _ in range(dice.randint(0, 2) if printed else dice.randint(0, 9)):
        left, top = (dice.randrange(length * 9 // 10) * dice.chance(0.8) for length in size)
        width, depth = (round(length * dice.scale(0.08, 0.8)) for length in size)
        area = page[top : top + depth, left : left + width]
        other = materials.any_colour(dice) if dice.chance(0.3) else ground + dice.gauss(0, 30)
        area[:] = filled(ground if printed else other, *area.shape[1::-1])
        kind = dice.weighted({"plain": 2, "text": 2 if printed else 5, "picture": 1, "grid": 1.5, "palette": 0.7})
        if kind == "text":
            _text(dice, area, height * dice.scale(0.7, 1.8))
        elif kind == "picture":
            area[:] = cv2.resize(dice.choice(assets.textures()), area.shape[1::-1])
        elif kind == "grid":
            _grid(dice, area, pitch)
        elif kind == "palette":
            _palette(dice, area, pitch, figures)
    return page
