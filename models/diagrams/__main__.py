"""Composes screens and pages with diagrams into the cache."""

import argparse
from functools import partial

from models.diagrams.scene import compose
from models.render.store import store

HELD_OUT_SEEDS = range(10**9, 10**9 + 300)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=12000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=1, help="how many pictures to compose at once")
    options = parser.parse_args()
    store("diagrams_held_out", HELD_OUT_SEEDS, partial(compose, held_out=True, from_games=True), options.jobs)
    store("diagrams", range(options.first, options.first + options.count), compose, options.jobs)
