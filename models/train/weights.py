"""The committed weights, with a count of the training that they have had."""

import json
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from models.paths import MODELS

Progress = dict[str, float]


def weights_path(name: str) -> Path:
    return MODELS / "weights" / f"{name}.safetensors"


def _progress_of(path: Path) -> Progress:
    with safe_open(path, "pt") as file:
        return dict(json.loads(file.metadata()["progress"]))


def resume(network: nn.Module, path: Path, branches: Sequence[Path] = ()) -> Progress:
    """`branches` are runs that each started from `path`. Their mean takes its place, and their training adds up."""
    if not path.exists():
        return {"steps": 0, "core_minutes": 0}
    runs = branches or [path]
    states = [load_file(run) for run in runs]
    network.load_state_dict({key: torch.stack([state[key].float() for state in states]).mean(0) for key in states[0]})
    return {
        name: round(start + sum(_progress_of(run)[name] - start for run in runs), 1)
        for name, start in _progress_of(path).items()
    }


def halves(network: nn.Module) -> dict[str, Tensor]:
    return {
        key: (value.half() if value.ndim > 1 else value).contiguous() for key, value in network.state_dict().items()
    }


def save(network: nn.Module, path: Path, progress: Progress) -> None:
    path.parent.mkdir(exist_ok=True)
    save_file(halves(network), path, {"progress": json.dumps(progress)})
