"""White figures that no artist drew: the outlines of turned sets, and pawns after those of printers' fonts."""

from functools import cache

import cv2
import numpy as np

from models.arrays import Array
from models.render.dice import Dice
from models.render.sets import invent_set

SIDE = 96
KINDS = "PNBRQK"
FLOOR = 0.92  # where a figure stands, as a share of the square


def depth(cover: Array) -> Array:
    return np.asarray(cv2.distanceTransform((cover > 0.5).astype(np.uint8), cv2.DIST_L2, 3))


def toned(tone: Array, cover: Array) -> Array:
    """RGBA from 0 to 1, with the colours premultiplied, as all figures are until they are finished."""
    return np.dstack([tone * cover] * 3 + [cover]).astype(np.float32)


def _inked(mask: Array, pen: float, least_step: float) -> Array:
    """A line goes round the figure, and across it wherever its width changes by a step."""
    cover = cv2.resize(mask, (SIDE, SIDE), interpolation=cv2.INTER_AREA) / 255
    tone = np.clip(depth(cover) - pen, 0, 1)
    tone[np.abs(np.gradient(cover.sum(axis=1))) > least_step] = 0
    return toned(tone, cover)


@cache
def turned_outlines(seed: int) -> dict[str, Array]:
    """Squat and large in the head, as icons are."""
    dice = Dice(3 * 10**9 + seed)
    shapes, figures = invent_set(dice, held_out=False), {}
    pen, lift, width, step = dice.uniform(1.5, 4), dice.uniform(1, 1.6), dice.uniform(0.55, 0.8), dice.uniform(1.5, 9)
    fat = dice.uniform(0.1, 0.7)
    for kind in KINDS:
        shape = shapes[kind.lower()]
        level = np.clip(shape.vertices[:, 2] / shape.height, 0, 1)
        across = shape.vertices[:, 1] * (1 + fat * level)
        across = across / np.abs(across).max() * width * (0.82 if kind == "P" else 1)
        up = level**lift * 0.84 * (shape.height / shapes["k"].height) ** 0.35
        mask = np.zeros((2 * SIDE, 2 * SIDE), np.uint8)
        points = (np.column_stack([0.5 + across / 2, FLOOR - up]) * 2 * SIDE).astype(np.int32)
        cv2.polylines(mask, list(points[shape.faces]), True, 255, 3)
        cv2.drawContours(mask, cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], -1, 255, -1)
        figures[kind] = _inked(mask, pen, SIDE if kind == "N" else step)
    return figures


def invent_pawn(dice: Dice) -> Array:
    """A head, a collar or a belly that may be far wider than it, a stem and a foot."""
    rows = np.linspace(0, 1, 2 * SIDE)
    floor = FLOOR - dice.uniform(0, 0.08)
    top = floor - dice.uniform(0.62, 0.78)

    def bulge(middle: float, reach: float, radius: float, roundness: float) -> Array:
        return np.asarray(radius * np.clip(1 - np.abs((rows - middle) / reach) ** roundness, 0, 1) ** (1 / roundness))

    head, collar = dice.uniform(0.055, 0.125), dice.scale(0.025, 0.13)
    neck = top + 2 * head + collar * dice.uniform(0.3, 1)
    sole, foot, stem = floor - dice.uniform(0.03, 0.12), dice.uniform(0.2, 0.33), dice.uniform(0.045, 0.1)
    flare = np.clip((rows - neck) / (sole - neck), 0, 1) ** dice.scale(0.9, 5)
    parts = [
        bulge(top + head, head * dice.uniform(1, 1.3), head, dice.uniform(1.1, 2.3)),
        bulge(neck, collar, dice.uniform(0.12, 0.25), dice.uniform(1, 3)) * (rows < neck + collar * dice.uniform(0, 2)),
        bulge(dice.uniform(neck, sole), dice.uniform(0.03, 0.1), dice.uniform(0.1, 0.18) * dice.chance(0.25), 2),
        (stem + (foot * dice.uniform(0.6, 1) - stem) * flare) * (rows > top + head),
        foot * (rows > sole),
    ]
    mask = np.abs(rows - 0.5) < (np.max(parts, axis=0) * (rows < floor))[:, None]
    return _inked(mask.astype(np.uint8) * 255, dice.uniform(2, 4.5), dice.choice([SIDE, dice.uniform(3, 9)]))
