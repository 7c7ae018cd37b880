"""Labelled scoresheets to train on, rendered and real."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from chesslens_sheets import CELL_SIGNS, ink_of, plain_text

from models.arrays import Array
from models.paths import DATA
from models.sheets.sheet import NUMBER_WIDTH

HCS = DATA / "sheets/train/hcs"
# The result is often written just after the last move, and has no label.
UNLABELLED_CELLS_AFTER_GAME = 12

Patch = tuple[Array, str]  # four corners, and the signs within them


@dataclass
class SheetPhoto:
    ink: Array
    cells: Array  # cells × 4 × 2, White's and Black's in turn
    texts: list[str | None]  # plain spellings; None where it is not known
    numbers: list[Patch]  # where the move numbers stand
    windows: list[Patch]  # both cells of two rows, where a result may be written large


def rendered_sheet(path: Path) -> SheetPhoto:
    labels = json.loads(path.read_text())
    ink = np.asarray(cv2.imread(str(path.with_suffix(".jpg")), cv2.IMREAD_GRAYSCALE))
    numbers, windows = (
        [(np.reshape(quad, (4, 2)), text) for quad, text in labels[kind]] for kind in ("numbers", "windows")
    )
    return SheetPhoto(ink, np.reshape(labels["cells"], (-1, 4, 2)), labels["texts"], numbers, windows)


def _label(move: str | None) -> str | None:
    text: str = plain_text(move or "")
    return text if len(text) > 1 and set(text) <= set(CELL_SIGNS[3 : CELL_SIGNS.index("I")]) else None


def _printed_numbers(cells: Array) -> list[Patch]:
    """HCS has one form, so a second page is numbered from 1 as well."""
    numbers = []
    for row, (top_left, top_right, _, bottom_left) in enumerate(cells[::2]):
        across = (top_right - top_left) / np.linalg.norm(top_right - top_left)
        back = across * NUMBER_WIDTH * np.linalg.norm(bottom_left - top_left)
        numbers.append(
            (np.array([top_left - back, top_left, bottom_left, bottom_left - back]), plain_text(f"{row + 1}"))
        )
    return numbers


def hcs_rows(held_out: bool) -> list[dict[str, Any]]:
    """The games that were rebuilt from both copies are held out, so that they can be scored whole."""
    rows = [json.loads(line) for line in (HCS / "labels.jsonl").read_text().splitlines()]
    rebuilt = {row["group"] for row in rows if "game_moves" in row}
    return [row for row in rows if "moves" in row and (row["group"] in rebuilt) == held_out]


def real_sheet(row: dict[str, Any]) -> SheetPhoto:
    cells = np.reshape(row["cells"], (-1, 4, 2)).astype(float)
    texts = [*map(_label, row["moves"]), *[None] * UNLABELLED_CELLS_AFTER_GAME, *[""] * len(cells)]
    ink = ink_of(cv2.imread(str(HCS / row["file"]), cv2.IMREAD_COLOR_RGB))
    return SheetPhoto(ink, cells, texts[: len(cells)], _printed_numbers(cells), [])


def real_sheets(held_out: bool) -> list[SheetPhoto]:
    return [real_sheet(row) for row in hcs_rows(held_out)]
