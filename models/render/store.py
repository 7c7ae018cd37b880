"""Keeps renders in the cache. A seed names a picture, so a later run adds to an earlier one."""

import json
import time
from collections.abc import Callable
from typing import Any

import cv2

from models.paths import RENDERS


def store(name: str, seeds: range, render: Callable[[int], tuple[bytes, dict[str, Any]]]) -> None:
    cv2.setNumThreads(1)
    folder = RENDERS / name
    folder.mkdir(parents=True, exist_ok=True)
    started, made = time.monotonic(), 0
    for seed in seeds:
        path = folder / f"{seed}.jpg"
        if path.with_suffix(".json").exists():
            continue
        jpeg, labels = render(seed)
        path.write_bytes(jpeg)
        # Training may be reading the folder, and takes the labels as the sign of a finished scene.
        path.with_suffix(".part").write_text(json.dumps(labels, separators=(",", ":")))
        path.with_suffix(".part").rename(path.with_suffix(".json"))
        made += 1
        if made % 500 == 0:
            print(f"{made} pictures, {(time.monotonic() - started) / made:.3f} s each", flush=True)
