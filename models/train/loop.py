"""The training loop that all networks share: resume, learn for a time, save, export."""

import argparse
import copy
import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from models.arrays import Array
from models.paths import MODELS
from models.render.dice import Dice
from models.train.export import Quantised, export
from models.train.optimiser import Optimiser
from models.train.weights import Progress, halves, resume, save, weights_path

Batch = dict[str, Tensor]
REPORT_SECONDS = 900
WARM_UP_STEPS = 100
AVERAGE_DECAY = 0.995


@dataclass
class Recipe:
    name: str
    network: nn.Module
    learning_rate: float
    weight_decay: float
    batch: Callable[[Dice], Batch]
    losses: Callable[[nn.Module, Batch], dict[str, Tensor]]
    validate: Callable[[nn.Module], dict[str, float]]
    example: dict[str, Tensor]  # the ONNX inputs
    outputs: list[str]
    dynamic_axes: dict[str, dict[int, str]]
    quantised: Quantised | None = None
    for_export: Callable[[Any], None] = lambda _: None  # may change a copy of the network


@dataclass
class _Batches(IterableDataset[Batch]):
    make: Callable[[Dice], Batch]
    seed: int

    def __iter__(self) -> Iterator[Batch]:
        worker = get_worker_info()
        dice = Dice(self.seed * 1000 + (worker.id if worker else 0))
        while True:
            yield self.make(dice)


def parse_options(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--minutes", type=float, default=60, help="how long to train; 0 only validates and exports")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument(
        "--rate", type=float, nargs=2, default=(1, 0), metavar=("FROM", "TO"), help="shares of the peak learning rate"
    )
    parser.add_argument(
        "--merge", type=Path, nargs="+", default=(), metavar="FILE", help="start from the mean of these runs' weights"
    )
    parser.add_argument("--freeze", nargs="+", default=(), metavar="LAYER", help="layers that keep their weights")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    return options


def _publish(recipe: Recipe, network: nn.Module, progress: Progress) -> None:
    network = copy.deepcopy(network).cpu().eval()
    # All that follows has the rounded weights, so that the figures and the committed files agree.
    network.load_state_dict(halves(network))
    with torch.no_grad():
        figures = recipe.validate(network)
    print(json.dumps(progress | {name: round(value, 4) for name, value in figures.items()}), flush=True)
    save(network, weights_path(recipe.name), progress)
    recipe.for_export(network)
    path = MODELS / f"{recipe.name}.onnx"
    export(network, recipe.example, recipe.outputs, recipe.dynamic_axes, path, recipe.quantised)


def train(recipe: Recipe, options: argparse.Namespace) -> None:
    """The learning rate falls in a straight line with the clock, so a run of any length ends settled."""
    progress = resume(recipe.network, weights_path(recipe.name), options.merge)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    # Where the processor only emulates bfloat16, it is slower than float32.
    has_bfloat16 = device.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
    network = recipe.network.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    for name in options.freeze:
        network.get_submodule(name).requires_grad_(False).eval()
    average = copy.deepcopy(network)
    optimiser = Optimiser(network, recipe.weight_decay)
    kept, live = (
        [value for value in one.state_dict().values() if value.is_floating_point()] for one in (average, network)
    )
    batches = iter(
        DataLoader(_Batches(recipe.batch, int(progress["steps"])), batch_size=None, num_workers=options.threads - 1)
    )
    started = reported = time.monotonic()
    history: defaultdict[str, list[float]] = defaultdict(list)
    step, core_minutes = 0, progress["core_minutes"] - time.process_time() / 60

    while (elapsed := time.monotonic() - started) < options.minutes * 60:
        step += 1
        share = options.rate[0] + (options.rate[1] - options.rate[0]) * elapsed / (options.minutes * 60)
        batch = {name: value.to(device) for name, value in next(batches).items()}
        with torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16):
            losses = recipe.losses(network, batch)
        network.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        with torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16, cache_enabled=False):
            optimiser.step(recipe.learning_rate * share * min(1, step / WARM_UP_STEPS))
        torch._foreach_lerp_(kept, live, max(1 - AVERAGE_DECAY, 4 / (step + 3)))
        for name, loss in losses.items():
            history[name].append(loss.item())
        progress = {"steps": progress["steps"] + 1, "core_minutes": round(core_minutes + time.process_time() / 60, 1)}
        if time.monotonic() - reported > REPORT_SECONDS:
            print({name: round(sum(values) / len(values), 4) for name, values in history.items()})
            _publish(recipe, average, progress)
            history.clear()
            reported = time.monotonic()
    _publish(recipe, average, progress)


def collate(samples: list[dict[str, Array]]) -> Batch:
    return {
        name: torch.from_numpy(np.stack([sample[name] for sample in samples], dtype=np.float32)) for name in samples[0]
    }


def joined(parts: list[dict[str, Array]], most: int | None = None) -> Batch:
    """Of parts that have several samples each."""
    columns = {name: np.concatenate([part[name] for part in parts], dtype=np.float32) for name in parts[0]}
    return {name: torch.from_numpy(values[:most]) for name, values in columns.items()}


def weighted_mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / (weights.sum() + 1)
