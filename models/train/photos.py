"""Labelled pictures to train on, rendered and real."""

import json
import time
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np

from models.arrays import BOARD_CORNERS, Array
from models.paths import DATA, MODELS, RENDERS
from models.render.dice import Dice
from models.render.positions import squares_of

UNKNOWN = "?"  # a square that has no label


@dataclass
class Photo:
    path: Path
    corners: Array | None  # clockwise in the picture; None where there is no board
    squares: str | None = None  # from the first corner, along the rows
    eye: Array | None = None
    outlines: dict[str, Array] | None = None
    is_diagram: bool = False
    other_corners: list[Array] = field(default_factory=list)  # of further boards

    def pixels(self) -> Array:
        return np.asarray(cv2.imread(str(self.path), cv2.IMREAD_COLOR_RGB))


def plane_of(corners: Array) -> Array:
    return np.asarray(cv2.getPerspectiveTransform(BOARD_CORNERS, corners.astype(np.float32)))


def rendered_paths(split: str) -> list[Path]:
    paths = sorted((RENDERS / split).glob("*.json"))
    if not paths:
        raise SystemExit(f"No scenes in {RENDERS / split}. docs/training.md says how to make some.")
    return paths


def rendered_photo(path: Path) -> Photo:
    labels = json.loads(path.read_text())
    if not labels:
        return Photo(path.with_suffix(".jpg"), None)
    outlines = {square: np.array(points) for square, points in labels["outlines"].items()}
    return Photo(
        path.with_suffix(".jpg"), np.array(labels["corners"]), labels["squares"], np.array(labels["eye"]), outlines
    )


@lru_cache(maxsize=2)
def _listed(split: str, _minute: float) -> list[Path]:
    return rendered_paths(split)


def any_path(dice: Dice, split: str) -> Path:
    """The folder is listed anew each minute, so that a render can run beside the training."""
    return dice.choice(_listed(split, time.monotonic() // 60))


def any_render(dice: Dice) -> Photo:
    return rendered_photo(any_path(dice, "train"))


def loose_plane(dice: Dice, corners: Array, turns: int = 0) -> Array:
    """As the locator might give it, starting from another corner."""
    misses = dice.arrays.normal(0, dice.scale(0.008, 0.06), (4, 2))
    return np.asarray(plane_of(np.roll(corners, -turns, axis=0)) @ plane_of(BOARD_CORNERS + misses))


def _real_photo(folder: Path, line: str) -> Photo:
    row = json.loads(line)
    squares = squares_of(row["fen"]) if "fen" in row else None
    if "corners" not in row:
        points = np.array(row["corners_unordered"])
        x, y = (points - points.mean(axis=0)).T
        return Photo(folder / row["file"], points[np.argsort(np.arctan2(y, x))], squares)
    corners = np.array([row["corners"][name] for name in ("a8", "h8", "h1", "a1")])
    if squares and cv2.contourArea(corners.astype(np.float32), oriented=True) < 0:
        corners = corners[[1, 0, 3, 2]]
        squares = "".join(squares[start : start + 8][::-1] for start in range(0, 64, 8))
    return Photo(folder / row["file"], corners, squares)


def real_photos() -> dict[str, list[Photo]]:
    """By source."""
    return {
        labels.parent.name: [_real_photo(labels.parent, line) for line in labels.read_text().splitlines()]
        for labels in sorted((DATA / "boards/train").glob("*/labels.jsonl"))
    }


def model_labelled_photos() -> dict[str, list[Photo]]:
    """Those of boards/more by source, as `npm run label` left them."""
    sources: dict[str, list[Photo]] = {}
    for row in map(json.loads, (MODELS / "train/more.jsonl").read_text().splitlines()):
        path = DATA / "boards/more" / row["file"]
        sources.setdefault(path.parent.name, []).append(Photo(path, np.array(row["corners"]), row["squares"]))
    return sources


def recolour(dice: Dice, pixels: Array) -> Array:
    """Another white balance, hue, saturation and tone curve."""
    hue = dice.gauss(0, 0.12) if dice.chance(0.9) else dice.angle()
    saturation = dice.scale(0.6, 1.4) if dice.chance(0.95) else 0
    grey = np.tile([0.3, 0.59, 0.11], (3, 1))
    mix = grey + saturation * cv2.Rodrigues(np.full(3, hue / 3**0.5))[0] @ (np.eye(3) - grey)
    gains = np.exp(np.array([1, 0, -1]) * dice.gauss(0, 0.07) + dice.arrays.normal(0, 0.02, 3)) * dice.scale(0.75, 1.25)
    curve = 255 * np.linspace(0, 1, 256) ** dice.scale(0.7, 1.5)
    return np.asarray(cv2.LUT(cv2.transform(pixels, gains[:, None] * mix), curve.round().astype(np.uint8)))
