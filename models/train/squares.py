"""Trains the square classifier, from the committed weights if there are any, and exports models/squares.onnx."""

import numpy as np
import torch
from chesslens_views import CROP_SIZE, OUTLINE_UNIT
from torch import Tensor, nn
from torch.nn import functional

from models.arrays import Array
from models.render.dice import Dice
from models.train.loop import Batch, Recipe, collate, parse_options, train, weights_path
from models.train.photos import plane_of, real_photos, rendered_paths, rendered_photo
from models.train.squares_network import Squares
from models.train.squares_samples import crop_samples, find_eyes, varied_samples

CROPS_IN_BATCH = 160
SHARE_OF_REAL_PHOTOS = 0.2
LEARNING_RATE = 1.6e-3
WEIGHT_DECAY = 0.1
LABEL_SMOOTHING = 0.01
VALIDATION_PHOTOS = 60


def losses(network: nn.Module, batch: Batch) -> dict[str, Tensor]:
    assert isinstance(network, Squares)
    pixels = batch["pixels"].contiguous(memory_format=torch.channels_last)
    together, alone, outlines = network.judge(pixels, batch["elevations"], batch["board"][:, None] != batch["board"])
    misses = functional.smooth_l1_loss(outlines, batch["outline"], reduction="none", beta=0.1).mean(1)
    return {
        "together": functional.cross_entropy(together, batch["label"].long(), label_smoothing=LABEL_SMOOTHING),
        "alone": 0.5 * functional.cross_entropy(alone, batch["label"].long(), label_smoothing=LABEL_SMOOTHING),
        "outline": 2 * (misses * batch["outline_known"]).mean(),
    }


def validate(network: nn.Module) -> dict[str, float]:
    """On whole boards of the piece sets that training never sees, with the true camera."""
    assert isinstance(network, Squares)
    rows = []
    for photo in map(rendered_photo, rendered_paths("held_out")[:VALIDATION_PHOTOS]):
        if photo.corners is None or photo.eye is None:
            continue
        batch = collate(crop_samples(photo, photo.pixels(), plane_of(photo.corners), photo.eye, list(range(64))))
        together, alone, outlines = network.judge(
            batch["pixels"].contiguous(memory_format=torch.channels_last), batch["elevations"]
        )
        miss = (outlines - batch["outline"]).abs().mean(1)[batch["outline_known"] > 0].mean() * OUTLINE_UNIT
        rows.append([(logits.argmax(1) != batch["label"]).sum().item() for logits in (together, alone)] + [miss.item()])
    return dict(
        zip(
            ("wrong_squares", "wrong_without_context", "outline_error_pixels"),
            np.nanmean(rows, axis=0).tolist(),
            strict=True,
        )
    )


def main() -> None:
    options = parse_options(__doc__)
    network = Squares()
    if not weights_path("squares").exists():
        network.trunk.load_pretrained()
    rendered = rendered_paths("train")
    sources = [[photo for photo in source if photo.squares] for source in real_photos().values()]
    real = [photo for source in sources for photo in source]
    find_eyes(real)
    # A source is mostly one chess set, so a large one counts for less than its size.
    pieces = [sum(64 - (photo.squares or "").count(".") for photo in source) for source in sources]
    weights = [(count + 10) ** 0.5 / len(source) for count, source in zip(pieces, sources, strict=True) for _ in source]

    def batch(dice: Dice) -> Batch:
        samples: list[dict[str, Array]] = []
        while len(samples) < CROPS_IN_BATCH:
            photo = (
                dice.choices(real, weights)[0]
                if dice.chance(SHARE_OF_REAL_PHOTOS)
                else rendered_photo(dice.choice(rendered))
            )
            board = {"board": np.array(len(samples))}
            samples += [sample | board for sample in varied_samples(dice, photo)]
        return collate(samples[:CROPS_IN_BATCH])

    example = {"pixels": torch.zeros(64, 3, CROP_SIZE[1], CROP_SIZE[0]), "elevations": torch.zeros(64, 2)}
    outputs = ["logits", "outlines"]
    axes = {name: {0: "crops"} for name in [*example, *outputs]}
    train(
        Recipe("squares", network, LEARNING_RATE, WEIGHT_DECAY, batch, losses, validate, example, outputs, axes),
        options,
    )


if __name__ == "__main__":
    main()
