"""Trains the square classifier, from the committed weights if there are any, and exports models/squares.onnx."""

from collections.abc import Iterator

import numpy as np
import torch
from chesslens_views import OUTLINE_UNIT
from torch import Tensor, nn
from torch.nn import functional

from models.arrays import Array
from models.render.dice import Dice
from models.train.export import Quantised
from models.train.loop import Batch, Recipe, joined, parse_options, train
from models.train.photos import any_render, plane_of, real_photos, rendered_paths, rendered_photo
from models.train.squares_network import SETTLED_BELOW_LOGIT, Squares
from models.train.squares_samples import crop_samples, find_eyes, varied_samples
from models.train.weights import weights_path

CROPS_IN_BATCH = 320
CROPS_FOR_GATE = 96
SHARE_OF_REAL_PHOTOS = 0.15
LEARNING_RATE = 1.6e-3
WEIGHT_DECAY = 0.1
LABEL_SMOOTHING = 0.002
WEIGHT_OF_PIECE_AT_GATE = 3  # a piece that the gate misses is lost, and an empty square that it passes only costs time
VALIDATION_STEP = 3
RANGE_PHOTOS = 12


def losses(network: nn.Module, batch: Batch) -> dict[str, Tensor]:
    assert isinstance(network, Squares)
    pixels, labels = batch["pixels"].contiguous(memory_format=torch.channels_last), batch["label"].long()
    apart = batch["board"][:, None] != batch["board"]
    together, alone, outlines = network.judge(network.look(pixels), batch["rays"], apart)
    misses = functional.smooth_l1_loss(outlines, batch["outline"], reduction="none", beta=0.1).mean(1)
    # About as many empty squares as pieces.
    few = (torch.rand(len(labels), device=labels.device) + 0.4 * (labels == 0)).topk(CROPS_FOR_GATE).indices
    occupied = (labels[few] > 0).float()
    return {
        "together": functional.cross_entropy(together, labels, label_smoothing=LABEL_SMOOTHING),
        "alone": 0.4 * functional.cross_entropy(alone, labels, label_smoothing=LABEL_SMOOTHING),
        "outline": (misses * batch["outline_known"]).mean(),
        "gate": functional.binary_cross_entropy_with_logits(
            network.gate(pixels[few], batch["rays"][few]), occupied, 1 + (WEIGHT_OF_PIECE_AT_GATE - 1) * occupied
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
    rows, judged, truths = [], [], []
    for board in (joined([one]) for one in whole_boards("held_out", slice(None, None, VALIDATION_STEP))):
        pixels = board["pixels"].contiguous(memory_format=torch.channels_last)
        passed = network.gate(pixels, board["rays"]) >= SETTLED_BELOW_LOGIT
        lost = (board["label"][~passed] > 0).sum()
        rays, labels, known = board["rays"][passed], board["label"][passed].long(), board["outline_known"][passed] > 0
        twice, outlines, features = network.look_twice(pixels[passed], rays)
        once, alone, _ = network.judge(features, rays)
        miss = (outlines - board["outline"][passed]).abs().mean(1)[known].mean() * OUTLINE_UNIT
        wrong = [lost + (logits.argmax(1) != labels).sum() for logits in (twice, once, alone)]
        rows.append([*wrong, lost, passed.sum(), miss])
        judged.append(twice)
        truths.append(labels)
    _calibrate(network, torch.cat(judged), torch.cat(truths))
    names = "wrong_squares", "with_one_look", "without_context", "lost_at_gate", "past_gate", "outline_error_pixels"
    figures = dict(zip(names, np.nanmean(rows, axis=0).tolist(), strict=True))
    return figures | {"temperature": network.temperature.item(), "empty_bonus": network.empty_bonus.item()}


def typical_inputs() -> Iterator[dict[str, Array]]:
    return ({name: board[name] for name in ("pixels", "rays")} for board in whole_boards("train", slice(RANGE_PHOTOS)))


def main() -> None:
    options = parse_options(__doc__)
    network = Squares()
    if not weights_path("squares").exists():
        network.trunk.load_pretrained()
    sources = [[photo for photo in source if photo.squares] for source in real_photos().values()]
    real = [photo for source in sources for photo in source]
    if options.minutes > 0:
        find_eyes(real)
    # A source is mostly one chess set, so a large one counts for less than its size.
    pieces = [sum(64 - (photo.squares or "").count(".") for photo in source) for source in sources]
    weights = [(count + 10) ** 0.5 / len(source) for count, source in zip(pieces, sources, strict=True) for _ in source]

    def batch(dice: Dice) -> Batch:
        boards: list[dict[str, Array]] = []
        while sum(len(board["label"]) for board in boards) < CROPS_IN_BATCH:
            photo = dice.choices(real, weights)[0] if dice.chance(SHARE_OF_REAL_PHOTOS) else any_render(dice)
            if photo.squares is not None:
                samples = varied_samples(dice, photo)
                boards.append(samples | {"board": np.full(len(samples["label"]), len(boards))})
        return joined(boards, CROPS_IN_BATCH)

    example, outputs = joined([next(typical_inputs())]), ["logits", "outlines", "features"]
    axes = {name: {0: "crops"} for name in [*example, *outputs]}
    recipe = Recipe("squares", network, LEARNING_RATE, WEIGHT_DECAY, batch, losses, validate, example, outputs, axes)
    recipe.quantised = Quantised(r"^/trunk(_\d+)?/", typical_inputs)
    recipe.for_export = lambda trained: trained.trunk.fix_kernels()
    train(recipe, options)


if __name__ == "__main__":
    main()
