"""The twelve figures of a flat set. Twenty drawn sets are few, so each use bends, mixes and repaints them."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from models.arrays import Array
from models.diagrams.chess_fonts import CHESS_FONTS, font_figure
from models.diagrams.engraving import Openwork, TwoPens, shaded
from models.diagrams.outlines import KINDS, SIDE, depth, invent_pawn, toned, turned_outlines
from models.paths import DATA
from models.render import materials
from models.render.dice import Dice

HELD_OUT_ARTWORK = ("dmuysi", "kosal", "tepoztlan")
PROFILE_SETS = 160
SHARE_OF_SLIM_ROYALS = 0.3  # most drawn crowns are wide, and width alone must not tell them from a rook
SHARE_IN_CHESS_FONTS = 0.15  # of printed sets, besides their chance among all sets
SHARE_OF_OPENWORK = 0.4  # of printed sets
SHARE_IN_TWO_PENS = 0.5  # of those
_TO_GREY = np.array([[0.3, 0.59, 0.11, 0]] * 3 + [[0, 0, 0, 1]])
_LEVELS = np.linspace(0, 1, SIDE, dtype=np.float32)


@dataclass
class Figure:
    colours: Array
    cover: Array


@cache
def _names(held_out: bool) -> list[str]:
    folders = sorted(path.name for path in (DATA / "diagrams/train/pieces").iterdir() if path.is_dir())
    return [name for name in folders if (name in HELD_OUT_ARTWORK) == held_out] + CHESS_FONTS * (not held_out)


@cache
def _drawn(name: str, side: str, kind: str) -> Array:
    if name in CHESS_FONTS:
        return font_figure(name, side, kind)
    image = np.asarray(cv2.imread(str(DATA / f"diagrams/train/pieces/{name}/{side}{kind}.png"), cv2.IMREAD_UNCHANGED))
    premultiplied = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_BGRA2RGBA), cv2.COLOR_RGBA2mRGBA)
    return np.asarray(cv2.resize(premultiplied, (SIDE, SIDE), interpolation=cv2.INTER_AREA) / np.float32(255))


def _as_black(white: Array, fill: float, lines: float, rim: float) -> Array:
    cover = white[..., 3]
    tone = lines + (fill - lines) * white[..., 1] / np.maximum(cover, 0.01)
    return toned(np.where(depth(cover) > rim, tone, np.minimum(tone, fill)), cover)


def _spliced(dice: Dice, head: Array, foot: Array) -> Array:
    row = round(SIDE * dice.uniform(0.55, 0.75))
    ratio = np.clip((head[row, :, 3].sum() + 1) / (foot[row, :, 3].sum() + 1), 0.6, 1.25)
    fitted = cv2.warpAffine(foot, np.array([[ratio, 0, SIDE / 2 * (1 - ratio)], [0, 1, 0]]), (SIDE, SIDE))
    return np.vstack([head[:row], fitted[row:]])


def _bend(dice: Dice, amount: float, size: float, girth: float) -> Array:
    """A map for cv2.remap: fatter here and thinner there, with the features moved up or down."""
    knots = np.linspace(0, 1, 6)
    widths = np.interp(_LEVELS, knots, np.exp(dice.arrays.normal(0, 0.13 * amount, 6))) * girth * size
    rows = np.interp(_LEVELS, knots, knots + dice.arrays.normal(0, 0.035 * amount, 6) * [0, 1, 1, 1, 1, 0])
    rows = 0.62 + (rows - 0.62) / (size * dice.around(1, 0.06 * amount))
    places = np.dstack([0.5 + (_LEVELS - 0.5) / widths[:, None], np.tile(rows[:, None], SIDE)])
    wobble = cv2.resize(dice.arrays.normal(0, 0.011 * amount, (8, 8, 2)), (SIDE, SIDE))
    return np.asarray((places + wobble + (wobble * [-1, 1])[:, ::-1]) * (SIDE - 1), np.float32)


class _Finish:
    """How the figures of one set are painted."""

    def __init__(self, dice: Dice, printed: bool) -> None:
        self.weight = dice.weighted({0: 5, dice.uniform(0, 1): 3, -dice.uniform(0, 0.8): 2})
        self.nib = np.ones((5, 5) if printed and self.weight > 0 and dice.chance(0.3) else (3, 3), np.uint8)
        self.outline = dice.uniform(1, 3) if dice.chance(0.3) else 0
        self.halo = dice.uniform(1.5, 6) if dice.chance(0.65 if printed else 0.06) else 0
        self.shadow = dice.uniform(0.2, 0.6) if not printed and dice.chance(0.25) else 0
        shading = 0 if printed or dice.chance(0.55) else dice.uniform(0.1, 0.5)
        self.light = 1 - shading * np.clip(np.add.outer(dice.random() * _LEVELS, _LEVELS) - 0.4, 0, 1)[..., None]
        self.ends = {side: (np.zeros(3), np.full(3, 255.0)) for side in "wb"}
        if not printed and dice.chance(0.6):
            pale = materials.between(dice, dice.choice([materials.IVORY, materials.IVORY, materials.BOXWOOD]))
            pale = materials.any_colour(dice, (0, 0.7), (0.75, 1)) if dice.chance(0.3) else pale
            deep = materials.any_colour(dice, (0, dice.choice([0.1, 0.9])), (0, 0.42))
            self.ends = {"w": (pale * dice.uniform(0, 0.55), pale), "b": (deep, deep + dice.uniform(60, 220))}

    def __call__(self, figure: Array, side: str) -> Figure:
        cover = figure[..., 3]
        colours = figure[..., :3] / np.maximum(cover, 0.01)[..., None]
        if self.weight:
            other = (cv2.erode if self.weight > 0 else cv2.dilate)(colours, self.nib)
            colours += abs(self.weight) * (other - colours)
        low, high = self.ends[side]
        colours = (low + colours * (high - low)) * self.light
        away = depth(1 - cover)
        shadow = self.shadow * np.roll(cv2.blur(cover, (7, 7)), (3, 3), (0, 1))
        for paint, beneath in (
            (low * 0.5, np.clip(self.outline - away, 0, 1)),
            (np.full(3, 255), np.clip(self.halo + self.outline - away, 0, 1) * (self.halo > 0)),
            (np.zeros(3), shadow),
        ):
            if beneath.any():
                total = cover + beneath * (1 - cover)
                colours = paint + (colours - paint) * (cover / np.maximum(total, 1e-4))[..., None]
                cover = total
        return Figure(np.clip(colours, 0, 255).astype(np.uint8), np.asarray(cover * 255, np.uint8))


def invent_figures(dice: Dice, printed: bool, held_out: bool) -> dict[str, Figure]:
    """By FEN letter. Held-out artwork keeps the shapes that it was drawn with."""
    names = _names(held_out)
    family = "drawn" if held_out else dice.weighted({"drawn": 40, "mixed": 26, "spliced": 22, "profiles": 12})
    name, profiles = dice.choice(names), dice.randrange(PROFILE_SETS)
    if printed and CHESS_FONTS and not held_out and dice.chance(SHARE_IN_CHESS_FONTS):
        name = dice.choice(CHESS_FONTS)
    amount = 0 if held_out else dice.uniform(0.1, 1.3)
    size, girth = dice.triangular(0.8, 1.13, 1), dice.scale(0.88, 1.15)
    fill = 0 if printed else dice.uniform(0, 0.36)
    black = (fill, dice.choice([1, fill] if printed else [0, 0, 0.8, fill]), dice.uniform(3, 7))
    repainted = family == "profiles" or (not held_out and dice.chance(0.3))
    strokes = dice.randint(6, 26) if printed and not held_out and dice.chance(0.3) else 0
    slim = family != "profiles" and not held_out and dice.chance(SHARE_OF_SLIM_ROYALS)
    royal_girth = girth * (dice.uniform(0.52, 0.8) if slim else 1)
    openwork = Openwork(dice) if printed and not held_out and dice.chance(SHARE_OF_OPENWORK) else None
    pens = TwoPens(dice) if openwork and dice.chance(SHARE_IN_TWO_PENS) else None
    finish, figures = _Finish(dice, printed), {}
    if openwork:
        finish.weight *= 0.4  # or the lines would close up
    for kind in KINDS:
        source = name if family == "drawn" else dice.choice(names)
        pair = [
            turned_outlines(profiles)[kind] if family == "profiles" else _drawn(source, side, kind) for side in "wb"
        ]
        if family == "spliced":
            foot = dice.choice(names)
            pair = [_spliced(dice, head, _drawn(foot, side, kind)) for head, side in zip(pair, "wb", strict=True)]
        if printed or family != "drawn":
            pair = [cv2.transform(figure, _TO_GREY) for figure in pair]
        if kind == "P" and not held_out and dice.chance(0.6 if printed else 0.3):
            pair = [pawn := invent_pawn(dice), _as_black(pawn, fill, fill, black[2])]
        if repainted:
            pair[1] = _as_black(pair[0], *black)
        if pens:
            pair = pens(dice, pair, kind)
        elif openwork and kind in "KQRB" and (ornate := openwork(dice, pair[0], kind)):
            pair = ornate
        elif strokes and kind != "P":
            pair = [shaded(dice, pair[0], 0, strokes), shaded(dice, pair[1], 1, strokes // 2)]
        own_size = size * (dice.uniform(0.85, 1.03) if kind == "P" else 1)
        bend = _bend(dice, amount, own_size, royal_girth if kind in "QK" else girth)
        for figure, side, letter in zip(pair, "wb", (kind, kind.lower()), strict=True):
            figures[letter] = finish(cv2.remap(figure, bend, np.empty(0), cv2.INTER_LINEAR), side)
    return figures
