"""Learns from real games where pieces stand, and writes core/board/game_statistics.inc."""

import chess
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from models.paths import MODELS
from models.render.dice import Dice
from models.render.positions import game_moves, games, squares_of
from models.train.squares_network import CLASSES

GAMES = 6000
POSITIONS_OF_GAME = 5
HELD_OUT_SHARE = 0.1
WEIGHT_PENALTY = 2e-4
LEAST_AFFINITY_NATS = -4.5
UNITS_PER_NAT = 100
SWAPPED_COLOURS = [0, *range(7, 13), *range(1, 7)]


def sample_positions() -> Tensor:
    """One-hot, as positions × classes × ranks × files, with each game's positions together."""
    dice, positions = Dice(0), []
    for game in dice.sample(games(), GAMES):
        board, moves = chess.Board(), game_moves(game)
        wanted = set(dice.choices(range(len(moves) or 1), k=POSITIONS_OF_GAME))
        for ply, move in enumerate(moves[: max(wanted) + 1]):
            board.push_san(move)
            if ply in wanted:
                positions.append([CLASSES.index(sign) for sign in squares_of(board.board_fen())])
    return (
        functional.one_hot(torch.tensor(positions), len(CLASSES))
        .transpose(1, 2)
        .reshape(-1, len(CLASSES), 8, 8)
        .float()
    )


def folded(boards: Tensor) -> Tensor:
    """Black's pieces added to White's as their mirror image."""
    return (boards + boards[:, SWAPPED_COLOURS].flip(2))[:, :7]


def upright_features(boards: Tensor) -> Tensor:
    facing = (boards[:, CLASSES.index("P")] * boards[:, CLASSES.index("p")].cumsum(1)).sum((1, 2))
    return torch.cat([folded(boards)[:, 1:].flatten(1), facing[:, None]], dim=1)


def learn_upright(boards: Tensor) -> Tensor:
    """Logistic regression that picks the true one of a board's four turns."""
    features = torch.stack([upright_features(boards.rot90(turn, (2, 3))) for turn in range(4)], dim=1)
    split = int(len(boards) * HELD_OUT_SHARE)
    weights = torch.zeros(features.shape[-1], requires_grad=True)
    solver = torch.optim.LBFGS([weights], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        solver.zero_grad()
        value = -(features[split:] @ weights).log_softmax(1)[:, 0].mean() + WEIGHT_PENALTY * weights.square().sum()
        torch.autograd.backward(value)
        return value

    solver.step(loss)
    confidence, turn = (features[:split] @ weights.detach()).softmax(1).max(1)
    sure = confidence > 0.95
    print(f"{split} held-out positions: {(turn == 0).float().mean():.2%} upright;", end=" ")
    print(f"{sure.float().mean():.2%} sure, of which {(turn[sure] == 0).float().mean():.2%} upright")
    return weights.detach()


def learn_affinity(boards: Tensor) -> Tensor:
    counts = folded(boards).sum(0) + 1
    return (counts / counts.mean((1, 2), keepdim=True)).log().clamp(min=LEAST_AFFINITY_NATS)


def table(name: str, nats: Tensor) -> str:
    ranks = np.rint(nats.numpy() * UNITS_PER_NAT).astype(int).reshape(-1, 16)
    return (
        f"constexpr Table {name}{{\n"
        + "".join("".join(f"{value:5}," for value in rank) + "\n" for rank in ranks)
        + "};\n"
    )


def main() -> None:
    boards = sample_positions()
    upright = learn_upright(boards)
    (MODELS.parent / "core/board/game_statistics.inc").write_text(
        "// Written by models/train/statistics.py. Hundredths of a nat, from a8, for no piece, P, N, B, R, Q and K.\n"
        "using Table = std::array<std::int16_t, 448>;\n"
        f"constexpr int facing_pawns = {round(upright[-1].item() * UNITS_PER_NAT)};\n"
        + table("upright_table", torch.cat([torch.zeros(64), upright[:-1]]))
        + table("affinity_table", learn_affinity(boards))
    )


if __name__ == "__main__":
    main()
