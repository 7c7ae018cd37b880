"""Trains the cell recogniser, from the committed weights if there are any, and exports models/recogniser.onnx."""

from collections.abc import Iterator
from statistics import fmean

import numpy as np
import torch
from chesslens_sheets import CELL_SIZE, crop_cells
from torch import Tensor, nn
from torch.nn import functional

from models.arrays import Array
from models.render.dice import Dice
from models.sheets.remarks import NO_MOVE
from models.train.export import Quantised
from models.train.large_writing import real_lines, rendered_lines
from models.train.loop import Batch, Recipe, collate, parse_options, train
from models.train.photos import rendered_paths
from models.train.real_cells import RealHand, real_cell
from models.train.recogniser_network import Recogniser
from models.train.recogniser_samples import cell_sample, labelled, line_sample, patch_sample
from models.train.sheet_photos import SheetPhoto, real_sheets, rendered_sheet
from models.train.weights import resume, weights_path

REAL_CELLS_IN_BATCH = 36
RENDERED_CELLS_IN_BATCH = 60
SHARE_OF_REAL_CELLS_AS_WRITTEN = 0.6
SHARE_OF_REAL_RESULTS = 0.03
SHARE_OF_BATCHES_WITH_REAL_NUMBER = 0.3
NUMBERS_OF_SHEET = 4
SHARE_OF_BLANKS_KEPT = 0.06
POOL_CELLS = 2000  # a sheet is decoded once for all of its cells, which are then dealt out over many batches
INKED_ROWS = slice(12, 35)
LEAST_INK_CONTRAST = 0.5
LEAST_SHARE_OF_INK = 0.12
FAR_FROM_INK_NATS = 4
LEARNING_RATE = 4e-3
WEIGHT_DECAY = 0.08


def _logits(network: nn.Module, crops: Tensor) -> Tensor:
    logits: Tensor = network(crops.contiguous(memory_format=torch.channels_last))[0]
    return logits.float()


def _far_from_ink(crops: Tensor) -> Tensor:
    """Crops × frames. Left free, CTC settles on guessing the rank in the last frame, from where it cannot be seen."""
    middle = crops[:, 0, INKED_ROWS]
    darkness = (middle.median(2, keepdim=True).values - middle - LEAST_INK_CONTRAST).relu().mean(1, keepdim=True)
    # The frames that hold the cell's rules go by the nearest one that does not.
    inner = functional.avg_pool1d(darkness, 8)[:, :, 2:-3]
    near = functional.max_pool1d(functional.pad(inner, (3, 4), "replicate"), 3, 1)[:, 0]
    return near < LEAST_SHARE_OF_INK * near.amax(1, keepdim=True)


def losses(network: nn.Module, batch: Batch) -> dict[str, Tensor]:
    scores, signs = _logits(network, batch["crops"]).log_softmax(2), batch["signs"].long()
    is_sign = torch.arange(scores.shape[2], device=scores.device) > 0
    scores = scores - FAR_FROM_INK_NATS * (_far_from_ink(batch["crops"])[:, :, None] & is_sign)
    frames = torch.full((len(signs),), scores.shape[1])
    nats = functional.ctc_loss(scores.transpose(0, 1), signs, frames, (signs > 0).sum(1), reduction="none")
    # Some real labels are wrong, and some rendered cells illegible, so a very high cost pulls less.
    costs = 12 * torch.log1p(nats / 12) / len(nats)
    return {"real": costs[:REAL_CELLS_IN_BATCH].sum(), "rendered": costs[REAL_CELLS_IN_BATCH:].sum()}


def _written_cells(sheets: list[SheetPhoto]) -> Batch:
    return collate(
        [
            labelled(crop, text)
            for sheet in sheets
            for crop, text in zip(crop_cells(sheet.ink, sheet.cells), sheet.texts, strict=True)
            if text
        ]
    )


@torch.no_grad()
def _likeliest(network: nn.Module, cells: Batch) -> Tensor:
    return torch.cat([_logits(network, crops).argmax(2) for crops in cells["crops"].split(16)])


def _real_hands(sheets: list[SheetPhoto]) -> list[RealHand]:
    """The committed network says where each sign stands."""
    network = Recogniser().eval()
    resume(network, weights_path("recogniser"))
    hands = []
    for sheet in sheets:
        if written := [index for index, text in enumerate(sheet.texts) if text]:
            frames = _likeliest(network, _written_cells([sheet])).numpy()
            hands.append(RealHand([real_cell(sheet, *cell) for cell in zip(written, frames, strict=True)]))
    return hands


def _share_read_right(network: nn.Module, cells: Batch) -> float:
    """By the likeliest sign of each frame, with no lexicon and no rules."""
    texts = [[sign for sign in frames.unique_consecutive().tolist() if sign] for frames in _likeliest(network, cells)]
    truths = [signs[signs > 0].tolist() for signs in cells["signs"]]
    return fmean(text == truth for text, truth in zip(texts, truths, strict=True))


def main() -> None:
    options = parse_options(__doc__)
    rendered, real = rendered_paths("sheets"), real_sheets(held_out=False)
    real_cells = [(sheet, index) for sheet in real for index, text in enumerate(sheet.texts) if text]
    hand_cells = [(hand, cell) for hand in _real_hands(real if options.minutes else []) for cell in hand.cells]
    lines = real_lines()
    large_results, other_lines = ([line for line in lines if (line[1] == NO_MOVE) == is_other] for is_other in (0, 1))
    unseen = {
        "hcs": real_sheets(held_out=True),
        "rendered": [rendered_sheet(path) for path in rendered_paths("held_out_sheets")[::5]],
        **{
            name: [rendered_sheet(path) for path in rendered_paths(f"held_out_{name}")]
            for name in ("cyrillic", "notebooks", "letter_boxes")
        },
    }
    held_out = {f"{name}_cells_right": _written_cells(sheets) for name, sheets in unseen.items()}
    held_out["rendered_numbers_right"] = collate(
        [
            labelled(crop_cells(sheet.ink, [quad])[0], text)
            for sheet in unseen["rendered"]
            for quad, text in sheet.numbers[::3]
        ]
    )
    pool: list[dict[str, Array]] = []

    def real_sample(dice: Dice) -> dict[str, Array]:
        if dice.chance(SHARE_OF_REAL_CELLS_AS_WRITTEN):
            return cell_sample(dice, *dice.choice(real_cells), real=True)
        hand, cell = dice.choice(hand_cells)
        return cell_sample(dice, hand.write(dice, cell, dice.chance(SHARE_OF_REAL_RESULTS)), 0, real=True)

    def batch(dice: Dice) -> Batch:
        while len(pool) < POOL_CELLS:
            sheet = rendered_sheet(dice.choice(rendered))
            for index, text in enumerate(sheet.texts):
                if text or (text == "" and dice.chance(SHARE_OF_BLANKS_KEPT)):
                    pool.append(cell_sample(dice, sheet, index, real=False))
            for patch in dice.sample(sheet.numbers, min(len(sheet.numbers), NUMBERS_OF_SHEET)):
                pool.append(patch_sample(dice, sheet, patch))
            pool.extend(line_sample(dice, line) for line in rendered_lines(sheet))
        pool.extend(line_sample(dice, dice.choice(kind)) for kind in (large_results, other_lines))
        if dice.chance(SHARE_OF_BATCHES_WITH_REAL_NUMBER):
            sheet = dice.choice(real)
            pool.append(patch_sample(dice, sheet, dice.choice(sheet.numbers)))
        samples = [real_sample(dice) for _ in range(REAL_CELLS_IN_BATCH)]
        return collate(samples + [pool.pop(dice.randrange(len(pool))) for _ in range(RENDERED_CELLS_IN_BATCH)])

    def typical_inputs() -> Iterator[dict[str, Array]]:
        dice = Dice(0)
        for sheet in [*real[::12], *map(rendered_sheet, rendered[:16])]:
            yield {"crops": np.stack([cell_sample(dice, sheet, index, real=False)["crops"] for index in range(12)])}

    def validate(network: nn.Module) -> dict[str, float]:
        return {name: _share_read_right(network, cells) for name, cells in held_out.items()}

    example, outputs = {"crops": torch.zeros(2, 1, CELL_SIZE[1], CELL_SIZE[0])}, ["logits", "features"]
    axes = {name: {0: "cells"} for name in [*example, *outputs]}
    network = Recogniser()
    recipe = Recipe("recogniser", network, LEARNING_RATE, WEIGHT_DECAY, batch, losses, validate, example, outputs, axes)
    recipe.quantised = Quantised(r"^/trunk/trunk\.[1-6]/", typical_inputs)
    train(recipe, options)


if __name__ == "__main__":
    main()
