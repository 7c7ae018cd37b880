"""Crops of a photo for the square classifier to learn from, cut with a camera that is a little wrong."""

import cv2
import numpy as np
import onnxruntime
import torch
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
from models.train.photos import UNKNOWN, Photo, plane_of, recolour
from models.train.squares_network import CLASSES, Look, Squares, first_run
from models.train.squares_variety import reproportioned, with_crushed_shadows

SHARE_OF_PAWNS = 0.8  # half of a game's pieces are pawns, and they are the easiest
# The chances of a second look at an empty square, a pawn, and another piece.
SECOND_LOOKS, SHARE_OF_HEADS = (0.05, 0.1, 0.28), 0.87
SHARE_REPROPORTIONED, SHARE_CRUSHED = 0.55, 0.25
USUAL_HEIGHTS = (1.0, 1.3, 1.45, 1.15, 1.8, 2.1)  # in squares, from pawn to king
_ANGLES = np.arange(OUTLINE_DIRECTIONS) * 2 * np.pi / OUTLINE_DIRECTIONS
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_MIRRORED_DIRECTIONS = (OUTLINE_DIRECTIONS // 2 - np.arange(OUTLINE_DIRECTIONS)) % OUTLINE_DIRECTIONS
_MIDDLE_SQUARE = 27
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


@torch.no_grad()
def find_outlines(photos: list[Photo], network: Squares) -> None:
    """Real photos have no outlines to say where a head is, so they get the network's."""
    for photo in photos:
        assert photo.corners is not None and photo.squares is not None
        squares = [square for square, sign in enumerate(photo.squares) if sign not in f".{UNKNOWN}"]
        if not squares:
            continue
        pixels, rays, views = cut_crops(photo.pixels(), plane_of(photo.corners), photo.eye, squares)
        crops = torch.from_numpy(pixels).contiguous(memory_format=torch.channels_last)
        reaches = network(**first_run(crops, torch.from_numpy(rays), Look.AGAIN))[1].numpy() * OUTLINE_UNIT
        # Of each two neighbouring tangents, the point where they meet.
        meeting = np.linalg.inv(np.stack([_DIRECTIONS.T, np.roll(_DIRECTIONS.T, -1, axis=0)], axis=1))
        points = (meeting @ np.stack([reaches, np.roll(reaches, -1, axis=1)], axis=2)[..., None])[..., 0]
        photo.outlines = {
            str(square): project(view, outline + np.array(CROP_SIZE) / 2)
            for square, view, outline in zip(squares, views, points, strict=True)
        }


def _draw(dice: Dice, weights: Array, count: int) -> list[int]:
    order = np.argsort(dice.arrays.exponential(size=len(weights)) / np.maximum(weights, 1e-12))
    return [int(index) for index in order[:count] if weights[index] > 0]


def _choose_squares(dice: Dice, labels: Array, eye: Array, seen: Array) -> list[int]:
    """Nearly all the pieces. Of the empty squares, mostly those that a piece covers or stands near."""
    occupied = labels > 0
    rays = _CENTRES - eye[:2]
    distances = np.linalg.norm(rays, axis=1, keepdims=True) + 1e-6
    offsets = _CENTRES[None, occupied] - _CENTRES[:, None]
    along = (offsets * (rays / distances)[:, None]).sum(axis=-1)
    in_line = (offsets**2).sum(axis=-1) - along**2 < 0.35
    heights = np.array(USUAL_HEIGHTS)[(labels[occupied] - 1) % 6]
    covered = (in_line & (along < 0) & (-(along + 0.3) * eye[2] / distances < heights)).any(axis=1)
    near = (in_line & (np.abs(along) < 2.2)).any(axis=1)
    kept = dice.arrays.random(64) < np.where(labels % 6 == 1, SHARE_OF_PAWNS, 1)
    pieces = np.flatnonzero(seen & occupied & kept).tolist()
    squares = pieces + _draw(dice, seen * ~occupied * (1 + near + 8 * covered), 2 + len(pieces) // 4)
    return dice.sample(squares, len(squares))


def crop_samples(photo: Photo, pixels: Array, plane: Array, eye: Array, squares: list[int]) -> dict[str, Array]:
    assert photo.squares is not None
    crops, rays, views = cut_crops(pixels, plane, eye, squares)
    outlines, known = np.zeros((len(squares), OUTLINE_DIRECTIONS)), np.zeros(len(squares))
    for index, (square, view) in enumerate(zip(squares, views, strict=True)):
        if (points := (photo.outlines or {}).get(str(square))) is not None:
            in_crop = project(np.linalg.inv(view), points) - np.array(CROP_SIZE) / 2
            outlines[index], known[index] = (in_crop @ _DIRECTIONS).max(axis=0) / OUTLINE_UNIT, 1
    labels = np.array([CLASSES.index(photo.squares[square]) for square in squares], int)
    looks = np.full(len(squares), Look.FULL)
    return {"pixels": crops, "rays": rays, "label": labels, "outline": outlines, "outline_known": known, "look": looks}


def _with_second_looks(
    dice: Dice, samples: dict[str, Array], pixels: Array, plane: Array, eye: Array, squares: list[int]
) -> dict[str, Array]:
    labels, outlines = samples["label"], samples["outline"][samples["label"] > 0]
    chances = np.array(SECOND_LOOKS)[(labels > 0).astype(int) + ((labels > 0) & (labels % 6 != 1))]
    chosen = np.flatnonzero(dice.arrays.random(len(labels)) < chances)
    if len(chosen) == 0 or len(outlines) == 0:
        return samples
    again = {name: values[chosen] for name, values in samples.items()}
    again["look"] = np.where(dice.arrays.random(len(chosen)) < SHARE_OF_HEADS, Look.HEAD, Look.AGAIN)
    again["outline_known"][:] = 0
    # An empty square may be taken for a piece, whose head is then sought.
    sought = np.where(again["label"][:, None] > 0, again["outline"], dice.arrays.choice(outlines, len(chosen)))
    sought = sought + dice.arrays.normal(0, 0.07, sought.shape)
    heads = [outline if look == Look.HEAD else None for outline, look in zip(sought, again["look"], strict=True)]
    again["pixels"] = cut_crops(pixels, plane, eye, [squares[index] for index in chosen], heads)[0]
    return {name: np.concatenate([values, again[name]]) for name, values in samples.items()}


def varied_samples(dice: Dice, photo: Photo) -> dict[str, Array]:
    assert photo.corners is not None and photo.squares is not None and photo.eye is not None
    pixels, plane = recolour(dice, photo.pixels()), plane_of(photo.corners)
    if dice.chance(0.05):
        pixels = cv2.GaussianBlur(pixels, (0, 0), dice.uniform(0.6, 1.3))
    centres = project(plane, _CENTRES)
    seen = ((centres > 0) & (centres < pixels.shape[1::-1])).all(axis=1)
    labels = np.array([CLASSES.find(sign) for sign in photo.squares])
    squares = _choose_squares(dice, np.maximum(labels, 0), photo.eye, seen & (labels >= 0))

    plane = plane @ plane_of(BOARD_CORNERS + dice.arrays.normal(0, dice.scale(0.015, 0.09), (4, 2)))
    eye_error = dice.scale(0.012, 0.08) if dice.chance(0.96) else 0.18
    eye = photo.eye + dice.arrays.normal(0, eye_error, 3) * np.linalg.norm(photo.eye - [4, 4, 0])
    eye[2] = max(eye[2], 0.7 * photo.eye[2])
    samples = _with_second_looks(dice, crop_samples(photo, pixels, plane, eye, squares), pixels, plane, eye, squares)
    if squares and dice.chance(SHARE_REPROPORTIONED):
        view = cut_crops(pixels, plane, eye, [_MIDDLE_SQUARE])[2][0]
        foot = project(np.linalg.inv(view) @ plane, _CENTRES[[_MIDDLE_SQUARE]])[0] - 0.5
        samples["pixels"] = reproportioned(dice, samples["pixels"], samples["label"], foot)
        samples["outline_known"][:] = 0
    if squares and dice.chance(SHARE_CRUSHED):
        samples["pixels"] = with_crushed_shadows(dice, samples["pixels"])
    for index in np.flatnonzero(dice.arrays.random(len(samples["label"])) < 0.5):
        samples["pixels"][index] = cv2.flip(samples["pixels"][index].reshape(-1, CROP_SIZE[0]), 1).reshape(
            3, -1, CROP_SIZE[0]
        )
        samples["outline"][index] = samples["outline"][index, _MIRRORED_DIRECTIONS]
    return samples
