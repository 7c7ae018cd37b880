"""Trains the reader of captions, from the committed weights if there are any, and exports models/caption.onnx."""

from collections.abc import Iterator
from functools import cache

import numpy as np
import torch
from chesslens_views import TYPE_LINE_HEIGHT, TYPE_SIGNS, TYPE_STEP
from torch import Tensor, nn
from torch.nn import functional

from models.arrays import Array
from models.captions.lines import classes_of, printed_line
from models.render.dice import Dice
from models.train.export import Quantised
from models.train.loop import Batch, Recipe, parse_options, train
from models.train.unet import convolution

STRIPS_IN_BATCH, STRIP_PIXELS = 12, 1024
GAP_PIXELS = 16  # between the lines of a strip, as in core/board/read_type.cpp
LEARNING_RATE = 8e-3
WEIGHT_DECAY = 0.05
WIDTH = 112
VALIDATION_LINES = 1500


class _Along(nn.Module):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Conv2d(WIDTH, WIDTH, (1, side), 1, (0, side // 2), bias=False), nn.BatchNorm2d(WIDTH)
        )

    def forward(self, features: Tensor) -> Tensor:
        return torch.relu(features + self.layers(features))


class Caption(nn.Module):
    """From a strip of lines to steps × logits of the blank and of each sign."""

    def __init__(self) -> None:
        super().__init__()
        self.trunk = nn.Sequential(
            convolution(1, 16, 2, side=5),
            convolution(16, 32, (2, 1)),
            convolution(32, 64, (1, 2)),
            convolution(64, 64, (2, 1)),
            nn.Conv2d(64, WIDTH, (TYPE_LINE_HEIGHT // 8, 1), bias=False),
            nn.BatchNorm2d(WIDTH),
            nn.ReLU(),
            *(_Along(side) for side in (3, 5, 5, 5)),
        )
        self.signs = nn.Linear(WIDTH, 1 + len(TYPE_SIGNS))

    def forward(self, strips: Tensor) -> Tensor:
        return self.signs(self.trunk(strips)[:, :, 0].transpose(1, 2))  # type: ignore[no-any-return]


def batch(dice: Dice) -> Batch:
    """Lines lie end to end, so that no work goes into padding. `places` has each one's strip, first step and steps."""
    strips = np.zeros((STRIPS_IN_BATCH, 1, TYPE_LINE_HEIGHT, STRIP_PIXELS), np.float32)
    used, places, texts = np.zeros(STRIPS_IN_BATCH, int), [], []
    while used.mean() < 0.9 * STRIP_PIXELS:
        ink, text = printed_line(dice)
        (roomy,) = np.nonzero(used + ink.shape[1] <= STRIP_PIXELS)
        if len(roomy) == 0 and used.mean() > 0.75 * STRIP_PIXELS:
            break
        for strip in roomy[:1]:
            strips[strip, 0, :, used[strip] : used[strip] + ink.shape[1]] = ink
            places.append((strip, used[strip] // TYPE_STEP, ink.shape[1] // TYPE_STEP, len(text)))
            texts += classes_of(text)
            used[strip] += ink.shape[1] + GAP_PIXELS
    return {"strips": torch.from_numpy(strips), "places": torch.tensor(places), "signs": torch.tensor(texts)}


def losses(network: nn.Module, batch: Batch) -> dict[str, Tensor]:
    scores = network(batch["strips"].contiguous(memory_format=torch.channels_last)).float().log_softmax(2)
    strip, first, steps, lengths = batch["places"].unbind(1)
    along = (first + torch.arange(int(steps.max()), device=first.device)[:, None]).clamp(max=scores.shape[1] - 1)
    nats = functional.ctc_loss(
        scores[strip, along], batch["signs"], steps, lengths, reduction="sum", zero_infinity=True
    )
    return {"signs": nats / lengths.sum()}


@cache
def _held_out() -> list[tuple[Array, str]]:
    dice = Dice(10**9)
    return [printed_line(dice, held_out=True) for _ in range(VALIDATION_LINES)]


def validate(network: nn.Module) -> dict[str, float]:
    """The shares of lines that are spelt right, in type that training never sees."""
    right = []
    for ink, text in _held_out():
        best = network(torch.from_numpy(ink)[None, None])[0].argmax(1).unique_consecutive()
        right.append(best[best > 0].tolist() == classes_of(text))
    numbers = [is_right for is_right, (_, text) in zip(right, _held_out(), strict=True) if text.isdigit()]
    return {"lines": float(np.mean(right)), "numbers": float(np.mean(numbers))}


def typical_inputs() -> Iterator[dict[str, Array]]:
    return ({"strips": strip[None].numpy()} for seed in range(3) for strip in batch(Dice(seed))["strips"])


def main() -> None:
    options = parse_options(__doc__)
    example = {"strips": torch.from_numpy(next(typical_inputs())["strips"])}
    axes = {"strips": {3: "columns"}, "logits": {1: "steps"}}
    recipe = Recipe(
        "caption", Caption(), LEARNING_RATE, WEIGHT_DECAY, batch, losses, validate, example, ["logits"], axes
    )
    recipe.quantised = Quantised("^/trunk/", typical_inputs)
    train(recipe, options)


if __name__ == "__main__":
    main()
