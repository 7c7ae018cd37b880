"""Crops of a photo for the square classifier to learn from, cut with a camera that is a little wrong."""

import cv2
import numpy as np
import onnxruntime
from chesslens_views import (
    CLOSE_VIEW_SIDE,
    CLOSE_VIEW_TO_BOARD,
    CROP_SIZE,
    OUTLINE_DIRECTIONS,
    OUTLINE_UNIT,
    cut_crops,
    locator_input,
    recover_eye,
)

from models.arrays import BOARD_CORNERS, Array, project
from models.paths import MODELS
from models.render.dice import Dice
from models.train.photos import Photo, plane_of, recolour
from models.train.squares_network import CLASSES

PIECES_OF_PHOTO = 14
PAWN_WEIGHT = 0.5  # half of all pieces are pawns, and they are the easiest
_ANGLES = np.arange(OUTLINE_DIRECTIONS) * 2 * np.pi / OUTLINE_DIRECTIONS
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_MIRRORED_DIRECTIONS = (OUTLINE_DIRECTIONS // 2 - np.arange(OUTLINE_DIRECTIONS)) % OUTLINE_DIRECTIONS
_CENTRES = np.stack(np.divmod(np.arange(64), 8)[::-1], axis=1) + 0.5


def find_eyes(photos: list[Photo]) -> None:
    """Real photos come with no camera, so they get the one that the reader would recover."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    locator = onnxruntime.InferenceSession(MODELS / "locator.onnx", options)
    for photo in photos:
        assert photo.corners is not None
        pixels, plane = photo.pixels(), plane_of(photo.corners)
        (maps,) = locator.run(None, {"view": locator_input(pixels, plane @ CLOSE_VIEW_TO_BOARD, CLOSE_VIEW_SIDE)})
        photo.eye = np.array(recover_eye(plane, pixels.shape[1], pixels.shape[0], maps))


def _draw(dice: Dice, weights: Array, count: int) -> list[int]:
    order = np.argsort(dice.arrays.exponential(size=len(weights)) / np.maximum(weights, 1e-12))
    return [int(index) for index in order[:count] if weights[index] > 0]


def _choose_squares(dice: Dice, labels: Array, eye: Array, seen: Array) -> list[int]:
    """Mostly pieces. Of the empty squares, mostly those that have a piece in front of them or behind."""
    occupied = labels > 0
    rays = _CENTRES - eye[:2]
    rays /= np.linalg.norm(rays, axis=1, keepdims=True) + 1e-6
    offsets = _CENTRES[None, occupied] - _CENTRES[:, None]
    along = (offsets * rays[:, None]).sum(axis=-1)
    crowded = ((np.abs(along) < 2.2) & ((offsets**2).sum(axis=-1) - along**2 < 0.4)).any(axis=1)
    pieces = _draw(dice, seen * occupied * np.where(labels % 6 == 1, PAWN_WEIGHT, 1), PIECES_OF_PHOTO)
    return pieces + _draw(dice, seen * ~occupied * np.where(crowded, 4, 1), 1 + len(pieces) // 4)


def crop_samples(photo: Photo, pixels: Array, plane: Array, eye: Array, squares: list[int]) -> list[dict[str, Array]]:
    assert photo.squares is not None
    samples = []
    for square, crop, elevation, view in zip(squares, *cut_crops(pixels, plane, eye, squares), strict=True):
        points = (photo.outlines or {}).get(str(square))
        outline = np.zeros(OUTLINE_DIRECTIONS)
        if points is not None:
            outline = ((project(np.linalg.inv(view), points) - np.array(CROP_SIZE) / 2) @ _DIRECTIONS).max(axis=0)
        samples.append(
            {
                "pixels": crop,
                "elevations": elevation,
                "label": np.array(CLASSES.index(photo.squares[square])),
                "outline": outline / OUTLINE_UNIT,
                "outline_known": np.array(points is not None),
            }
        )
    return samples


def varied_samples(dice: Dice, photo: Photo) -> list[dict[str, Array]]:
    if photo.corners is None or photo.squares is None or photo.eye is None:
        return []
    pixels, plane = recolour(dice, photo.pixels()), plane_of(photo.corners)
    if dice.chance(0.05):
        pixels = cv2.GaussianBlur(pixels, (0, 0), dice.uniform(0.6, 1.3))
    centres = project(plane, _CENTRES)
    seen = ((centres > 0) & (centres < pixels.shape[1::-1])).all(axis=1)
    squares = _choose_squares(dice, np.array([CLASSES.index(sign) for sign in photo.squares]), photo.eye, seen)

    plane = plane @ plane_of(BOARD_CORNERS + dice.arrays.normal(0, dice.scale(0.02, 0.09), (4, 2)))
    eye = photo.eye + dice.arrays.normal(0, dice.scale(0.015, 0.09), 3) * np.linalg.norm(photo.eye - [4, 4, 0])
    eye[2] = max(eye[2], 0.7 * photo.eye[2])
    samples = crop_samples(photo, pixels, plane, eye, squares)
    if dice.chance(0.5):
        for sample in samples:
            sample["pixels"], sample["outline"] = sample["pixels"][..., ::-1], sample["outline"][_MIRRORED_DIRECTIONS]
    return samples
