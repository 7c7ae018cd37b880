"""Renders scenes into the cache. A seed names a scene, so a later run adds to an earlier one."""

import argparse
import json
import time

import cv2

from models.paths import RENDERS
from models.render.scene import render_scene

FIRST_HELD_OUT_SEED = 10**9


def render(count: int, first: int, held_out: bool) -> None:
    folder = RENDERS / ("held_out" if held_out else "train")
    folder.mkdir(parents=True, exist_ok=True)
    started, made = time.monotonic(), 0
    for seed in range(first, first + count):
        path = folder / f"{seed}.jpg"
        if path.with_suffix(".json").exists():
            continue
        jpeg, labels = render_scene(seed + FIRST_HELD_OUT_SEED * held_out, held_out)
        path.write_bytes(jpeg)
        # Training may be reading the folder, and takes the labels as the sign of a finished scene.
        path.with_suffix(".part").write_text(json.dumps(labels, separators=(",", ":")))
        path.with_suffix(".part").rename(path.with_suffix(".json"))
        made += 1
        if made % 500 == 0:
            print(f"{made} scenes, {(time.monotonic() - started) / made:.3f} s each", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=16000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--held-out", action="store_true", help="use only the piece sets that training never sees")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    render(options.count, options.first, options.held_out)
