"""Renders scenes of boards into the cache."""

import argparse

from models.render.scene import render_scene
from models.render.store import store

FIRST_HELD_OUT_SEED = 10**9
HELD_OUT_SCENES = 120

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=9000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options = parser.parse_args()
    store("held_out", range(HELD_OUT_SCENES), lambda seed: render_scene(FIRST_HELD_OUT_SEED + seed, held_out=True))
    store("train", range(options.first, options.first + options.count), render_scene)
