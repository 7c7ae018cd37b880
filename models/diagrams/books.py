"""Composes books in held-out artwork and type: pages of two diagrams, with a number and a caption in pixels."""

from typing import Any

import cv2
import numpy as np

from models.arrays import BOARD_CORNERS, Array
from models.captions import wording
from models.captions.typeface import CAPITAL_HEIGHT, faces, typeset
from models.diagrams.canvas import filled, lay_centred
from models.diagrams.capture import capture, on_paper
from models.diagrams.diagram import BLACK, WHITE, Style, pressed
from models.diagrams.scene import PRINT_PITCH
from models.diagrams.turns import played
from models.render.dice import Dice
from models.render.positions import squares_of
from models.render.store import parse_order, store

HELD_OUT_SEEDS = range(10**9, 10**9 + 120)
PAGES_IN_BOOK = 6
SHARE_THAT_SHOW_NOTHING = 0.15
PAGE_SQUARES = (26, 17)


def _print_line(dice: Dice, page: Array, text: str, size: float, place: tuple[float, float, float]) -> None:
    """`size` is a capital's height. `place` has the diagram's middle, the line's, and how far it is ranged left."""
    while (mask := typeset(dice, dice.choice(faces(held_out=True)), text)) is None:
        pass
    scale = min(size * PRINT_PITCH / CAPITAL_HEIGHT, 9 * PRINT_PITCH / mask.shape[1])
    mask = cv2.resize(mask, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    x, y, ranged = place
    lay_centred(page, BLACK, mask, x * PRINT_PITCH - ranged * (4 * PRINT_PITCH - mask.shape[1] / 2), y * PRINT_PITCH)


def compose(seed: int) -> tuple[bytes, dict[str, Any]]:
    """The pages of one book have seeds that follow each other."""
    dice, book = Dice(seed), Dice((seed - HELD_OUT_SEEDS.start) // PAGES_IN_BOOK + 2 * 10**9)
    style, pitch = Style(book, PRINT_PITCH, True, WHITE, held_out=True), book.triangular(28, PRINT_PITCH)
    size, gap, ranged = book.uniform(0.3, 0.48), book.uniform(0.15, 0.7), book.chance(0.3)
    is_pressed, has_prose = style.hatched and book.chance(0.5), book.chance(0.5)
    margin, first = (
        style.margin / PRINT_PITCH,
        book.randint(1, 400) + 2 * ((seed - HELD_OUT_SEEDS.start) % PAGES_IN_BOOK),
    )
    page, boards, corners = filled(WHITE, *(PRINT_PITCH * side for side in PAGE_SQUARES)), [], []
    for index, x in enumerate((7, 19)):
        board, shows = played(dice), not dice.chance(SHARE_THAT_SHOW_NOTHING)
        squares = squares_of(board.board_fen())
        pixels = style.draw(dice, squares, False).pixels
        pixels = pressed(dice, pixels, PRINT_PITCH) if is_pressed else pixels
        lay_centred(page, pixels, np.full(pixels.shape[:2], 255), x * PRINT_PITCH, 7.5 * PRINT_PITCH)
        heading, stipulation = wording.caption(dice, board.turn, str(first + index))
        reach = 4 + margin + gap + size
        _print_line(dice, page, heading, size, (x, 7.5 - reach, ranged))
        below = [stipulation] * shows + [wording.prose(dice, 5) for _ in range(4 * has_prose)]
        for row, text in enumerate(below):
            _print_line(dice, page, text, size, (x, 7.5 + reach + size * (2 * row + (row > 0)), ranged))
        corners.append((BOARD_CORNERS + np.array([x - 4, 3.5])) * pitch)
        boards.append({"squares": squares, "turn": "bw"[board.turn], "shown": shows, "number": first + index})
    page = cv2.resize(page, None, fx=pitch / PRINT_PITCH, fy=pitch / PRINT_PITCH, interpolation=cv2.INTER_AREA)
    # One book is scanned or photographed in one way.
    jpeg, seen = capture(book, on_paper(book, page), np.array(corners), pitch, True)
    placed = [board | {"corners": points.round(2).tolist()} for board, points in zip(boards, seen, strict=True)]
    return jpeg, {"book": (seed - HELD_OUT_SEEDS.start) // PAGES_IN_BOOK, "boards": placed}


if __name__ == "__main__":
    store("books_held_out", HELD_OUT_SEEDS, compose, parse_order(__doc__, 0)[1])
