"""Views of a scoresheet for the table finder to learn from, and the maps that it should answer with."""

from dataclasses import replace

import cv2
import numpy as np
from chesslens_sheets import CLOSE_CELL_SIZE, FINDER_STRIDE, finder_input

from models.arrays import Array, affine, pixel_grid, project, turn
from models.render.dice import Dice
from models.train.sheet_photos import SheetPhoto

VIEW_SIDE = 224
SHARE_OF_CLOSE_VIEWS = 0.62
SHARE_OF_WIDE_VIEWS_ASKEW = 0.7
SHARE_OF_CROPPED_PHOTOS = 0.25
PEAK_DEVIATIONS = (0.16, 0.2)  # in widths and heights of a cell

_SIDE = VIEW_SIDE // FINDER_STRIDE
_POINTS = pixel_grid(_SIDE, _SIDE) * FINDER_STRIDE
_SUBPIXEL_BITS = 4


def _axes(cells: Array) -> tuple[Array, Array]:
    """Each cell's width and height, as vectors."""
    top_left, top_right, bottom_right, bottom_left = cells.transpose(1, 0, 2)
    return (top_right - top_left + bottom_right - bottom_left) / 2, (
        bottom_left - top_left + bottom_right - top_right
    ) / 2


def _cropped(dice: Dice, sheet: SheetPhoto) -> SheetPhoto:
    """To some rows of one block, or to any part of the table."""
    if dice.chance(0.5):
        first = dice.choice([0, dice.randrange(len(sheet.cells) // 2) * 2])
        kept = sheet.cells[first : first + 2 * dice.randint(4, 12)]
    else:
        kept = sheet.cells[dice.sample(range(len(sheet.cells)), 5)]
    height = np.linalg.norm(_axes(kept)[1], axis=1).mean()
    margins = (dice.arrays.uniform(0, dice.choice([0.1, 1.5]), (2, 2)) - 0.05) * height
    start = np.maximum(kept.min(axis=(0, 1)) - margins[0], 0).astype(int)
    end = np.maximum(kept.max(axis=(0, 1)) + margins[1], start + 40).astype(int)
    ink = sheet.ink[start[1] : end[1], start[0] : end[0]]
    return replace(sheet, ink=np.ascontiguousarray(ink), cells=sheet.cells - start) if ink.size else sheet


def _view(dice: Dice, sheet: SheetPhoto, close: bool) -> Array:
    across, down = (axis.mean(axis=0) for axis in _axes(sheet.cells))
    if close:
        scale = np.exp(dice.gauss(0, 0.12) + dice.arrays.normal(0, 0.1, 2)) / CLOSE_CELL_SIZE
        matrix = turn(dice.gauss(0, 0.025)) @ np.column_stack([across, down + across * dice.gauss(0, 0.01)]) * scale
        matrix *= dice.choice([1, 1, -1])
    else:
        square = dice.choice([0, 0, 1, 2, 3]) * np.pi / 2 + dice.gauss(0, 0.06)
        angle = dice.angle() if dice.chance(SHARE_OF_WIDE_VIEWS_ASKEW) else square
        matrix = turn(angle) * np.linalg.norm(down) / dice.scale(4.5, 22)
    # Far enough out to take in the headings, which are the hard part.
    aim = dice.arrays.uniform(0.12, 0.88, 2) * sheet.ink.shape[::-1]
    return affine(matrix, np.full(2, VIEW_SIDE / 2), aim)


def _maps(sheet: SheetPhoto, view: Array) -> dict[str, Array]:
    """Those of core/sheet/table_maps.hpp, and where the ink is known."""
    cells = project(np.linalg.inv(view), sheet.cells)
    centres, in_photo, size = cells.mean(axis=1), sheet.cells.mean(axis=1), sheet.ink.shape[::-1]
    shown = ((in_photo > 0) & (in_photo < size) & (np.abs(centres - VIEW_SIDE / 2) < VIEW_SIDE)).all(axis=1)
    owner = np.full((_SIDE, _SIDE), -1, np.int32)
    outlines = ((cells / FINDER_STRIDE - 0.5) * 2**_SUBPIXEL_BITS).astype(np.int32)
    for index in np.flatnonzero(shown):
        cv2.fillConvexPoly(owner, outlines[index], int(index), shift=_SUBPIXEL_BITS)
    across, down = _axes(cells)
    sizes = np.linalg.norm(np.stack([across, down], axis=1), axis=2)
    angles = np.arctan2(across[:, 1], across[:, 0])
    offsets = centres[owner] - _POINTS
    shares = np.einsum("yxij,yxj->yxi", np.linalg.inv(np.stack([across, down], axis=2))[owner], offsets)
    seen = project(view, _POINTS)
    area = (owner >= 0) & ((seen > 0) & (seen < size)).all(axis=-1)
    shape = np.column_stack([np.cos(2 * angles), np.sin(2 * angles), np.log(sizes / CLOSE_CELL_SIZE)])
    return {
        "area": area,
        "centre": np.exp(-((shares / PEAK_DEVIATIONS) ** 2).sum(axis=-1) / 2) * area,
        "offset": (offsets / CLOSE_CELL_SIZE).transpose(2, 0, 1),
        "shape": shape[owner].transpose(2, 0, 1),
        "second": (owner % 2 == 1) == (across[owner, 0] > 0),
        "ink": np.array([bool(text) for text in sheet.texts])[owner],
        "ink_known": np.array([text is not None for text in sheet.texts])[owner],
    }


def finder_samples(dice: Dice, sheet: SheetPhoto, count: int, has_table: bool = True) -> list[dict[str, Array]]:
    if dice.chance(SHARE_OF_CROPPED_PHOTOS):
        sheet = _cropped(dice, sheet)
    samples = []
    for _ in range(count):
        close = dice.chance(SHARE_OF_CLOSE_VIEWS)
        view = _view(dice, sheet, close)
        maps = {name: values * has_table for name, values in _maps(sheet, view).items()}
        pixels = finder_input(sheet.ink, view, VIEW_SIDE) * dice.uniform(0.75, 1.15)
        samples.append(maps | {"view": pixels, "close": np.full((1, 1), close)})
    return samples
