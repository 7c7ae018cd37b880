"""Writing that keeps to no cell, as the reader lifts it off the rules: results, and other words and circles.

`hcs_results.json` is model-labelled. It has the row of each result that stands after a game in HCS.
"""

import json

import cv2
import numpy as np
from chesslens_sheets import CELL_SIZE, crop_lines

from models.arrays import Array
from models.paths import MODELS
from models.render.dice import Dice
from models.sheets.remarks import NO_MOVE, WINDOW_ROWS
from models.train.sheet_photos import SheetPhoto, hcs_rows, real_sheet

Line = tuple[Array, str]  # a crop, and its signs

HCS_ROWS_IN_BLOCK = 30
ROWS_ROUND_WINDOW = 3
_TURNED = {"1O": "O1", "O1": "1O"}


def rendered_lines(sheet: SheetPhoto) -> list[Line]:
    lines = []
    for quad, text in sheet.windows:
        area = quad + (quad - quad[::-1]) * ROWS_ROUND_WINDOW / WINDOW_ROWS
        rows = WINDOW_ROWS + 2 * ROWS_ROUND_WINDOW
        for crop, row, height in crop_lines(sheet.ink, area, rows):
            if abs(row - rows / 2) < 0.5 and height < 1.6 * WINDOW_ROWS:
                lines.append((crop, text or NO_MOVE))
    return lines


def _lines_after_game(sheet: SheetPhoto, plies: int) -> list[tuple[Array, float]]:
    """Each with its row of the form, from 1."""
    lines = []
    for end in (HCS_ROWS_IN_BLOCK, 2 * HCS_ROWS_IN_BLOCK):
        first = max((plies + 1) // 2, end - HCS_ROWS_IN_BLOCK)
        if len(cells := sheet.cells[2 * first : 2 * end]):
            area = [cells[0, 0], cells[1, 1], cells[-1, 2], cells[-2, 3]]
            lines += [(crop, first + row + 0.5) for crop, row, _ in crop_lines(sheet.ink, area, len(cells) // 2)]
    return lines


def real_lines() -> list[Line]:
    """The games whose results `npm run evaluate` scores are left out."""
    labels = json.loads((MODELS / "train/hcs_results.json").read_text())
    results = {name: (text, row) for text, rows in labels.items() for name, row in rows.items()}
    rows = hcs_rows(held_out=False)
    scored = {row["group"] for row in rows if row.get("result_shown_by") == "written-in-table"}
    lines = []
    for label in rows:
        if label["group"] not in scored:
            text, own_row = results.get(label["file"].removesuffix(".jpg"), (NO_MOVE, 0))
            found = _lines_after_game(real_sheet(label), len(label["moves"]))
            lines += [(crop, text if abs(row - own_row) < 1.2 else NO_MOVE) for crop, row in found]
    return [line for line in lines if line[1] != "unclear"]


def varied(dice: Dice, line: Line) -> Line:
    """Upside down, a win for one side is a win for the other."""
    crop, text = line
    matrix = np.array([[dice.scale(0.7, 1.2), dice.gauss(0, 0.25)], [dice.gauss(0, 0.04), dice.scale(0.75, 1.1)]])
    if text in _TURNED and dice.chance(0.5):
        matrix, text = -matrix, _TURNED[text]
    middle = np.array([CELL_SIZE[0] / 2, 22])
    shift = middle - matrix @ middle + dice.arrays.normal(0, (4, 1))
    return cv2.warpAffine(crop, np.column_stack([matrix, shift]), CELL_SIZE, borderValue=(255,)), text
