"""Crops of cells for the recogniser to learn from, cut as a table finder that is a little wrong would cut them."""

import cv2
import numpy as np
from chesslens_sheets import CELL_SIGNS, CELL_SIZE, cell_input, crop_cells

from models.arrays import Array, pixel_grid
from models.render.dice import Dice
from models.sheets.remarks import NO_MOVE
from models.train.large_writing import Line, varied
from models.train.sheet_photos import Patch, SheetPhoto

LONGEST_TEXT = 9
SHARE_UPSIDE_DOWN = 0.025  # these are labelled as no move, which tells the reader which way up a page is

_PIXELS = (pixel_grid(*CELL_SIZE) - 0.5).astype(np.float32)
_UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], float)
# The part of a crop that is clear of the rules and the neighbours.
_INNER_ROWS, _INNER_COLUMNS = slice(12, 33), slice(16, 141)


def _within(quad: Array, shares: Array) -> Array:
    across, down = shares[:, :1], shares[:, 1:]
    top, bottom = quad[0] + across * (quad[1] - quad[0]), quad[3] + across * (quad[2] - quad[3])
    return np.asarray(top + down * (bottom - top))


def _narrowed(dice: Dice, sheet: SheetPhoto, quad: Array) -> Array:
    """Closer round the ink, as the reader's second look at a cell is."""
    inner = crop_cells(sheet.ink, [quad])[0][_INNER_ROWS, _INNER_COLUMNS]
    inked = np.flatnonzero((inner < 0.93 * np.median(inner)).any(axis=0)) / inner.shape[1]
    if len(inked) < 10:
        return quad
    left, right = inked[0] * dice.random(), 1 - (1 - inked[-1]) * dice.random() ** 0.5
    return _within(quad, _UNIT_SQUARE * (right - left, 1) + (left, 0))


def _misplaced(dice: Dice, quad: Array, amount: float) -> Array:
    shares = _UNIT_SQUARE + dice.arrays.normal(0, 1, (2, 2))[[0, 1, 1, 0], :] * (0.025, 0.035) * amount
    shares[:, 1] += dice.arrays.normal(0, 0.05 * amount, 2)[[0, 0, 1, 1]]
    shares[:, 0] += (shares[:, 1] - 0.5) * dice.gauss(0, 0.02 * amount)
    return _within(quad, shares)


def _in_another_pen(dice: Dice, crop: Array) -> Array:
    """Real cells are few, so each is seen with other strokes, pressure and paper."""
    drift = dice.arrays.normal(0, dice.uniform(0.2, 1.1), (4, 14, 2)).astype(np.float32)
    positions = _PIXELS + cv2.resize(drift, CELL_SIZE, interpolation=cv2.INTER_CUBIC)
    crop = cv2.remap(crop, positions, np.empty(0), cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    if dice.chance(0.3):
        crop = cv2.addWeighted(crop, 1 - (bold := dice.random()), cv2.erode(crop, np.ones((2, 2))), bold, 0)
    if dice.chance(0.12):
        crop = cv2.GaussianBlur(crop, (0, 0), dice.uniform(0.4, 0.9))
    darkness = (crop.max() - crop).astype(np.float32) ** dice.scale(0.7, 1.2)
    darkness *= dice.uniform(0.35, 1.1) / (darkness[_INNER_ROWS, _INNER_COLUMNS].max() + darkness.max() + 1) * 2
    darkness *= cv2.resize(dice.arrays.uniform(dice.uniform(0.5, 1), 1, (5, 12)), CELL_SIZE)
    noise = dice.arrays.normal(0, dice.scale(0.3, 3), crop.shape)
    return np.asarray((dice.uniform(130, 255) * (1 - darkness) + noise).clip(0, 255), np.uint8)


def labelled(crop: Array, text: str) -> dict[str, Array]:
    signs = [CELL_SIGNS.index(sign) for sign in text[:LONGEST_TEXT]]
    return {"crops": cell_input(crop), "signs": np.array(signs + [0] * (LONGEST_TEXT - len(signs)))}


def cell_sample(dice: Dice, sheet: SheetPhoto, index: int, real: bool) -> dict[str, Array]:
    quad, text = sheet.cells[index], sheet.texts[index] or ""
    if dice.chance(0.6 if real else 0.3):
        quad = _narrowed(dice, sheet, quad)
    if any(sign in "abcdefgh" for sign in text) and dice.chance(SHARE_UPSIDE_DOWN):
        quad, text = np.roll(quad, 2, axis=0), NO_MOVE
    (crop,) = crop_cells(sheet.ink, [_misplaced(dice, quad, dice.uniform(0.5, 1.6 if real else 1.2))])
    return labelled(_in_another_pen(dice, crop) if real and dice.chance(0.85) else crop, text)


def line_sample(dice: Dice, line: Line) -> dict[str, Array]:
    crop, text = varied(dice, line)
    return labelled(_in_another_pen(dice, crop) if dice.chance(0.4) else crop, text)


def patch_sample(dice: Dice, sheet: SheetPhoto, patch: Patch) -> dict[str, Array]:
    quad, text = patch
    return labelled(crop_cells(sheet.ink, [_misplaced(dice, quad, dice.uniform(0.8, 2))])[0], text)
