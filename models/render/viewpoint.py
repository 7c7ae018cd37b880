"""Where the photographer stands, and how the picture is framed."""

import math

import numpy as np

from models.arrays import Array
from models.render.dice import Dice
from models.render.shape import rotation
from models.render.stage import View

CORNERS = np.array([[-4, 4, 0], [4, 4, 0], [4, -4, 0], [-4, -4, 0]], float)  # a8, h8, h1, a1


def camera_matrix(view: View) -> Array:
    return np.asarray(view.to_pixels @ np.column_stack([np.eye(3), -view.eye]))


def aim(dice: Dice, azimuth: float, elevation: float, distance: float, wobble: float = 1) -> tuple[Array, Array]:
    """The eye and the axes of a camera that points at about the middle of the board. Angles are in radians."""
    back = np.array(
        [math.cos(azimuth) * math.cos(elevation), math.sin(azimuth) * math.cos(elevation), math.sin(elevation)]
    )
    right = np.array([-math.sin(azimuth), math.cos(azimuth), 0])
    askew = rotation([wobble * dice.gauss(0, deviation) for deviation in (0.06, 0.06, 0.05)])
    return back * distance, askew @ np.stack([right, np.cross(right, back), -back])


def board_as_seen(eye: Array, axes: Array) -> Array:
    """The corners of the board, and of the space that its pieces fill, at a focal length of 1."""
    seen = (np.concatenate([CORNERS, CORNERS + np.array([0, 0, 1])]) - eye) @ axes.T
    return np.asarray(seen[:, :2] / seen[:, 2:])


def invent_view(dice: Dice, board_pixels: float | None = None, is_low: bool = False) -> View:
    """The board spans about `board_pixels`, and the picture is as large as its surroundings need."""
    board_pixels = board_pixels or dice.triangular(320, 660, 520)
    elevation = math.radians(
        dice.weighted({dice.uniform(20, 32): 8, dice.uniform(32, 62): 57, dice.uniform(62, 89.5): 35})
    )
    if is_low:
        elevation = math.radians(dice.uniform(18, 42))
    azimuth = dice.randrange(4) * math.pi / 2 + (dice.gauss(0, 0.1) if dice.chance(0.55) else dice.angle())
    distance = dice.weighted({dice.uniform(8.5, 15): 7, dice.uniform(15, 32): 3})
    eye, axes = aim(dice, azimuth, elevation, distance)
    seen = board_as_seen(eye, axes)
    focal = board_pixels / np.sqrt(np.ptp(seen[:, 0]) * max(np.ptp(seen[:, 1]), 0.7 * np.ptp(seen[:, 0])))
    widest = dice.weighted({0.14: 6, 0.4: 2})
    before, after = (
        dice.arrays.uniform(-0.06 if dice.chance(0.25) else 0.02, widest, 2) * board_pixels for _ in range(2)
    )
    origin = seen.min(axis=0) * focal - before
    width, height = seen.max(axis=0) * focal + after - origin
    intrinsics = np.array([[focal, 0, -origin[0]], [0, focal, -origin[1]], [0, 0, 1]])
    return View(eye, intrinsics @ axes, (int(width), int(height)))
