"""Trains the classifier of diagrams, from the committed weights if there are any, and exports models/diagram.onnx."""

from collections.abc import Iterator

import numpy as np
import torch
from chesslens_views import diagram_crops
from torch import Tensor, nn
from torch.nn import functional

from models.arrays import Array
from models.render.dice import Dice
from models.train.diagram_network import Diagram
from models.train.diagram_photos import DiagramPhoto, diagram_photo
from models.train.export import Quantised
from models.train.loop import Batch, Recipe, joined, parse_options, train, weighted_mean
from models.train.photos import any_path, loose_plane, plane_of, recolour, rendered_paths
from models.train.squares_network import CLASSES

CROPS_IN_BATCH = 256
MOST_PIECES, EMPTY_SQUARES = 16, 4  # from one board
SHARE_TURNED = 0.08
LEARNING_RATE = 5e-3
WEIGHT_DECAY = 0.1
LABEL_SMOOTHING = 0.003
RANGE_PICTURES = 40


def _labels(photo: DiagramPhoto) -> Array:
    return np.array([CLASSES.index(sign) for sign in photo.squares or ""])


def _samples(dice: Dice, photo: DiagramPhoto) -> dict[str, Array]:
    assert photo.corners is not None
    turns = dice.randint(1, 3) if dice.chance(SHARE_TURNED) else 0
    labels = np.rot90(_labels(photo).reshape(8, 8), turns).ravel()
    order = dice.arrays.permutation(64)
    squares = [
        *order[labels[order] > 0][: MOST_PIECES // (2 if turns else 1)],
        *order[labels[order] == 0][:EMPTY_SQUARES],
    ]
    pixels = recolour(dice, photo.pixels()) if dice.chance(0.6) else photo.pixels()
    crops = diagram_crops(pixels, loose_plane(dice, photo.corners, turns), squares)
    return {
        "pixels": crops[..., ::-1] if turns == 0 and dice.chance(0.3) else crops,
        "label": labels[squares],
        "turn": np.full(len(squares), -turns % 4),
        "printed": np.full(len(squares), photo.printed),
    }


def batch(dice: Dice) -> Batch:
    boards: list[dict[str, Array]] = []
    while sum(len(board["label"]) for board in boards) < CROPS_IN_BATCH:
        photo = diagram_photo(dice, any_path(dice, "diagrams"))
        if photo.squares:
            samples = _samples(dice, photo)
            boards.append(samples | {"board": np.full(len(samples["label"]), len(boards))})
    return joined(boards, CROPS_IN_BATCH)


def losses(network: nn.Module, batch: Batch) -> dict[str, Tensor]:
    assert isinstance(network, Diagram)
    pixels, labels = batch["pixels"].contiguous(memory_format=torch.channels_last), batch["label"].long()
    together, alone, turns, printed = network.judge(pixels, batch["board"][:, None] != batch["board"])

    def misses(logits: Tensor, truths: Tensor) -> Tensor:
        return functional.cross_entropy(logits, truths, reduction="none", label_smoothing=LABEL_SMOOTHING)

    # Of a piece on its side, it only has to see that there is one.
    counts = torch.where((batch["turn"] == 0) | (labels == 0), 1, 0.1)
    return {
        "together": weighted_mean(misses(together, labels), counts),
        "alone": 0.5 * weighted_mean(misses(alone, labels), counts),
        "turn": 0.3 * weighted_mean(misses(turns, batch["turn"].long()), labels > 0),
        "printed": 0.1 * functional.binary_cross_entropy_with_logits(printed, batch["printed"]),
    }


def whole_boards(split: str, count: int | None = None) -> Iterator[tuple[Array, Array]]:
    for path in rendered_paths(split)[:count]:
        photo = diagram_photo(Dice(0), path)
        if photo.corners is not None:
            yield diagram_crops(photo.pixels(), plane_of(photo.corners), list(range(64))), _labels(photo)


def validate(network: nn.Module) -> dict[str, float]:
    """Measures the network on artwork that training never sees, and fits its probabilities to that."""
    assert isinstance(network, Diagram)
    rows = [
        (*network.judge(torch.from_numpy(crops))[:2], torch.from_numpy(labels))
        for crops, labels in whole_boards("diagrams_held_out")
    ]
    together, alone, labels = (torch.stack(column) for column in zip(*rows, strict=True))
    heats = (heat / 20 for heat in range(12, 41))
    network.temperature.fill_(min(heats, key=lambda heat: functional.cross_entropy(together.mT / heat, labels).item()))
    wrong = (together.argmax(2) != labels).sum(1).float()
    return {
        "exact": (wrong == 0).float().mean().item(),
        "wrong_squares": wrong.mean().item(),
        "without_context": (alone.argmax(2) != labels).sum().item() / len(labels),
        "temperature": network.temperature.item(),
    }


def typical_inputs() -> Iterator[dict[str, Array]]:
    return ({"pixels": crops} for crops, _ in whole_boards("diagrams", RANGE_PICTURES))


def main() -> None:
    options = parse_options(__doc__)
    example, outputs = joined([next(typical_inputs())]), ["logits", "turns", "printed"]
    recipe = Recipe("diagram", Diagram(), LEARNING_RATE, WEIGHT_DECAY, batch, losses, validate, example, outputs, {})
    recipe.quantised = Quantised("^/trunk/", typical_inputs)
    train(recipe, options)


if __name__ == "__main__":
    main()
