"""Invents one filled-in scoresheet from a seed, photographs it, and labels it."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import chess
import cv2
import numpy as np
from chesslens_sheets import plain_text

from models.arrays import Array
from models.render.dice import Dice
from models.render.positions import game_moves, games
from models.sheets import remarks
from models.sheets.form import Form, invent_form
from models.sheets.hand import Hand
from models.sheets.notation import Habits, descriptive
from models.sheets.notebook import invent_notebook
from models.sheets.photograph import photograph
from models.sheets.printer import Rect
from models.sheets.writing import SUPERSAMPLING, Writer

PLIES_OF_TRAINING_HAND = 40
HELD_OUT_GAME_EVERY = 50
PAPERS = {"form": 58, "letter boxes": 17, "notebook": 25}
SHARE_OF_DESCRIPTIVE_HANDS = 0.015
NUMBER_WIDTH = 1.5  # in rows


@dataclass(frozen=True)
class Player:
    """Writes true games, in a hand that training never sees."""

    seed: int
    language: str
    paper: str = "form"
    notes_every_time: bool = False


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


def _paper(dice: Dice, kind: str) -> Form:
    if kind == "notebook":
        return invent_notebook(dice)
    return invent_form(dice, dice.randint(5, 7) if kind == "letter boxes" else 0)


def _write_game(
    dice: Dice, form: Form, layer: Array, game: list[str], player: Player | None
) -> tuple[Writer, list[str]]:
    board, last, texts = chess.Board(), "Nf3", []
    for ply in range(max(len(game), 1)):
        if ply == 0 or (not player and ply % PLIES_OF_TRAINING_HAND == 0):
            own = Dice(player.seed) if player else dice
            habits = Habits(own, player.language if player else None)
            writer = Writer(own, Hand(own, player is not None), layer, form.pitch)
            # The same person, but not the same strokes, on each of their sheets.
            own.seed(dice.getrandbits(60))
            describes = not player and dice.chance(SHARE_OF_DESCRIPTIVE_HANDS)
            fills_times = player.notes_every_time if player else dice.chance(0.6)
            if player and fills_times and not form.times:
                writer.note_every_time()
            if form.by_hand:
                writer.keep_to_lines()
        if not game:
            break
        cell, san = form.cells[ply], game[ply]
        text, label = habits.write(board, san, shuffled=not player and dice.chance(0.5))
        if describes:
            text, label = descriptive(dice, board, san)
        board.push_san(san)
        if not player and dice.chance(remarks.SHARE_OF_CELLS):
            label = remarks.in_place_of_move(dice, writer, text, cell)
        elif form.boxes:
            writer.in_boxes(text, cell, form.boxes)
        else:
            writer.move(text, last, cell)
        if form.times and fills_times:
            writer.time(form.times[ply])
        if form.by_hand and form.numbers.get(ply):
            writer.number(form.numbers[ply], cell)
        texts.append(label)
        last = text
    return writer, texts


def _numbers(form: Form, plies: int) -> list[tuple[Rect, str]]:
    """Where the reader looks for each move number, and what it says."""
    patches = []
    for index, number in form.numbers.items():
        left, top, _, bottom = form.cells[index]
        if number and (index < plies or not form.by_hand):
            patches.append(((left - NUMBER_WIDTH * form.pitch, top, left, bottom), plain_text(number)))
    return patches


def render_sheet(seed: int, player: Player | None = None, most_plies: int = 999) -> tuple[bytes, dict[str, Any]]:
    """A JPEG and its labels. With no `player`, the hand changes every few rows, and the moves need not make a game."""
    dice = Dice(seed)
    form = _paper(dice, player.paper if player else dice.weighted(PAPERS))
    game = max((game_moves(game) for game in dice.sample(split_games(player is not None), 2)), key=len)
    game = game[: min(len(form.cells), most_plies)]
    if not player and not form.by_hand and dice.chance(0.04):
        game = []
    layer = np.zeros(np.multiply(form.page.shape, SUPERSAMPLING), np.uint8)
    writer, written = _write_game(dice, form, layer, game, player)
    texts: list[str | None] = [*written, *[""] * (len(form.cells) - len(game))]
    remarks.round_the_game(dice, writer, form, texts, len(game))
    numbers, windows = _numbers(form, len(game)), []
    if form.by_hand:
        # Lines that nobody has written on are no cells.
        texts = texts[: len(game) + len(game) % 2]
    elif not player:
        windows = remarks.across_columns(dice, writer, form, layer, texts)

    rects = form.cells[: len(texts)] + [rect for rect, _ in numbers + windows]
    corners = np.array(rects)[:, [[0, 1], [2, 1], [2, 3], [0, 3]]]
    jpeg, seen = photograph(dice, _inked(dice, form, layer), corners, form.pitch)
    quads = iter(seen.reshape(-1, 8).round(1).tolist())
    return jpeg, {
        "cells": [next(quads) for _ in texts],
        "texts": texts,
        "numbers": [[next(quads), text] for _, text in numbers],
        "windows": [[next(quads), text] for _, text in windows],
        **({"moves": game, "language": player.language} if player else {}),
    }
