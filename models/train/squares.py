"""Trains the square classifier, from the committed weights if there are any, and exports models/squares.onnx."""

from collections.abc import Iterator

import numpy as np
import torch
from chesslens_views import OUTLINE_UNIT
from torch import Tensor, nn
from torch.nn import functional

from models.arrays import Array
from models.paths import RENDERS
from models.render.dice import Dice
from models.train.export import Quantised
from models.train.loop import Batch, Recipe, joined, parse_options, train
from models.train.photos import any_render, model_labelled_photos, plane_of, real_photos, rendered_paths, rendered_photo
from models.train.squares_network import Look, Squares, first_run
from models.train.squares_samples import crop_samples, find_eyes, find_outlines, varied_samples
from models.train.weights import resume, weights_path

CROPS_IN_BATCH = 368
CROPS_FOR_GATE = 224
PLAIN_PAWNS = 48  # of those, which are not shown to the trunk
SHARE_OF_REAL_PHOTOS = 0.18
LEARNING_RATE = 1.6e-3
WEIGHT_DECAY = 0.1
LABEL_SMOOTHING = 0.002
WEIGHT_OF_PIECE_AT_GATE = 3  # a piece that the gate misses is lost, and an empty square that it passes only costs time
VALIDATION_STEP = 3
RANGE_PHOTOS = 12


def _outline_loss(outlines: Tensor, truths: Tensor, known: Tensor) -> Tensor:
    return (functional.smooth_l1_loss(outlines, truths, reduction="none", beta=0.1).mean(1) * known).mean()


def losses(network: nn.Module, batch: Batch) -> dict[str, Tensor]:
    assert isinstance(network, Squares)
    pixels, rays, labels = batch["pixels"], batch["rays"], batch["label"].long()

    def crops(indices: Tensor) -> Tensor:
        return pixels[indices].contiguous(memory_format=torch.channels_last)

    # Every part of the batch has a fixed size, since the convolutions are planned anew for each size.
    luck = torch.rand(len(labels), device=labels.device)
    gated = (luck + 0.3 * (labels == 0) - 2 * (batch["look"] >= Look.AGAIN)).topk(CROPS_FOR_GATE).indices
    logits, glances = network.gate(crops(gated), rays[gated])
    plainness = network.chance_of_pawn(glances.detach()) * torch.rand(len(gated), device=labels.device).sqrt()
    plain = plainness.topk(PLAIN_PAWNS).indices
    (studied,) = torch.ones_like(luck).index_fill(0, gated[plain], 0).nonzero(as_tuple=True)
    order = torch.cat([studied, gated[plain]])
    tokens = torch.cat([network.look(crops(studied), rays[studied], batch["look"][studied])[1], glances[plain]])
    together, alone, outlines = network.judge(tokens, rays[order], batch["board"][order, None] != batch["board"][order])
    at_gate, rough_outlines = network.each_alone(glances)
    occupied, is_pawn = (labels[gated] > 0).float(), labels[gated] % 6 == 1
    return {
        "together": functional.cross_entropy(together, labels[order], label_smoothing=LABEL_SMOOTHING),
        "alone": 0.4 * functional.cross_entropy(alone, labels[order], label_smoothing=LABEL_SMOOTHING),
        "outline": _outline_loss(outlines, batch["outline"][order], batch["outline_known"][order]),
        "gate": functional.binary_cross_entropy_with_logits(
            logits, occupied, 1 + (WEIGHT_OF_PIECE_AT_GATE - 1) * occupied
        ),
        "at_gate": 0.3 * functional.cross_entropy(at_gate, labels[gated]),
        "rough_outline": _outline_loss(
            rough_outlines, batch["outline"][gated], batch["outline_known"][gated] * is_pawn
        ),
    }


def whole_boards(split: str, part: slice) -> Iterator[dict[str, Array]]:
    """With the true camera."""
    for photo in map(rendered_photo, rendered_paths(split)[part]):
        if photo.corners is not None and photo.eye is not None:
            yield crop_samples(photo, photo.pixels(), plane_of(photo.corners), photo.eye, list(range(64)))


def _calibrate(network: Squares, logits: Tensor, labels: Tensor) -> None:
    """Training shows fewer empty squares than boards have, and makes the network too sure of itself."""

    def cost(choice: tuple[float, float]) -> float:
        network.temperature.fill_(choice[0])
        network.empty_bonus.fill_(choice[1])
        return functional.cross_entropy(network.calibrated(logits), labels).item()

    cost(min(((heat / 20, bonus / 4) for heat in range(12, 41) for bonus in range(-4, 9)), key=cost))


def validate(network: nn.Module) -> dict[str, float]:
    """Measures the network on sets that training never sees, and fits its probabilities to them."""
    assert isinstance(network, Squares)
    network.temperature.fill_(1)
    network.empty_bonus.fill_(0)
    rows, judged, truths = [], [], []
    for board in (joined([one]) for one in whole_boards("held_out", slice(None, None, VALIDATION_STEP))):
        pixels, labels = board["pixels"].contiguous(memory_format=torch.channels_last), board["label"].long()
        logits, outlines, features, tokens = network(**first_run(pixels, board["rays"]))
        passed, studied, wrong = tokens.any(1), features.any(1), logits.argmax(1) != labels
        miss = (outlines - board["outline"]).abs().mean(1)[passed & (board["outline_known"] > 0)].mean() * OUTLINE_UNIT
        counts = wrong, wrong & ~passed, wrong & passed & ~studied, passed, studied
        rows.append([*(count.sum() for count in counts), miss])
        judged.append(logits[passed])
        truths.append(labels[passed])
    _calibrate(network, torch.cat(judged), torch.cat(truths))
    names = "wrong_squares", "lost_at_gate", "wrong_plain_pawns", "past_gate", "in_trunk", "outline_error_pixels"
    figures = dict(zip(names, np.nanmean(rows, axis=0).tolist(), strict=True))
    return figures | {"temperature": network.temperature.item(), "empty_bonus": network.empty_bonus.item()}


def typical_inputs() -> Iterator[dict[str, Array]]:
    dice = Dice(0)
    boards = list(whole_boards("train", slice(RANGE_PHOTOS)))
    photos = map(rendered_photo, rendered_paths("train")[:RANGE_PHOTOS])
    for board in [*boards, *(varied_samples(dice, photo) for photo in photos if photo.squares)]:
        inputs = first_run(torch.from_numpy(board["pixels"]), torch.from_numpy(board["rays"]))
        yield {name: value.numpy() for name, value in inputs.items()} | {"looks": board["look"].astype(np.float32)}


def main() -> None:
    options = parse_options(__doc__)
    network = Squares()
    if not weights_path("squares").exists():
        network.trunk.load_pretrained()
    sources = [
        [photo for photo in source if photo.squares] for source in (real_photos() | model_labelled_photos()).values()
    ]
    real = [photo for source in sources for photo in source]
    if options.minutes > 0:
        find_eyes(real)
        resume(network, weights_path("squares"))
        find_outlines(real, network.eval())
    # A source is mostly one chess set, so a large one counts for less than its size.
    pieces = [sum(64 - (photo.squares or "").count(".") for photo in source) for source in sources]
    weights = [(count + 10) ** 0.5 / len(source) for count, source in zip(pieces, sources, strict=True) for _ in source]

    def batch(dice: Dice) -> Batch:
        boards: list[dict[str, Array]] = []
        while sum(len(board["label"]) for board in boards) < CROPS_IN_BATCH:
            photo = dice.choices(real, weights)[0] if dice.chance(SHARE_OF_REAL_PHOTOS) else any_render(dice)
            if photo.squares is not None:
                samples = varied_samples(dice, photo)
                # Only a render knows its outlines.
                samples["outline_known"] *= photo.path.is_relative_to(RENDERS)
                boards.append(samples | {"board": np.full(len(samples["label"]), len(boards))})
        return joined(boards, CROPS_IN_BATCH)

    example, outputs = joined([next(typical_inputs())]), ["logits", "outlines", "features", "tokens"]
    example["earlier"] = torch.ones(2, example["earlier"].shape[1])
    axes = {name: {0: "crops"} for name in [*example, *outputs]} | {"earlier": {0: "earlier_crops"}}
    recipe = Recipe("squares", network, LEARNING_RATE, WEIGHT_DECAY, batch, losses, validate, example, outputs, axes)
    recipe.quantised = Quantised(r"^/(trunk|gate/look)/", typical_inputs, fraction_bits=5)
    recipe.for_export = lambda trained: trained.trunk.fix_kernels()
    train(recipe, options)


if __name__ == "__main__":
    main()
