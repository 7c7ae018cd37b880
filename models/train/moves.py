"""Fits the move prior to recorded games, and writes models/moves.bin."""

import json
from collections import Counter

import numpy as np
import torch
from chesslens_sheets import MOVE_FEATURE_COUNT, game_features
from torch import Tensor

from models.paths import MODELS
from models.render.dice import Dice
from models.render.positions import game_moves
from models.sheets.sheet import split_games

GAMES_OF_MODEL = 16000
GAMES_IN_BATCH = 16
LEARNING_RATE = 0.06
NATS_PER_UNIT = 0.001
BOOK_PLIES = 24
LEAST_GAMES_IN_BOOK = 3
BOOK_MOVE = np.dtype([("key", "<u4"), ("from", "u1"), ("to", "u1"), ("games", "<u2")])


def _nats_of_ply(weights: Tensor, games: list[str]) -> Tensor:
    plies = [ply for game in games for ply in game_features(game_moves(game))]
    counts = torch.tensor([len(features) for features, _, _ in plies])
    features = torch.from_numpy(np.concatenate([features for features, _, _ in plies]).astype(np.int64))
    scores = weights.gather(0, features.flatten()).view(features.shape).sum(1)
    totals = torch.zeros(len(plies)).index_add(0, torch.repeat_interleave(counts), scores.exp())
    played = counts.cumsum(0) - counts + torch.tensor([index for _, index, _ in plies])
    return (totals.log() - scores[played]).mean()


def _fit(games: list[str]) -> Tensor:
    weights = torch.zeros(MOVE_FEATURE_COUNT, requires_grad=True)
    optimiser = torch.optim.Adam([weights], weight_decay=2e-6)
    for start in range(0, len(games), GAMES_IN_BATCH):
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - start / len(games))
        optimiser.zero_grad()
        _nats_of_ply(weights, games[start : start + GAMES_IN_BATCH]).backward()
        optimiser.step()
    return weights.detach()


def _book(games: list[str]) -> bytes:
    counts = Counter(entry for game in games for _, _, entry in game_features(game_moves(game)[:BOOK_PLIES]))
    entries = sorted((*entry, min(count, 2**16 - 1)) for entry, count in counts.items() if count >= LEAST_GAMES_IN_BOOK)
    return np.array(entries, BOOK_MOVE).tobytes()


def main() -> None:
    torch.set_num_threads(1)
    games = split_games(held_out=False)
    weights, book = _fit(Dice(0).sample(games, GAMES_OF_MODEL)), _book(games)
    (MODELS / "moves.bin").write_bytes((weights.numpy() / NATS_PER_UNIT).round().astype("<i2").tobytes() + book)
    held_out = split_games(held_out=True)[::4]
    figures = {"nats_a_ply": _nats_of_ply(weights, held_out), "if_uniform": _nats_of_ply(0 * weights, held_out)}
    print(
        json.dumps(
            {"book_moves": len(book) // BOOK_MOVE.itemsize} | {name: round(v.item(), 3) for name, v in figures.items()}
        )
    )


if __name__ == "__main__":
    main()
