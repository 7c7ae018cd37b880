"""The lines inside printed figures. Some fonts draw so many that a black piece is half white."""

import cv2
import numpy as np

from models.arrays import Array
from models.diagrams.outlines import SIDE, depth, toned
from models.render.dice import Dice

LEAST_CONTRAST = 0.16  # in the share of a figure that is left white
SHARE_IN_BOLD = {"K": 0.85, "R": 0.7, "Q": 0.4, "B": 0.25}  # the other black figures are solid
MOST_WHITE_IN_BOLD = 0.48  # as a share of the figure; with more, it would be White in another font


def shaded(dice: Dice, figure: Array, tone: float, strokes: int) -> Array:
    """Old type shades White with black strokes, and Black with white ones."""
    lines, (x, y) = np.zeros((SIDE, SIDE), np.uint8), dice.choice([(9, 0), (0, 8), (5, 5), (25, 0)])
    for left, top in dice.arrays.integers(12, SIDE - 8, (strokes, 2)).tolist():
        cv2.line(lines, (left - x, top - y), (left + x, top + y), 1, dice.randint(1, 2))
    within = (lines > 0) & (depth(figure[..., 3]) > 4)
    return np.where(within[..., None], np.array([tone, tone, tone, 1], np.float32), figure)


def _ornament(dice: Dice, kind: str) -> Array:
    """Lines one pixel wide: a rook's masonry, or the bands, jewels and arches of a crown or a mitre."""
    lines, middle = np.zeros((SIDE, SIDE), np.uint8), SIDE // 2
    if kind == "R":
        course, brick = dice.randint(7, 12), dice.randint(12, 22)
        for number, top in enumerate(range(dice.randint(20, 34), dice.randint(66, SIDE), course)):
            lines[top] = 1
            lines[top : top + course, (middle + number * brick // 2) % brick :: brick] = 1
        return lines
    for _ in range(dice.randint(1, 4)):
        cv2.ellipse(lines, (middle, dice.randint(62, 92)), (36, dice.randint(2, 9)), 0, 180, 360, 1)
    for _ in range(dice.randint(0, 3)):
        row, step, radius = dice.randint(30, 80), dice.randint(7, 14), dice.randint(1, 3)
        for column in range(middle % step, SIDE, step):
            cv2.circle(lines, (column, row), radius, 1)
    for _ in range(dice.randint(0, 3)):
        axes = dice.randint(4, 16), dice.randint(8, 20)
        cv2.ellipse(lines, (middle + dice.randint(0, 22), dice.randint(36, 56)), axes, dice.uniform(0, 35), 0, 360, 1)
    return lines | lines[:, ::-1]


def _stroked(lines: Array, width: float) -> Array:
    return np.asarray(np.clip(width / 2 + 0.5 - depth(1 - lines), 0, 1))


class Openwork:
    """Both colours share one ornate drawing. Black has it in white lines, or in lines that leave only gaps."""

    def __init__(self, dice: Dice) -> None:
        self.fine_pen = dice.uniform(1, 2.2)
        self.white_pen = dice.uniform(1.5, 4)
        self.heavy_pen = dice.uniform(3.5, 6.5)
        self.rim = dice.uniform(2.5, 5.5)

    def __call__(self, dice: Dice, white: Array, kind: str) -> list[Array] | None:
        """White and Black, or None if a reader could not tell them apart."""
        cover = white[..., 3]
        paper, inside = white[..., 1] / np.maximum(cover, 0.01), depth(cover)
        added = _ornament(dice, kind) if dice.chance(0.8) else np.zeros((SIDE, SIDE), np.uint8)
        lines = added | ((paper < 0.5) & (inside > self.rim))
        if dice.chance(0.4):
            black = np.minimum(1 - _stroked(lines, self.heavy_pen), np.clip(inside - self.heavy_pen - 1, 0, 1))
        else:
            contour = (np.abs(inside - self.rim - 1) < 0.7) & dice.chance(0.5)
            drawn = np.maximum(_stroked(added | contour, self.white_pen), _stroked(lines, 1))
            black = drawn * np.clip(inside - self.rim, 0, 1)
        tones = np.minimum(paper, 1 - _stroked(added, self.fine_pen)), black
        light, dark = (float(np.average(tone, weights=cover)) for tone in tones)
        return [toned(tone, cover) for tone in tones] if light - dark > LEAST_CONTRAST and light > 0.4 else None


class TwoPens:
    """Both colours share one drawing on white, and Black is only drawn with a bolder pen."""

    def __init__(self, dice: Dice) -> None:
        self.fine = dice.uniform(1, 2.2)
        self.bold = self.fine + dice.uniform(1.7, 3.6)

    def __call__(self, dice: Dice, pair: list[Array], kind: str) -> list[Array]:
        cover = pair[0][..., 3]
        inside = depth(cover)
        ink = (pair[0][..., 1] < 0.5 * cover) & (inside > 5)
        lines = cv2.ximgproc.thinning(ink.astype(np.uint8) * 255) // 255
        if kind in "KQR" and dice.chance(0.8):
            lines = np.maximum(lines, _ornament(dice, kind) * (inside > 0))
        fine, bold = (
            np.minimum(1 - _stroked(lines, pen), np.clip(inside - pen, 0, 1)) for pen in (self.fine, self.bold)
        )
        is_bold = dice.chance(SHARE_IN_BOLD.get(kind, 0)) and np.average(bold, weights=cover) < MOST_WHITE_IN_BOLD
        return [toned(fine, cover), toned(bold, cover) if is_bold else pair[1]]
