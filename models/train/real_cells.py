"""New cells in real hands: the signs of one sheet are cut apart, put together afresh, and reshaped.

There are so few real cells that the network otherwise learns each one by heart, wrong labels and all.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np
from chesslens_sheets import CELL_SIGNS, share_at_frame

from models.arrays import Array, pixel_grid
from models.render.dice import Dice
from models.train.sheet_photos import SheetPhoto

WIDTH, HEIGHT = 288, 96
LEFT, TOP, RIGHT, BOTTOM = 40, 22, 248, 66  # of the cell, in its patch
QUAD = np.array([[LEFT, TOP], [RIGHT, TOP], [RIGHT, BOTTOM], [LEFT, BOTTOM]], np.float32)
SHARE_OF_SIGNS_SWAPPED = 0.3
SHARE_WITH_OTHER_NEIGHBOUR = 0.12
LONGEST_LEVEL_STROKE = 35
PAPER = 250
MOST_INK_AT_CUT = 0.75  # as a share of the mean over the move

_KINDS = ("abcdefgh", "12345678", "KQRBN")
_PIXELS = (pixel_grid(WIDTH, HEIGHT) - 0.5).astype(np.float32)


@dataclass
class RealCell:
    strokes: Array  # the patch with its level rules divided out, on white paper
    rules: Array  # and the paper
    text: str
    cuts: list[int]  # round each sign; none if the network does not find them

    def sign(self, index: int) -> Array:
        return self.strokes[:, self.cuts[index] : self.cuts[index + 1]]


def _cuts(strokes: Array, middles: list[float]) -> list[int]:
    """Where there is least ink between the signs' middles."""
    pitch = (middles[-1] - middles[0]) / (len(middles) - 1)
    ink = (255.0 - strokes[TOP + 5 : BOTTOM + 5]).mean(axis=0)
    cuts = []
    for before, after in pairwise([middles[0] - 1.6 * pitch, *middles, middles[-1] + 1.6 * pitch]):
        columns = np.arange(int(before), int(after) + 1).clip(0, WIDTH - 1)
        cuts.append(
            int(columns[(ink[columns] + 2 * ink[columns].std() * np.linspace(-1, 1, len(columns)) ** 2).argmin()])
        )
    if np.diff(cuts).min() < 0.4 * pitch:
        return []
    ink -= np.quantile(ink, 0.2)
    return cuts if ink[cuts].max() < MOST_INK_AT_CUT * ink[cuts[0] : cuts[-1]].mean() else []


def real_cell(sheet: SheetPhoto, index: int, likeliest_signs: Array) -> RealCell:
    """`likeliest_signs` are the network's, for each frame of the cell's crop."""
    matrix = cv2.getPerspectiveTransform(sheet.cells[index].astype(np.float32), QUAD)
    patch = cv2.warpPerspective(sheet.ink, matrix, (WIDTH, HEIGHT), None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE)
    rules = cv2.blur(cv2.morphologyEx(patch, cv2.MORPH_CLOSE, np.ones((1, LONGEST_LEVEL_STROKE))), (9, 1))
    strokes = cv2.divide(patch, rules, scale=255)
    starts = np.flatnonzero(np.diff(likeliest_signs, prepend=-1, append=-1))
    runs = [(start, end) for start, end in pairwise(starts) if likeliest_signs[start]]
    text = sheet.texts[index] or ""
    is_found = text == "".join(CELL_SIGNS[likeliest_signs[start]] for start, _ in runs)
    middles = [LEFT + (RIGHT - LEFT) * share_at_frame((start + end) / 2) for start, end in runs]
    return RealCell(strokes, rules, text, _cuts(strokes, middles) if is_found else [])


class RealHand:
    """The cells of one sheet."""

    def __init__(self, cells: list[RealCell]) -> None:
        self.cells = cells
        self._signs: defaultdict[str, list[Array]] = defaultdict(list)
        for cell in cells:
            for index in range(len(cell.cuts) - 1):
                self._signs[cell.text[index]].append(cell.sign(index))

    def _respelled(self, dice: Dice, cell: RealCell) -> tuple[list[Array], str]:
        parts, text = [], ""
        for index, sign in enumerate(cell.text):
            alike = [other for kind in _KINDS if sign in kind for other in kind if other in self._signs]
            swapped = alike and dice.chance(SHARE_OF_SIGNS_SWAPPED)
            text += dice.choice(alike) if swapped else sign
            parts.append(dice.choice(self._signs[text[-1]]) if swapped else cell.sign(index))
        return parts, text

    def _result(self, dice: Dice) -> tuple[list[Array], str]:
        """From the rank 1 and the O of castling."""
        text, space = dice.choice(["1O", "O1"]), np.full((HEIGHT, dice.randint(1, 60)), PAPER, np.uint8)
        return [dice.choice(self._signs[text[0]]), space, dice.choice(self._signs[text[1]])], text

    def write(self, dice: Dice, cell: RealCell, as_result: bool) -> SheetPhoto:
        strokes, text, rules = cell.strokes, cell.text, cell.rules
        if cell.cuts:
            as_result = as_result and {"1", "O"} <= self._signs.keys()
            parts, text = self._result(dice) if as_result else self._respelled(dice, cell)
            strokes = _in_place_of_signs(cell, np.hstack(parts))
            rules = np.full_like(rules, np.median(rules)) if as_result and dice.chance(0.6) else rules
        if dice.chance(SHARE_WITH_OTHER_NEIGHBOUR):
            shift = dice.choice([-1, 1]) * dice.uniform(0.75, 0.95) * (BOTTOM - TOP)
            moved = np.array([[1, 0, dice.gauss(0, 10)], [0, 1, shift]])
            other = dice.choice(self.cells).strokes.copy()
            other[: TOP + 4] = other[BOTTOM + 6 :] = 255
            strokes = cv2.min(strokes, cv2.warpAffine(other, moved, (WIDTH, HEIGHT), borderValue=(255,)))
        patch = cv2.multiply(_reshaped(dice, strokes), rules, scale=1 / 255)
        return SheetPhoto(patch, QUAD[None].astype(float), [text], [], [])


def _in_place_of_signs(cell: RealCell, writing: Array) -> Array:
    first, last = cell.cuts[0], cell.cuts[-1]
    width = min(writing.shape[1], max(last, RIGHT + 8) - first)
    strokes = cell.strokes.copy()
    strokes[:, first:last] = PAPER
    strokes[:, first : first + width] = cv2.resize(writing, (width, HEIGHT), interpolation=cv2.INTER_AREA)
    return strokes


def _reshaped(dice: Dice, strokes: Array) -> Array:
    """With another slant, height and wobble, between the same rules."""
    middle = np.array([LEFT + RIGHT, TOP + BOTTOM + 10]) / 2
    matrix = np.array([[dice.scale(0.96, 1.15), dice.gauss(0, 0.012)], [dice.gauss(0, 0.2), dice.scale(0.8, 1.25)]])
    wobble = dice.arrays.normal(0, dice.uniform(0.2, 1.5), (6, 20, 2)).astype(np.float32)
    positions = cv2.transform(_PIXELS, np.column_stack([matrix.T, middle - middle @ matrix]))
    positions = cv2.add(positions, cv2.resize(wobble, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC))
    return np.asarray(cv2.remap(strokes, positions, np.empty(0), cv2.INTER_CUBIC, borderValue=(255,)))
