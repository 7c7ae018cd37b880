"""Trains the locator, from the committed weights if there are any, and exports models/locator.onnx."""

from collections.abc import Iterator, Sequence

import torch
from chesslens_views import CLOSE_VIEW_SIDE, LOCATOR_STRIDE
from torch import Tensor, nn
from torch.nn import functional

from models.arrays import Array
from models.render.dice import Dice
from models.train.diagram_photos import diagram_photo
from models.train.export import Quantised
from models.train.locator_network import Locator
from models.train.locator_samples import locator_samples
from models.train.loop import Batch, Recipe, collate, parse_options, train, weighted_mean
from models.train.photos import Photo, any_path, any_render, real_photos, rendered_paths, rendered_photo

PHOTOS_IN_BATCH = 5
DIAGRAMS_IN_BATCH = 2
VIEWS_OF_PHOTO = 2
SHARE_OF_REAL_PHOTOS = 0.2
LEARNING_RATE = 5e-3
WEIGHT_DECAY = 0.08
VALIDATION_PHOTOS = 120
RANGE_BATCHES = 6


def _predict(network: nn.Module, batch: Batch) -> tuple[Tensor, ...]:
    maps = network(batch["view"].contiguous(memory_format=torch.channels_last)).float().contiguous()
    return maps[:, 0], maps[:, 1], maps[:, 2:4], maps[:, 4], maps[:, 5:7], maps[:, 7], maps[:, 8]


def losses(network: nn.Module, batch: Batch) -> dict[str, Tensor]:
    crossing, inner, offset, board, lean, log_error, flat = _predict(network, batch)
    entropy = functional.binary_cross_entropy_with_logits
    near = batch["crossing"] ** 2
    # A Laplace likelihood, so the network says how far to trust it. Scaling by the error keeps hard views in play.
    lean_cost = (lean - batch["lean"]).abs().mean(1) * torch.exp(-log_error) + log_error
    return {
        "crossing": 8 * entropy(crossing, batch["crossing"]),
        "inner": weighted_mean(entropy(inner, batch["inner"], reduction="none"), near),
        "offset": weighted_mean((offset - batch["offset"]).abs().mean(1), near),
        "board": 2 * entropy(board, batch["board"]),
        "lean": 1.5 * weighted_mean(lean_cost * log_error.detach().exp().clamp(max=0.3), batch["lean_known"]),
        "flat": 0.3 * weighted_mean(entropy(flat, batch["flat"], reduction="none"), batch["flat_known"]),
    }


def _figures(network: nn.Module, photos: Sequence[Photo]) -> dict[str, float]:
    dice = Dice(0)
    batch = collate([sample for photo in photos for sample in locator_samples(dice, photo, 1)])
    _, _, offset, board, lean, _, flat = _predict(network, batch)
    return {
        "wrong_kind": weighted_mean((flat > 0) != (batch["flat"] > 0), batch["flat_known"]).item(),
        "area_iou": weighted_mean(((board > 0) & (batch["board"] > 0)), (board > 0) | (batch["board"] > 0)).item(),
        "crossing_error_pixels": LOCATOR_STRIDE
        * weighted_mean((offset - batch["offset"]).norm(dim=1), batch["crossing"] > 0.7).item(),
        "lean_error": weighted_mean((lean - batch["lean"]).norm(dim=1), batch["lean_known"]).item(),
    }


def validate(network: nn.Module) -> dict[str, float]:
    photos = [rendered_photo(path) for path in rendered_paths("held_out")[:VALIDATION_PHOTOS]]
    pages = [diagram_photo(Dice(0), path) for path in rendered_paths("diagrams_held_out")[:VALIDATION_PHOTOS]]
    on_pages = {f"diagram_{name}": value for name, value in _figures(network, pages).items() if name != "lean_error"}
    return _figures(network, photos) | on_pages


def main() -> None:
    options = parse_options(__doc__)
    real = list(real_photos().values())

    def batch(dice: Dice) -> Batch:
        photos = [
            dice.choice(dice.choice(real)) if dice.chance(SHARE_OF_REAL_PHOTOS) else any_render(dice)
            for _ in range(PHOTOS_IN_BATCH)
        ]
        photos += [diagram_photo(dice, any_path(dice, "diagrams")) for _ in range(DIAGRAMS_IN_BATCH)]
        return collate([sample for photo in photos for sample in locator_samples(dice, photo, VIEWS_OF_PHOTO)])

    example = {"view": torch.zeros(1, 3, CLOSE_VIEW_SIDE, CLOSE_VIEW_SIDE)}
    axes = {"view": {2: "height", 3: "width"}, "maps": {2: "rows", 3: "columns"}}
    recipe = Recipe("locator", Locator(), LEARNING_RATE, WEIGHT_DECAY, batch, losses, validate, example, ["maps"], axes)

    def typical_inputs() -> Iterator[dict[str, Array]]:
        return ({"view": view[None].numpy()} for seed in range(RANGE_BATCHES) for view in batch(Dice(seed))["view"])

    recipe.quantised = Quantised(r"^/(down|up)\.", typical_inputs)
    train(recipe, options)


if __name__ == "__main__":
    main()
