"""Trains the table finder, from the committed weights if there are any, and exports models/finder.onnx."""

from dataclasses import replace
from functools import partial

import cv2
import torch
from chesslens_sheets import CLOSE_CELL_SIZE, FINDER_CHANNELS, ink_of
from torch import Tensor, nn
from torch.nn import functional

from models.arrays import Array
from models.render.dice import Dice
from models.train.finder_samples import VIEW_SIDE, finder_samples
from models.train.loop import Batch, Recipe, collate, parse_options, train, weighted_mean
from models.train.photos import real_photos, rendered_paths
from models.train.sheet_photos import real_sheets, rendered_sheet
from models.train.unet import WIDTHS, UNet

PHOTOS_IN_BATCH = 5
VIEWS_OF_PHOTO = 2
SHARE_OF_REAL_SHEETS = 0.1
SHARE_WITHOUT_TABLE = 0.04
LEARNING_RATE = 6e-3
WEIGHT_DECAY = 0.05


class Finder(UNet):
    def __init__(self) -> None:
        super().__init__(1)
        self.cells = nn.Conv2d(WIDTHS[1], FINDER_CHANNELS, 1)

    def forward(self, view: Tensor) -> Tensor:
        maps: Tensor = self.cells(self.features(view)[0])
        return maps


def _predict(network: nn.Module, batch: Batch) -> tuple[Tensor, ...]:
    maps = network(batch["view"].contiguous(memory_format=torch.channels_last)).float().contiguous()
    return maps[:, 0], maps[:, 1], maps[:, 2:4], maps[:, 4:8], maps[:, 8], maps[:, 9]


def losses(network: nn.Module, batch: Batch) -> dict[str, Tensor]:
    area, centre, offset, shape, second, ink = _predict(network, batch)
    entropy = partial(functional.binary_cross_entropy_with_logits, reduction="none")
    near = batch["centre"] * batch["close"]
    return {
        "area": 1.5 * entropy(area, batch["area"]).mean(),
        "centre": 6 * (entropy(centre, batch["centre"]) * batch["close"]).mean(),
        "offset": 4 * weighted_mean((offset - batch["offset"]).abs().mean(1), near),
        "shape": 3 * weighted_mean((shape - batch["shape"]).abs().mean(1), near + 0.2 * batch["area"]),
        # Nearly all rows are level, and under the cost above alone the network says that every row is.
        "angle": weighted_mean((shape - batch["shape"])[:, :2].square().sum(1), batch["area"] * (1 - batch["close"])),
        "second": 0.4 * weighted_mean(entropy(second, batch["second"]), near),
        "ink": 0.4 * weighted_mean(entropy(ink, batch["ink"]), near * batch["ink_known"]),
    }


def validate(network: nn.Module) -> dict[str, float]:
    dice = Dice(0)
    sheets = map(rendered_sheet, rendered_paths("held_out_sheets"))
    batch = collate([sample for sheet in sheets for sample in finder_samples(dice, sheet, 1)])
    area, _, offset, shape, second, _ = _predict(network, batch)
    near, found, true = (batch["centre"] > 0.6) * batch["close"], area > 0, batch["area"] > 0
    misses, wide = (offset - batch["offset"]).abs(), batch["area"] * (1 - batch["close"])
    return {
        "area_iou": weighted_mean(found & true, found | true).item(),
        "across_error_pixels": CLOSE_CELL_SIZE[0] * weighted_mean(misses[:, 0], near).item(),
        "down_error_pixels": CLOSE_CELL_SIZE[1] * weighted_mean(misses[:, 1], near).item(),
        "size_error": weighted_mean((shape - batch["shape"])[:, 2:].abs().mean(1), near).item(),
        "wide_angle_error": weighted_mean((shape - batch["shape"])[:, :2].norm(dim=1) / 2, wide).item(),
        "side_right": weighted_mean((second > 0) == (batch["second"] > 0), near).item(),
    }


def main() -> None:
    options = parse_options(__doc__)
    rendered, real = rendered_paths("sheets"), real_sheets(held_out=False)
    boards = [photo for source in real_photos().values() for photo in source]

    def samples(dice: Dice) -> list[dict[str, Array]]:
        sheet = dice.choice(real) if dice.chance(SHARE_OF_REAL_SHEETS) else rendered_sheet(dice.choice(rendered))
        has_table = not dice.chance(SHARE_WITHOUT_TABLE)
        if not has_table:
            sheet = replace(sheet, ink=cv2.resize(ink_of(dice.choice(boards).pixels()), sheet.ink.shape[::-1]))
        return finder_samples(dice, sheet, VIEWS_OF_PHOTO, has_table)

    def batch(dice: Dice) -> Batch:
        return collate([sample for _ in range(PHOTOS_IN_BATCH) for sample in samples(dice)])

    example = {"view": torch.zeros(1, 1, VIEW_SIDE, VIEW_SIDE)}
    axes = {"view": {2: "height", 3: "width"}, "maps": {2: "rows", 3: "columns"}}
    train(
        Recipe("finder", Finder(), LEARNING_RATE, WEIGHT_DECAY, batch, losses, validate, example, ["maps"], axes),
        options,
    )


if __name__ == "__main__":
    main()
