"""Scenes of sets that training never sees: one view, a second one, and a phone's sweep round the board.

As a program, it renders the second views and the sweeps into the cache.
"""

import math
from functools import lru_cache
from typing import Any

import cv2
import numpy as np

from models.arrays import Array
from models.render.dice import Dice
from models.render.film import develop
from models.render.scene import Scene, draw_supersampled, invent_scene, render_scene
from models.render.stage import View
from models.render.store import parse_order, store
from models.render.viewpoint import aim, board_as_seen, invent_view

FIRST_HELD_OUT_SEED = 10**9
HELD_OUT_SCENES = 480
SCENES_OF_A_SET = 6
SWEEP_SECONDS, FRAMES_OF_SWEEP = 3, 19
FRAME_SIZE = (800, 600)
SHARE_OF_SHAKEN_FRAMES = 0.2


def _set_seed(index: int) -> int:
    return 2 * FIRST_HELD_OUT_SEED + index // SCENES_OF_A_SET


def held_out_scene(index: int) -> tuple[bytes, dict[str, Any]]:
    """Several in a row show one set, so that learning a set can be measured."""
    jpeg, labels = render_scene(FIRST_HELD_OUT_SEED + index, held_out=True, set_seed=_set_seed(index))
    return jpeg, labels and labels | {"set": index // SCENES_OF_A_SET}


@lru_cache(maxsize=1)
def _scene_of(index: int) -> tuple[Scene, View]:
    dice = Dice(FIRST_HELD_OUT_SEED + index)
    view = invent_view(dice)
    return invent_scene(dice, held_out=True, set_seed=_set_seed(index)), view


def second_view(index: int) -> tuple[bytes, dict[str, Any]]:
    """From anywhere, whatever the first one's place."""
    dice, (scene, _) = Dice(4 * FIRST_HELD_OUT_SEED + index), _scene_of(index)
    view = invent_view(dice)
    return develop(dice, draw_supersampled(scene.stage, view), view.size), scene.labels(view)


def sweep_views(dice: Dice, start: Array, count: int) -> list[View]:
    """The phone goes 30 to 60 degrees round the board, and drifts towards a comfortable height."""
    distance = float(np.linalg.norm(start))
    azimuth, elevation = math.atan2(start[1], start[0]), math.asin(start[2] / distance)
    turn, rise = dice.choice([-1, 1]) * math.radians(dice.uniform(30, 60)), dice.random() * (0.85 - elevation)
    poses = [
        aim(dice, azimuth + share * turn, elevation + share * rise, distance, wobble=0.1)
        for share in np.linspace(0, 1, count)
    ]
    reach = np.abs([board_as_seen(*pose) for pose in poses]).max(axis=(0, 1))
    middle = np.array(FRAME_SIZE) / 2
    focal = dice.uniform(0.88, 1.05) * (middle / reach).min()
    lens = np.array([[focal, 0, middle[0]], [0, focal, middle[1]], [0, 0, 1]])
    return [View(eye, lens @ axes, FRAME_SIZE) for eye, axes in poses]


def _shaken(dice: Dice, light: Array) -> Array:
    reach, angle = dice.randint(3, 10), dice.angle()
    streak = np.zeros((2 * reach + 1,) * 2, np.float32)
    step = np.round(reach * np.array([math.cos(angle), math.sin(angle)])).astype(int)
    cv2.line(streak, (reach - step).tolist(), (reach + step).tolist(), [1])
    return np.asarray(cv2.filter2D(light, -1, streak / streak.sum()))


def sweep_frame(number: int) -> tuple[bytes, dict[str, Any]]:
    """A sweep starts where the first view of one scene of each set was taken."""
    sweep, frame = divmod(number, FRAMES_OF_SWEEP)
    scene, first = _scene_of(sweep * SCENES_OF_A_SET)
    view = sweep_views(Dice(5 * FIRST_HELD_OUT_SEED + sweep), first.eye, FRAMES_OF_SWEEP)[frame]
    dice, light = Dice(6 * FIRST_HELD_OUT_SEED + number), draw_supersampled(scene.stage, view)
    if dice.chance(SHARE_OF_SHAKEN_FRAMES):
        light = _shaken(dice, light)
    labels = scene.labels(view)
    timing = {"sweep": sweep, "timeMs": round(1000 * SWEEP_SECONDS * frame / (FRAMES_OF_SWEEP - 1))}
    return develop(Dice(7 * FIRST_HELD_OUT_SEED + sweep), light, view.size), labels and labels | timing


if __name__ == "__main__":
    jobs = parse_order(__doc__, 0)[1]
    store("held_out_second", range(0, HELD_OUT_SCENES, 2), second_view, jobs)
    store("held_out_sweeps", range(HELD_OUT_SCENES // SCENES_OF_A_SET * FRAMES_OF_SWEEP), sweep_frame, jobs)
