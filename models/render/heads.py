"""The tops that tell turned pieces apart. Each stands on z = 0, and is sized by the piece's base radius."""

import numpy as np

from models.render.bodies import bead
from models.render.dice import Dice
from models.render.shape import Part, Profile, Shape, ball, block, lathe, revolve, skin


def egg(radius: float, height: float, point: float) -> Profile:
    """Widest below its middle, and the more pointed the smaller `point` is."""
    return [(radius * np.sin(np.pi * t**point) ** 0.75, height * t) for t in np.linspace(0.04, 0.985, 10)]


def cup(dice: Dice, bottom: float, top: float, height: float) -> Profile:
    curve = dice.uniform(0.8, 2.2)
    return [(bottom + (top - bottom) * t**curve, height * t) for t in np.linspace(0, 1, 5)]


def topped(head: Shape, finial: Shape, sink: float) -> Shape:
    return head + finial.painted(Part.ACCENT).moved((0, 0, head.height - finial.vertices[:, 2].min() - sink))


def pawn(dice: Dice, radius: float, staunton: bool) -> Shape:
    size = radius * (dice.uniform(0.5, 0.64) if staunton else dice.uniform(0.42, 0.66))
    if not staunton and dice.chance(0.15):
        return lathe(egg(size, 2.1 * size, 0.8))
    squash = dice.uniform(0.88, 1.08)
    return ball(size, 16).scaled((1, 1, squash)).moved((0, 0, 0.85 * size * squash))


def bishop(dice: Dice, radius: float, staunton: bool) -> Shape:
    style = "mitre" if staunton else dice.weighted({"mitre": 2, "onion": 3, "spire": 2, "cap": 2})
    width = radius * dice.uniform(0.46, 0.62)
    tip = ball(radius * dice.uniform(0.12, 0.22), 8).scaled((1, 1, dice.uniform(0.7, 1.1)))
    if style == "spire":
        head = lathe([*bead(0.6 * width, width, 0, 0.35 * width), (0.15 * width, width * dice.uniform(1.4, 2.6))])
    elif style == "cap":
        head = lathe([*bead(0.55 * width, 0.9 * width, 0, width * dice.uniform(0.4, 0.8)), (0.3 * width, 0.9 * width)])
        tip = lathe(egg(width * dice.uniform(0.3, 0.55), width * dice.uniform(0.7, 1.3), 0.7), 10)
    else:
        head = lathe(egg(width, width * dice.uniform(2.2, 3.2), dice.uniform(0.6, 0.85)))
    if style == "mitre" and dice.chance(0.9):
        slant = dice.uniform(0.45, 0.95)
        normal = np.array([np.cos(slant), 0, np.sin(slant)])
        cut = np.array([0.2 * width, 0, 0.55 * head.height])
        reach, gap = 0.4 * width, width * dice.uniform(0.07, 0.15)
        # Little light comes back out of a narrow cut.
        depths = head.scaled((0.92, 0.92, 0.94)).moved((0, 0, 0.02 * head.height)).painted(Part.HOLLOW)
        head = (
            head.clipped(normal, cut - reach * normal, reach - gap)
            + head.clipped(-normal, cut + reach * normal, reach - gap)
            + head.clipped(np.array([0, 0, 1]), np.array([0, 0, 0.2 * head.height]), 0.22 * head.height)
        )
        if gap < 0.1 * width:
            head += depths
        return head + tip.painted(Part.ACCENT).moved((0, 0, cut[2] / 0.55 + 0.04 * radius))
    return topped(head, tip, 0.08 * radius) if dice.chance(0.85) else head


def rook(dice: Dice, radius: float, staunton: bool) -> Shape:
    outer = radius * dice.uniform(0.68, 0.88)
    height = radius * dice.uniform(0.5, 0.9)
    foot = outer * dice.uniform(0.82, 1.02)
    inner = outer * dice.uniform(0.58, 0.78)
    floor = height * dice.uniform(0.45, 0.7)
    ring = bead(0.75 * foot, foot * dice.uniform(0.88, 1.06), 0, 0.22 * height)
    wall = [*ring, (foot, 0.24 * height), (outer, floor)]
    if not staunton and dice.chance(0.45):
        return lathe([*wall, (outer, height), (inner, height), (0.92 * inner, height * dice.uniform(0.6, 0.97))])
    count = dice.choice([4, 4, 5, 6, 6, 6, 8])
    half = np.pi / count * dice.uniform(0.6, 0.82)
    section = np.array([(inner, floor), (outer, floor), (outer, height), (inner, height)])
    angles = np.array([-half, -half, -half / 3, half / 3, half, half])[:, None]
    sections = np.stack([section.mean(0) + 0 * section, *[section] * 4, section.mean(0) + 0 * section])
    merlon = skin(
        np.stack([sections[..., 0] * np.cos(angles), sections[..., 0] * np.sin(angles), sections[..., 1]], -1)
    )
    return lathe([*wall, (inner, floor), (inner, 0.85 * floor)]) + merlon.around(count)


def coronet(dice: Dice, bowl: Profile, sharpness: float = 1) -> Shape:
    """A `cup` with points round its rim."""
    rim, height = bowl[-1]
    points = dice.choice([6, 8, 8, 8, 9, 10, 12])
    angles = np.arange(points * 4) * np.pi / (points * 2)
    spike = np.tile([1, 0.25, 0, 0.25], points) * dice.uniform(0.4, 1.2) * sharpness
    profile = np.array([*bowl, (0.85 * rim, height), (0.6 * rim, 0.8 * height)])
    share = np.array([0, 0, 0, 0.3, 1, 0.7, 0])[:, None] * (spike - 0.4)
    return revolve(profile[:, :1] + 0.2 * rim * share, profile[:, 1:] + 0.3 * height * share, angles)


def queen(dice: Dice, radius: float, staunton: bool) -> Shape:
    style = "coronet" if staunton else dice.weighted({"coronet": 3, "pearls": 3, "bowl": 2.5, "orb": 1})
    rim = radius * dice.uniform(0.54, 0.76)
    height = radius * dice.uniform(0.65, 1.05)
    orb = ball(radius * dice.scale(0.11, 0.3))
    bowl = cup(dice, 0.34 * radius, rim, height)
    if style == "orb":
        return topped(lathe(egg(0.9 * rim, 1.5 * rim, 1.1)), orb, 0.05 * radius)
    dome = lathe(
        [(0.7 * rim * np.cos(t), 0.8 * height + rim * dice.uniform(0.5, 0.6) * np.sin(t)) for t in (0, 0.5, 1, 1.4)]
    )
    if style == "bowl":
        return topped(lathe([*bowl, (0.9 * rim, 1.1 * height)]) + dome, orb, 0.04 * radius)
    if style == "pearls":
        size = radius * dice.uniform(0.1, 0.25)
        reach = rim * dice.uniform(0.9, 1.45)
        length = float(np.hypot(reach, height))
        ray = lathe([(0.25 * radius, 0), (0.17 * radius, 0.5 * length), (0.05 * radius, length)], 6)
        ray = (ray + ball(size, 8).painted(Part.ACCENT).moved((0, 0, length))).turned((0, np.arctan2(reach, height), 0))
        centre = lathe(cup(dice, 0.34 * radius, 0.6 * rim, 0.7 * height))
        crown = centre + ray.around(dice.randint(5, 8))
        return crown + orb.painted(Part.ACCENT).moved((0, 0, 0.85 * height)) if dice.chance(0.5) else crown
    return coronet(dice, bowl) + topped(dome, orb, 0.03 * radius)


def _cross(dice: Dice, radius: float) -> Shape:
    height = radius * dice.uniform(0.55, 0.95)
    span = height * dice.uniform(0.65, 1.0)
    bar = height * dice.uniform(0.2, 0.34)
    depth = radius * dice.uniform(0.13, 0.24)
    if dice.chance(0.5):
        return block(bar, depth, height) + block(span, depth, bar).moved((0, 0, height * dice.uniform(0.4, 0.52)))
    arm = lathe([(0.45 * bar, 0), (bar * dice.uniform(0.8, 1.3), height / 2)], 4).scaled((1, depth / bar, 1))
    arms = sum((arm.turned((0, quarter * np.pi / 2, 0)) for quarter in (1, 2, 3)), arm)
    return arms.scaled((span / height, 1, 1)).moved((0, 0, height / 2))


def king(dice: Dice, radius: float, staunton: bool) -> Shape:
    style = "cup" if staunton else dice.weighted({"cup": 4, "bulb": 2, "arches": 2})
    rim = radius * dice.uniform(0.5, 0.7)
    height = radius * dice.uniform(0.6, 1.0)
    if style == "cup":
        rise = rim * dice.uniform(0.15, 0.45)
        lid = [(0.94 * rim, height + 0.3 * rise), (0.65 * rim, height + 0.8 * rise)]
        head = lathe(
            [
                *cup(dice, 0.34 * radius, rim, height),
                *lid,
                *bead(0.25 * rim, 0.42 * rim, height + rise, height + rise + 0.16 * rim),
            ]
        )
    elif style == "bulb":
        head = lathe(egg(1.1 * rim, 1.5 * height, dice.uniform(0.9, 1.8)))
    else:
        rib = lathe(egg(1.25 * rim, height * dice.uniform(1.5, 2.3), dice.uniform(1.2, 2)), 8).scaled(
            (1, dice.uniform(0.2, 0.4), 1)
        )
        head = rib + rib.turned((0, 0, np.pi / 2))
    finial = dice.weighted({"cross": 20, "spike": 1} if staunton else {"cross": 5, "spike": 3, "blade": 1.5})
    if finial == "cross":
        return topped(head, _cross(dice, radius), 0.04 * radius)
    spike = lathe(egg(radius * dice.uniform(0.15, 0.3), radius * dice.uniform(0.5, 0.9), dice.uniform(0.6, 1.3)), 8)
    return topped(head, spike.scaled((1.3, 0.4, 1)) if finial == "blade" else spike, 0.06 * radius)
