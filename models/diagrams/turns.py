"""Composes diagrams that show whose move it is, by a screen's highlight or a book's mark, and some that do not."""

from functools import partial
from typing import Any

import chess
import cv2
import numpy as np

from models.arrays import BOARD_CORNERS, Array
from models.diagrams.canvas import lay_centred
from models.diagrams.capture import capture, on_paper
from models.diagrams.diagram import BLACK, WHITE, Style
from models.diagrams.lettering import any_type
from models.diagrams.scene import PRINT_PITCH, screen_ground
from models.diagrams.surroundings import surroundings
from models.render.dice import Dice
from models.render.positions import game_moves, games, squares_of
from models.render.store import parse_order, store

HELD_OUT_SEEDS = range(10**9, 10**9 + 150)
SHARE_THAT_SHOW_NOTHING = 0.2
ROOM_SQUARES = 3
MARK_SIDE = 96


def played(dice: Dice) -> chess.Board:
    """A position of a game with no check, which would give the turn away."""
    board = chess.Board()
    moves = game_moves(dice.choice(games()))
    for move in moves[: dice.randint(1, len(moves))]:
        board.push_san(move)
    while board.is_check():
        board.pop()
    return board


def _mark(dice: Dice, shape: str, turn: chess.Color, height: float) -> Array:
    if shape == "letter":
        return any_type(dice, height).mask("W" if turn else "B")
    weight = dice.randint(5, 11)
    low, middle, high = weight, MARK_SIDE // 2, MARK_SIDE - weight
    tip, base = (low + 8, high) if turn or dice.chance(0.3) else (high - 8, low)
    outline = {
        "triangle": np.array([(low, base), (high, base), (middle, tip)]),
        "square": np.array([(low, low), (high, low), (high, high), (low, high)]),
        "disc": np.array(cv2.ellipse2Poly((middle, middle), (middle - low,) * 2, 0, 0, 360, 10)),
    }[shape].astype(np.int32)
    mask = np.zeros((MARK_SIDE, MARK_SIDE), np.uint8)
    cv2.polylines(mask, [outline], True, 255, weight, cv2.LINE_AA)
    if not turn:
        cv2.fillPoly(mask, [outline], 255)
    return np.asarray(cv2.resize(mask, (round(height),) * 2, interpolation=cv2.INTER_AREA))


def _print_mark(dice: Dice, page: Array, style: Style, turn: chess.Color, corner: int) -> None:
    """Beside one end of the board, or but for a letter above it. `corner` is the squares' top left, both ways."""
    shape = dice.choice(["triangle", "triangle", "square", "disc", "letter"])
    height = dice.uniform(0.35, 0.7)
    out = style.margin / style.pitch + dice.uniform(0.15, 0.4) + height * (0.75 if shape == "letter" else 0.5)
    end = 0.5 if shape == "letter" or not turn else 7.5
    places = [(8 + out, end), (8 + out, end), (-out, end)] + [(7.5, -out)] * (shape != "letter")
    mask = _mark(dice, shape, turn, height * style.pitch)
    lay_centred(page, BLACK, mask, *(corner + np.array(dice.choice(places)) * style.pitch))


def compose(seed: int, held_out: bool = False) -> tuple[bytes, dict[str, Any]]:
    dice = Dice(seed)
    printed, shows = dice.chance(0.5), not dice.chance(SHARE_THAT_SHOW_NOTHING)
    pitch = dice.triangular(24, PRINT_PITCH)
    ground = WHITE if printed else screen_ground(dice)
    style = Style(dice, PRINT_PITCH, printed, ground, held_out)
    board, from_black = played(dice), dice.chance(0.1 if printed else 0.35)
    squares, last = squares_of(board.board_fen()), board.peek()
    moved = [square ^ (7 if from_black else 56) for square in (last.from_square, last.to_square)]
    diagram = style.draw(dice, squares[::-1] if from_black else squares, from_black, moved * shows).pixels

    room = ROOM_SQUARES * PRINT_PITCH
    side, corner = len(diagram) + 2 * room, room + style.margin
    page = surroundings(dice, ground, (side, side), PRINT_PITCH, printed, style.figures)
    edge = room - round(PRINT_PITCH * (dice.uniform(1.5, 2.2) if printed else dice.random()))
    page[edge:-edge, edge:-edge] = ground.clip(0, 255)
    page[room:-room, room:-room] = diagram
    if printed and dice.chance(0.6):
        number = any_type(dice, 0.45 * PRINT_PITCH).mask(str(dice.randint(1, dice.choice([9, 99, 999]))))
        lay_centred(page, BLACK, number, corner + dice.choice([0.5, 4]) * PRINT_PITCH, room - 0.5 * PRINT_PITCH)
    if printed and shows:
        _print_mark(dice, page, style, board.turn, corner)

    scale = pitch / PRINT_PITCH
    page = cv2.resize(page, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    corners = (BOARD_CORNERS * PRINT_PITCH + corner) * scale
    jpeg, _ = capture(dice, on_paper(dice, page) if printed else page, corners[None], pitch, printed)
    shown_by = ("mark" if printed else "highlight") if shows else None
    return jpeg, {"printed": printed, "squares": squares, "turn": "w" if board.turn else "b", "turn_shown_by": shown_by}


if __name__ == "__main__":
    seeds, jobs = parse_order(__doc__, 0)
    store("turns_held_out", HELD_OUT_SEEDS, partial(compose, held_out=True), jobs)
    store("turns", seeds, compose, jobs)
