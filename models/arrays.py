"""The array type of this code, and projective maps of points."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]

# Board units: a8's outer corner is the origin, and h1's is (8, 8).
BOARD_CORNERS = np.array([[0, 0], [8, 0], [8, 8], [0, 8]], np.float32)


def project(matrix: Array, points: ArrayLike) -> Array:
    """Sends points, along the last axis, through a homography or a camera matrix."""
    mapped: Array = np.asarray(points) @ matrix[:, :-1].T + matrix[:, -1]
    return np.asarray(mapped[..., :2] / mapped[..., 2:])


def affine(matrix: Array, source: Array, target: Array) -> Array:
    """The map with this 2×2 part that takes `source` to `target`."""
    return np.vstack([np.column_stack([matrix, target - matrix @ source]), [0, 0, 1]])


def turn(angle: float) -> Array:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def pixel_grid(width: int, height: int) -> Array:
    """The x and y of each pixel's centre: height × width × 2."""
    return np.asarray(np.stack(np.meshgrid(np.arange(width), np.arange(height)), axis=-1) + 0.5)
