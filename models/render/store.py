"""Keeps renders in the cache. A seed names a picture, so a later run adds to an earlier one."""

import argparse
import json
import time
from collections.abc import Callable
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import Any

import cv2

from models.paths import RENDERS

Render = Callable[[int], tuple[bytes, dict[str, Any]]]


def parse_order(description: str | None, usual_count: int) -> tuple[range, int]:
    """The seeds and the number of jobs that the command line asks for."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--count", type=int, default=usual_count)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=1, help="how many pictures to make at once")
    options = parser.parse_args()
    return range(options.first, options.first + options.count), options.jobs


def _write(folder: Path, render: Render, seed: int) -> None:
    jpeg, labels = render(seed)
    path = folder / f"{seed}.jpg"
    path.write_bytes(jpeg)
    # Training may be reading the folder, and takes the labels as the sign of a finished scene.
    path.with_suffix(".part").write_text(json.dumps(labels, separators=(",", ":")))
    path.with_suffix(".part").rename(path.with_suffix(".json"))


def store(name: str, seeds: range, render: Render, jobs: int = 1) -> None:
    cv2.setNumThreads(1)
    folder = RENDERS / name
    folder.mkdir(parents=True, exist_ok=True)
    missing = [seed for seed in seeds if not (folder / f"{seed}.json").exists()]
    started = time.monotonic()
    with Pool(jobs) as pool:
        for made, _ in enumerate(pool.imap_unordered(partial(_write, folder, render), missing), 1):
            if made % 500 == 0:
                print(f"{made} pictures, {(time.monotonic() - started) / made:.3f} s each", flush=True)
