"""Trains the reader of coordinates, from the committed weights if any, and exports models/coordinates.onnx."""

from collections.abc import Iterator

import numpy as np
import torch
from chesslens_views import edge_strips
from torch import Tensor, nn
from torch.nn import functional

from models.arrays import Array
from models.render.dice import Dice
from models.train.diagram_photos import DiagramPhoto, diagram_photo
from models.train.export import Quantised
from models.train.loop import Batch, Recipe, joined, parse_options, train, weighted_mean
from models.train.photos import Photo, any_path, any_render, loose_plane, recolour, rendered_paths, rendered_photo
from models.train.unet import convolution

SIGNS = " abcdefgh12345678"
EDGES = ("abcdefgh", "87654321", "hgfedcba", "12345678")  # clockwise from a8
SIGNS_OF_EDGE = torch.tensor([[SIGNS.index(sign) for sign in edge] for edge in EDGES])
CELL = (6, 5)  # a square's stretch of the trunk's output
CHANCE_OF_STRAY_SIGN = 0.1
STRIPS_IN_BATCH = 24
SHARE_OF_PHOTOS = 0.25
SHARE_OF_BARE_EDGES = 0.3
LEARNING_RATE = 8e-3
WEIGHT_DECAY = 0.05
VALIDATION_PICTURES = 240
CLEAR_NATS = 3


class Coordinates(nn.Module):
    """Names the sign beside each square, and adds up how well the eight fit each edge."""

    def __init__(self) -> None:
        super().__init__()
        layers = [(3, 16, 2, 3), (16, 24, 2, 3), (24, 48, 2, 3), (48, 48, 1, 3), (48, 48, 1, 3), (48, 64, 1, 1)]
        self.trunk = nn.Sequential(*(convolution(*layer) for layer in layers))
        self.name = nn.Sequential(nn.MaxPool2d(CELL), nn.Conv2d(64, len(SIGNS), 1))
        self.trust = nn.Parameter(torch.tensor(0.6))

    def read(self, strips: Tensor) -> tuple[Tensor, Tensor]:
        logits = self.name(self.trunk(strips))[:, :, 0].float()
        chances = logits.softmax(1)
        ratios = (chances[:, :1] + chances * (len(SIGNS) - 1)).lerp(torch.ones(()).to(chances), CHANCE_OF_STRAY_SIGN)
        expected = functional.one_hot(SIGNS_OF_EDGE, len(SIGNS)).mT.flatten(1).to(ratios)
        return self.trust * (ratios.log().flatten(1) @ expected.T), logits

    def forward(self, strips: Tensor) -> Tensor:
        return self.read(strips)[0]


def _samples(dice: Dice, photo: Photo) -> dict[str, Array]:
    """A render does not say whether it has coordinates, only which way they would run."""
    assert photo.corners is not None
    edges, lettered = np.arange(4), np.full(4, -1)
    if isinstance(photo, DiagramPhoto):
        edges, lettered = (edges + 2 * photo.from_black) % 4, np.isin(edges, photo.lettered).astype(int)
    strips = edge_strips(recolour(dice, photo.pixels()), loose_plane(dice, photo.corners))
    return {"strips": strips, "edge": edges, "lettered": lettered}


def batch(dice: Dice) -> Batch:
    parts: list[dict[str, Array]] = []
    while sum(len(part["edge"]) for part in parts) < STRIPS_IN_BATCH:
        photo = any_render(dice) if dice.chance(SHARE_OF_PHOTOS) else diagram_photo(dice, any_path(dice, "diagrams"))
        if photo.corners is not None:
            samples = _samples(dice, photo)
            kept = (samples["lettered"] != 0) | (dice.arrays.random(4) < SHARE_OF_BARE_EDGES)
            parts.append({name: values[kept] for name, values in samples.items()})
    return joined(parts, STRIPS_IN_BATCH)


def losses(network: nn.Module, batch: Batch) -> dict[str, Tensor]:
    assert isinstance(network, Coordinates)
    nats, logits = network.read(batch["strips"].contiguous(memory_format=torch.channels_last))
    edges = batch["edge"].long()
    signs = SIGNS_OF_EDGE.to(edges)[edges] * (batch["lettered"] > 0)[:, None]
    misses = functional.cross_entropy(logits, signs, reduction="none").mean(1)
    # On a bare edge any answer is as right as another, so that nothing but the signs counts.
    truths = torch.where(batch["lettered"][:, None] == 0, 0.25, functional.one_hot(edges, 4).float())
    return {"signs": weighted_mean(misses, batch["lettered"] >= 0), "edge": functional.cross_entropy(nats, truths)}


def _held_out(kind: str) -> Iterator[dict[str, Array]]:
    dice = Dice(0)
    for path in rendered_paths("held_out" if kind == "photos" else "diagrams_held_out")[:VALIDATION_PICTURES]:
        photo = rendered_photo(path) if kind == "photos" else diagram_photo(dice, path)
        if photo.corners is not None:
            yield _samples(dice, photo)


def validate(network: nn.Module) -> dict[str, float]:
    """The shares of boards, with coordinates or without, for which it clearly names the right corner or a wrong one."""
    figures = {}
    for kind in ("photos", "diagrams"):
        leads = []
        for board in _held_out(kind):
            nats = network(torch.from_numpy(board["strips"]))
            corners = [nats[range(4), (board["edge"] + turn) % 4].sum().item() for turn in range(4)]
            leads.append(corners[0] - max(corners[1:]))
        figures[f"{kind}_right"] = float(np.mean(np.array(leads) > CLEAR_NATS))
        figures[f"{kind}_wrong"] = float(np.mean(np.array(leads) < -CLEAR_NATS))
    return figures


def typical_inputs() -> Iterator[dict[str, Array]]:
    return ({"strips": batch(Dice(seed))["strips"][:4].numpy()} for seed in range(40))


def main() -> None:
    options = parse_options(__doc__)
    example, network = joined([next(typical_inputs())]), Coordinates()
    recipe = Recipe("coordinates", network, LEARNING_RATE, WEIGHT_DECAY, batch, losses, validate, example, ["nats"], {})
    recipe.quantised = Quantised("^/trunk/", typical_inputs)
    train(recipe, options)


if __name__ == "__main__":
    main()
