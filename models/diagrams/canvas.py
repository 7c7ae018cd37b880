"""Lays colour on a picture."""

import cv2
import numpy as np
from numpy.typing import ArrayLike

from models.arrays import Array


def lay(canvas: Array, paint: ArrayLike, cover: Array, left: float, top: float) -> None:
    """`paint` is a colour, or a picture of `cover`'s size. `cover` runs from 0 to 255, and may overhang."""
    x, y = round(left), round(top)
    patch = canvas[max(y, 0) : max(y + cover.shape[0], 0), max(x, 0) : max(x + cover.shape[1], 0)]
    if patch.size == 0:
        return
    within = np.s_[max(-y, 0) : max(-y, 0) + patch.shape[0], max(-x, 0) : max(-x, 0) + patch.shape[1]]
    colours = np.broadcast_to(np.clip(paint, 0, 255).astype(np.uint8), (*cover.shape, 3))[within]
    share = cover[within].astype(np.float32) / 255
    patch[:] = cv2.blendLinear(np.ascontiguousarray(colours), patch, share, 1 - share)


def lay_centred(canvas: Array, paint: ArrayLike, cover: Array, x: float, y: float) -> None:
    lay(canvas, paint, cover, x - cover.shape[1] / 2, y - cover.shape[0] / 2)


def filled(colour: ArrayLike, width: int, height: int) -> Array:
    return np.asarray(cv2.repeat(np.clip(colour, 0, 255).astype(np.uint8).reshape(1, 1, 3), height, width))
