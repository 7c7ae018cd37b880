"""Renders scenes of boards into the cache."""

from typing import Any

from models.render.scene import render_scene
from models.render.store import parse_order, store

FIRST_HELD_OUT_SEED = 10**9
HELD_OUT_SCENES = 480
SCENES_OF_A_SET = 6


def held_out_scene(index: int) -> tuple[bytes, dict[str, Any]]:
    """Several in a row show one set, so that learning a set can be measured."""
    which = index // SCENES_OF_A_SET
    jpeg, labels = render_scene(FIRST_HELD_OUT_SEED + index, held_out=True, set_seed=2 * FIRST_HELD_OUT_SEED + which)
    return jpeg, labels and labels | {"set": which}


if __name__ == "__main__":
    seeds, jobs = parse_order(__doc__, 9000)
    store("held_out", range(HELD_OUT_SCENES), held_out_scene, jobs)
    store("train", seeds, render_scene, jobs)
