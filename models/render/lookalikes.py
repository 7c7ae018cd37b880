"""Heads that pass for another piece's: kings with no cross, queens with a ball or a spike, bishops with no cut."""

from collections.abc import Callable

import numpy as np

from models.render.bodies import bead
from models.render.dice import Dice
from models.render.heads import coronet, cup, egg, topped
from models.render.shape import Shape, ball, block, lathe


def _dome(radius: float, level: float, rise: float) -> Shape:
    return lathe([(radius * np.cos(angle), level + rise * np.sin(angle)) for angle in (0, 0.5, 1, 1.4)])


def _knob(dice: Dice, size: float) -> Shape:
    """A ball or a button, on a washer or not."""
    knob = ball(size).scaled((1, 1, dice.uniform(0.55, 1.1)))
    if dice.chance(0.5):
        return knob
    washer = lathe(bead(size, size * dice.uniform(1.3, 1.9), 0, 0.6 * size), 12)
    return washer + knob.moved((0, 0, 1.1 * size))


def king(dice: Dice, radius: float) -> Shape:
    rim, height = radius * dice.uniform(0.55, 0.82), radius * dice.uniform(0.55, 1.1)
    lip = radius * dice.uniform(0.03, 0.2)
    head = lathe([*cup(dice, 0.36 * radius, rim, height), (rim, height + lip), (0.85 * rim, height + lip + 0.005)])
    head += _dome(rim * dice.uniform(0.45, 0.9), height + lip, rim * dice.uniform(0.08, 0.45))
    width, length = radius * dice.uniform(0.25, 0.45), radius * dice.uniform(0.45, 1)
    finials = {
        "knob": _knob(dice, radius * dice.uniform(0.14, 0.3)),
        "plug": lathe([(0.6 * width, 0), (width, 0.35 * length), (width, 0.8 * length), (0.6 * width, length)], 10),
        "slab": block(2 * width, width * dice.uniform(0.6, 1.3), length),
        "stump": block(0.6 * width, 0.5 * width, 0.25 * length),  # of a cross that has broken off
    }
    return topped(head, finials[dice.weighted({"knob": 5, "plug": 2.5, "slab": 1.5, "stump": 1})], 0.03 * radius)


def queen(dice: Dice, radius: float) -> Shape:
    style = dice.weighted({"spike": 3, "small": 2.5, "open": 1.5, "smooth": 2, "blunt": 2})
    rim = radius * (dice.uniform(0.38, 0.54) if style == "small" else dice.uniform(0.52, 0.8))
    height = radius * dice.uniform(0.5, 1.05)
    bowl = cup(dice, 0.32 * radius, rim, height)
    crown = lathe(bowl) if style == "smooth" else coronet(dice, bowl, dice.uniform(0.35, 1))
    if style == "open":
        return crown + topped(_dome(0.7 * rim, 0.7 * height, 0.25 * rim), ball(0.1 * radius), 0.03 * radius)
    dome = _dome(rim * dice.uniform(0.65, 0.92), 0.85 * height, rim * dice.uniform(0.4, 0.95))
    spike = lathe(egg(radius * dice.uniform(0.1, 0.22), radius * dice.uniform(0.35, 0.7), dice.uniform(0.5, 1.2)), 8)
    return crown + topped(dome, spike if style == "spike" else ball(radius * dice.uniform(0.14, 0.36)), 0.04 * radius)


def bishop(dice: Dice, radius: float) -> Shape:
    width = radius * dice.uniform(0.45, 0.72)
    head = lathe(egg(width, width * dice.uniform(1.3, 2.5), dice.uniform(0.65, 1.3)))
    if dice.chance(0.3):
        head += lathe(bead(0.8 * width, 1.12 * width, 0.3 * head.height, 0.45 * head.height))
    return topped(head, _knob(dice, radius * dice.uniform(0.13, 0.27)), 0.07 * radius)


def pawn(dice: Dice, radius: float) -> Shape:
    size = radius * dice.uniform(0.36, 0.7)
    head = lathe(egg(size, size * dice.uniform(1.5, 2.5), dice.uniform(0.7, 1.2)))
    return head + lathe(bead(0.4 * radius, radius * dice.uniform(0.5, 0.88), -0.12 * radius, 0.08 * radius))


# With the chance that a set has it, and the piece's height as a share of the king's.
HEADS: dict[str, tuple[Callable[[Dice, float], Shape], float, tuple[float, float]]] = {
    "k": (king, 0.65, (0.97, 1.03)),
    "q": (queen, 0.8, (0.82, 0.93)),
    "b": (bishop, 0.45, (0.64, 0.78)),
    "p": (pawn, 0.45, (0.44, 0.58)),
}
