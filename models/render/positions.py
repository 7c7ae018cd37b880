"""Positions to set up, as 64 characters from a8 to h1 with '.' for an empty square."""

import gzip
from functools import cache

import chess
import numpy as np

from models.paths import DATA
from models.render.dice import Dice


@cache
def games() -> list[str]:
    return [
        line
        for path in sorted((DATA / "games").glob("*.txt.gz"))
        for line in gzip.decompress(path.read_bytes()).decode().splitlines()
    ]


def game_moves(game: str) -> list[str]:
    return [word for word in game.split() if word[0].isalpha()]


def squares_of(fen: str) -> str:
    return "".join("." * int(sign) if sign.isdigit() else sign for sign in fen.split()[0] if sign != "/")


def game_position(dice: Dice, latest: float = 0.9) -> str:
    """`latest` is a share of the game's length."""
    board = chess.Board()
    moves = game_moves(dice.choice(games()))
    for move in moves[: int(len(moves) * max(0, dice.uniform(-0.15, latest)))]:
        board.push_san(move)
    return squares_of(board.board_fen())


def invent_position(dice: Dice) -> str:
    """Two in five are from games. The rest are scattered, so that no piece is rare and none is tied to a square."""
    if dice.chance(0.4):
        return game_position(dice)
    count = dice.weighted({dice.randint(0, 6): 1, dice.randint(7, 22): 5, dice.randint(23, 36): 5})
    squares = np.full(64, ".")
    squares[dice.sample(range(64), count)] = dice.choices("PNBRQKpnbrqk", [1.3, 1, 1.3, 1, 1.3, 1.3] * 2, k=count)
    return "".join(squares)
