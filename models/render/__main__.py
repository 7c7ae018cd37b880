"""Renders scenes of boards into the cache."""

from typing import Any

from models.render.dice import Dice
from models.render.held_out import FIRST_HELD_OUT_SEED, HELD_OUT_SCENES, held_out_scene
from models.render.scene import Troubles, render_scene
from models.render.store import parse_order, store


def training_scene(seed: int) -> tuple[bytes, dict[str, Any]]:
    dice = Dice(3 * FIRST_HELD_OUT_SEED + seed)
    troubles = Troubles(dice.weighted({"lookalike": 28, "carved": 15, None: 57}), *map(dice.chance, (0.2, 0.12, 0.1)))
    # A closer look at a head needs the pixels that a phone gives it.
    return render_scene(seed, board_pixels=dice.uniform(660, 1000) if dice.chance(0.3) else None, troubles=troubles)


if __name__ == "__main__":
    seeds, jobs = parse_order(__doc__, 9000)
    store("held_out", range(HELD_OUT_SCENES), held_out_scene, jobs)
    store("train", seeds, training_scene, jobs)
