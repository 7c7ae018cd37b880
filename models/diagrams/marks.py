"""What sites, players and commentators draw on a diagram."""

import cv2
import numpy as np

from models.arrays import Array
from models.diagrams.canvas import lay, lay_centred
from models.diagrams.lettering import any_type
from models.render import materials
from models.render.dice import Dice

USUAL_COLOURS = ((155, 199, 0), (255, 255, 50), (235, 97, 80), (20, 120, 30), (255, 170, 0), (0, 60, 160))
CURSORS = (
    [(0, 0), (0, 16), (4, 12), (7, 19), (9, 18), (7, 11), (12, 11)],
    [(5, 0), (8, 0), (8, 6), (16, 8), (15, 18), (6, 18), (0, 10), (2, 8), (5, 11)],
)


def _colour(dice: Dice) -> Array:
    return np.array(dice.choice(USUAL_COLOURS)) if dice.chance(0.7) else materials.any_colour(dice, (0.3, 1), (0.4, 1))


def _spot(dice: Dice, pitch: int, kind: str) -> Array:
    across = np.abs(np.linspace(-1, 1, pitch))
    radius = np.hypot(across, across[:, None])
    shape = {
        "fill": np.ones((pitch, pitch)),
        "frame": np.maximum(across, across[:, None]) > dice.uniform(0.8, 0.93),
        "dot": radius < dice.uniform(0.2, 0.4),
        "ring": np.abs(radius - 0.9) < dice.uniform(0.05, 0.1),
        "corners": radius > 1.12,
        "glow": np.clip(1.5 * (1.1 - radius), 0, 1),
    }[kind]
    return np.asarray(np.asarray(shape, float) * 255 * dice.uniform(0.3, 0.7 if kind == "fill" else 1))


def highlight(dice: Dice, board: Array, centres: Array, pitch: int) -> None:
    """Beneath the pieces."""
    for _ in range(dice.choice([0, 1, 1, 2, 3])):
        kind = dice.weighted({"fill": 8, "frame": 2, "dot": 2, "ring": 1, "corners": 0.5, "glow": 1})
        colour = np.zeros(3) if kind == "dot" and dice.chance(0.5) else _colour(dice)
        cover = _spot(dice, pitch, kind)
        for square in dice.sample(range(64), dice.randint(1, 8) if kind == "dot" else 2):
            lay_centred(board, colour, cover, *centres[square])


def highlight_move(dice: Dice, board: Array, centres: Array, pitch: int) -> None:
    """`centres` are those of the move's squares."""
    colour, cover = _colour(dice), _spot(dice, pitch, dice.weighted({"fill": 8, "frame": 2}))
    for centre in centres:
        lay_centred(board, colour, cover, *centre)


def _arrow(dice: Dice, board: Array, start: Array, end: Array, pitch: int, thin: bool) -> None:
    along = (end - start) / np.linalg.norm(end - start)
    width = pitch * (dice.uniform(0.02, 0.05) if thin else dice.uniform(0.04, 0.13))
    aside, neck = np.array([-along[1], along[0]]) * width, end - along * (2.5 * width + 0.15 * pitch)
    start = start + along * pitch * dice.choice([0, 0.35])
    points = np.array(
        [start + aside, neck + aside, neck + 2.6 * aside, end, neck - 2.6 * aside, neck - aside, start - aside]
    )
    corner = points.min(axis=0)
    cover = np.zeros(np.ptp(points, axis=0).astype(int)[::-1] + 2, np.uint8)
    cv2.fillPoly(cover, [(points - corner).astype(np.int32)], 255 if thin else dice.randint(90, 215), cv2.LINE_AA)
    lay(board, np.zeros(3) if thin else _colour(dice), cover, *corner)


def annotate(dice: Dice, board: Array, centres: Array, pitch: int, printed: bool) -> None:
    """Above the pieces."""
    for _ in range(dice.choice([1, 2, 4]) if dice.chance(0.06 if printed else 0.25) else 0):
        start, end = dice.sample(range(64), 2)
        _arrow(dice, board, centres[start], centres[end], pitch, printed)
    if dice.chance(0.08):
        sign = any_type(dice, 0.4 * pitch).mask(dice.choice("x*+o"))
        for square in dice.sample(range(64), 3):
            lay_centred(board, np.zeros(3) if printed else _colour(dice), sign, *centres[square])
    if not printed and dice.chance(0.12):
        badge = dice.choice(centres) + np.array([0.42, -0.42]) * pitch
        cv2.circle(board, badge.astype(int).tolist(), round(0.2 * pitch), _colour(dice).tolist(), -1, cv2.LINE_AA)
        lay_centred(board, (255,) * 3, any_type(dice, 0.2 * pitch).mask(dice.choice(["!", "?", "!!", "?!"])), *badge)
    if not printed and dice.chance(0.25):
        cursor = np.array(dice.choice(CURSORS)) * pitch * dice.uniform(0.012, 0.035) + dice.choice(centres)
        outline, shade = [(cursor + dice.arrays.uniform(-0.4, 0.3, 2) * pitch).astype(np.int32)], dice.choice([0, 255])
        cv2.fillPoly(board, outline, (shade,) * 3, cv2.LINE_AA)
        cv2.polylines(board, outline, True, (255 - shade,) * 3, 1, cv2.LINE_AA)
