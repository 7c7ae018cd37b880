"""Invents one filled-in scoresheet from a seed, photographs it, and labels it."""

from functools import cache
from typing import Any

import chess
import cv2
import numpy as np

from models.arrays import Array
from models.render.dice import Dice
from models.render.positions import game_moves, games
from models.sheets.form import Form, invent_form
from models.sheets.hand import Hand
from models.sheets.notation import Habits
from models.sheets.photograph import photograph
from models.sheets.writing import SUPERSAMPLING, Writer

TICK, NO_MOVE = "v", "~"
PLIES_OF_TRAINING_HAND = 40
HELD_OUT_GAME_EVERY = 50


@cache
def split_games(held_out: bool) -> list[str]:
    return [game for index, game in enumerate(games()) if (index % HELD_OUT_GAME_EVERY == 0) == held_out]


def _inked(dice: Dice, form: Form, layer: Array) -> Array:
    """Pencil is pale and grainy, a ballpoint skips, and the other side shows through."""
    size = form.page.shape[::-1]
    layer = cv2.resize(layer, size, interpolation=cv2.INTER_AREA)
    patch = 1 - np.abs(dice.arrays.normal(0, dice.scale(0.05, 0.33), (96, 96))).clip(0, 0.85)
    step = dice.choice([1, 2, 4, 8])
    pressure = cv2.resize(
        np.tile(patch.astype(np.float32), (size[1] // 96 // step + 1, size[0] // 96 // step + 1)),
        None,
        fx=step,
        fy=step,
    )
    darkness = dice.weighted({dice.uniform(0.25, 0.55): 2.5, dice.uniform(0.55, 1): 7.5})
    ink = cv2.multiply(layer, pressure[: size[1], : size[0]], scale=darkness, dtype=cv2.CV_8U)
    if dice.chance(0.15):
        behind = cv2.blur(np.roll(layer[:, ::-1], dice.randrange(30), axis=0), (3, 3))
        ink = cv2.addWeighted(ink, 1, behind, darkness * dice.uniform(0.08, 0.22), 0)
    return np.asarray(cv2.multiply(form.page, 255 - ink, scale=dice.uniform(0.88, 1) / 255))


def _finish(dice: Dice, writer: Writer, form: Form, texts: list[str | None], plies: int) -> None:
    """What gets written besides the moves. A cell that a signature crosses has no label."""
    cells = [cell for block in form.blocks for cell in block]
    for field in form.fields:
        if plies and field[2] - field[0] > form.pitch and dice.chance(0.6):
            writer.words(field)
    for index in range(plies, min(plies + dice.choice([0, 1, 2, 4]), len(cells))):
        writer.words(cells[index])
        texts[index] = NO_MOVE
    if 0 < plies < len(cells) - 8 and dice.chance(0.35):
        left, top, right, _ = cells[dice.randrange(plies + 4, min(plies + 24, len(cells))) // 2 * 2]
        area = (left, top, 2 * right - left, top + form.pitch * dice.uniform(2, 6))
        writer.signature(area)
        for index, cell in enumerate(cells[plies:], plies):
            if area[0] <= cell[0] < area[2] and area[1] - form.pitch <= cell[1] < area[3]:
                texts[index] = None


def render_sheet(
    seed: int, writer_seed: int | None = None, language: str | None = None, most_plies: int = 999
) -> tuple[bytes, dict[str, Any]]:
    """A JPEG and its labels. With a `writer_seed`, it is a true game in one hand that training never sees.

    Without, the hand changes every few rows, and the moves need not make a game.
    """
    dice, held_out = Dice(seed), writer_seed is not None
    form = invent_form(dice)
    cells = [cell for block in form.blocks for cell in block]
    game = max((game_moves(game) for game in dice.sample(split_games(held_out), 2)), key=len)[
        : min(len(cells), most_plies)
    ]
    game = [] if not held_out and dice.chance(0.06) else game
    layer, board = np.zeros(np.multiply(form.page.shape, SUPERSAMPLING), np.uint8), chess.Board()
    texts: list[str | None] = [""] * len(cells)
    last = "Nf3"
    for ply in range(max(len(game), 1)):
        if ply == 0 or (not held_out and ply % PLIES_OF_TRAINING_HAND == 0):
            own = dice if writer_seed is None else Dice(writer_seed)
            habits, writer = Habits(own, language), Writer(own, Hand(own, held_out), layer, form.pitch)
            # The same person, but not the same strokes, on each of their sheets.
            own.seed(dice.getrandbits(60))
        if not game:
            break
        text, texts[ply] = habits.write(board, game[ply], shuffled=not held_out and dice.chance(0.5))
        board.push_san(game[ply])
        kind = "move" if held_out else dice.weighted({"move": 96, TICK: 1.5, "": 1.5, NO_MOVE: 1})
        if kind == "move":
            writer.move(text, last, cells[ply])
        else:
            texts[ply] = kind
            if kind == TICK:
                writer.tick(cells[ply])
            elif kind == NO_MOVE:
                writer.struck(text, cells[ply])
        last = text
    _finish(dice, writer, form, texts, len(game))

    corners = np.array(cells)[:, [[0, 1], [2, 1], [2, 3], [0, 3]]]
    jpeg, quads = photograph(dice, _inked(dice, form, layer), corners, form.pitch)
    labels = {"cells": quads.reshape(-1, 8).round(1).tolist(), "texts": texts}
    return jpeg, labels | ({"moves": game, "language": habits.language} if held_out else {})
