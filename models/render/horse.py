"""A knight's head and neck, swept along a bent spine. It faces +y, stands on z = 0, and is about 1 high."""

import numpy as np

from models.render.dice import Dice
from models.render.shape import Shape, ball, lathe, skin

# Sections from the shoulders to the nose: the throat's y and z, the mane's y and z, and half the thickness.
SECTIONS = np.array(
    [
        [0.27, 0.00, -0.29, 0.00, 0.19],
        [0.33, 0.13, -0.31, 0.15, 0.20],
        [0.27, 0.28, -0.35, 0.36, 0.18],
        [0.13, 0.42, -0.34, 0.60, 0.15],
        [0.04, 0.53, -0.23, 0.81, 0.14],
        [0.06, 0.56, -0.03, 0.93, 0.14],
        [0.14, 0.53, 0.15, 0.88, 0.145],
        [0.25, 0.53, 0.29, 0.77, 0.11],
        [0.33, 0.47, 0.42, 0.67, 0.09],
        [0.40, 0.45, 0.48, 0.59, 0.085],
    ]
)
FIRST_OF_HEAD = 6


def _sweep(sections: np.ndarray, squareness: float) -> Shape:
    angles = np.arange(12) * np.pi / 6 + np.pi / 12
    across, along = (np.sign(wave) * np.abs(wave) ** squareness for wave in (np.sin(angles), np.cos(angles)))
    middle = (sections[:, None, 0:2] + sections[:, None, 2:4]) / 2
    side_view = middle + (sections[:, None, 0:2] - middle) * along[:, None]
    rings = np.concatenate([(sections[:, 4:] * across)[..., None], side_view], axis=-1)
    return skin(np.concatenate([rings, np.broadcast_to(rings[-1].mean(0), rings[-1:].shape)]))


def horse(dice: Dice) -> Shape:
    sections = SECTIONS + dice.arrays.normal(0, 0.016, SECTIONS.shape) * [1, 1, 1, 1, 0.4]
    sections[0, [1, 3]] = 0
    nod, poll = dice.uniform(-0.5, 0.35), np.array([0.04, 0.72])
    turn = np.array([[np.cos(nod), np.sin(nod)], [-np.sin(nod), np.cos(nod)]]) * dice.uniform(0.85, 1.15)
    sections[FIRST_OF_HEAD:, :4] = ((sections[FIRST_OF_HEAD:, :4].reshape(-1, 2) - poll) @ turn + poll).reshape(-1, 4)
    slab = dice.chance(0.25)
    sections[:, 4] = dice.uniform(0.09, 0.16) if slab else sections[:, 4] * dice.uniform(0.8, 1.25)
    # Chaikin's corner cutting rounds the outline.
    cut = np.stack([0.75 * sections[:-1] + 0.25 * sections[1:], 0.25 * sections[:-1] + 0.75 * sections[1:]], axis=1)
    smooth = np.concatenate([sections[:1], cut.reshape(-1, 5), sections[-1:]])
    shape = _sweep(smooth, 0.25 if slab else dice.uniform(0.55, 1))
    if dice.chance(0.75):
        mane = smooth[1:12].copy()
        ridges = dice.uniform(0.08, 0.2) + dice.uniform(0, 0.08) * (np.arange(len(mane)) % 2)
        mane[:, 2:4] += (mane[:, 2:4] - mane[:, 0:2]) * ridges[:, None]
        mane[:, 4] = dice.uniform(0.03, 0.07)
        shape += _sweep(mane, 0.4)
    ear = lathe([(0.06, -0.06), (0.05, 0.04), (0.01, dice.uniform(0.08, 0.17))], 6).turned(
        (dice.uniform(-0.7, 0.2), 0, 0)
    )
    for side in (-1, 1):
        shape += ear.moved((0.07 * side, sections[5, 2] + 0.04, sections[5, 3] - 0.02))
        eye = 0.7 * sections[6, 2:4] + 0.3 * sections[6, 0:2]
        shape += ball(0.035, 6).moved((0.85 * side * sections[6, 4], *eye))
    return shape
