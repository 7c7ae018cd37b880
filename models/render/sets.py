"""The six shapes of a chess set, in squares: turned on the lathe, taken from the meshes, or mixed."""

from dataclasses import replace

import numpy as np

from models.render import assets, heads, lookalikes
from models.render.bodies import Turning
from models.render.dice import Dice
from models.render.horse import horse
from models.render.patterns import PATTERNS
from models.render.shape import Part, Shape, lathe

Shapes = dict[str, Shape]

# As shares of the king's, after tournament sets.
HEIGHTS = {"k": 1.0, "q": 0.85, "b": 0.71, "n": 0.63, "r": 0.56, "p": 0.49}
BASES = {"k": 1.0, "q": 0.96, "b": 0.85, "n": 0.86, "r": 0.87, "p": 0.75}
HEADS = {"k": heads.king, "q": heads.queen, "b": heads.bishop, "r": heads.rook, "p": heads.pawn}


def _knight_top(dice: Dice, height: float, radius: float) -> Shape:
    if dice.chance(0.7):
        top = horse(dice)
    else:
        whole = assets.piece_shape(dice.choice(assets.set_names(held_out=False)), "n")
        saddle = 0.27 * whole.height
        above = whole.vertices[whole.faces, 2].max(axis=1) > saddle
        top = Shape(whole.vertices, whole.faces[above], whole.parts[above]).moved((0, 0, -saddle))
        top = replace(top, vertices=np.where(top.vertices[:, 2:] < 0, top.vertices * [0.7, 0.7, 0], top.vertices))
    width = radius * dice.uniform(1.9, 2.4) / np.ptp(top.vertices[:, 1])
    return top.scaled((width, width, height / top.height))


def _on_stem(dice: Dice, kind: str, head: Shape, turning: Turning, height: float, radius: float) -> Shape:
    top = max(height - head.height, 0.4 * height)
    if kind == "r":
        profile = turning.shaft(radius, top + 0.01, turning.build * dice.uniform(0.45, 0.6))
    else:
        profile = turning.body(radius, top, 1 if kind == "p" else 3)
    return lathe(profile, turning.sides) + head.moved((0, 0, top))


def _turned_piece(dice: Dice, kind: str, turning: Turning, staunton: bool, king_radius: float, spread: float) -> Shape:
    height = dice.around(HEIGHTS[kind] ** spread, 0.05)
    radius = dice.around(BASES[kind] * king_radius, 0.04)
    if kind != "n":
        return _on_stem(dice, kind, HEADS[kind](dice, turning.build * radius, staunton), turning, height, radius)
    foot = turning.foot(radius)
    top = foot[-1][1] - 0.01
    return lathe(foot, turning.sides) + _knight_top(dice, height - top, radius).moved((0, 0, top))


def _turned_set(dice: Dice, staunton: bool, build: float = 1) -> Shapes:
    turning = Turning(dice, staunton, build)
    king_radius = dice.uniform(0.18, 0.24) if staunton else dice.uniform(0.165, 0.24)
    spread = dice.uniform(0.85, 1.1) if staunton else dice.uniform(0.75, 1.25)
    return {kind: _turned_piece(dice, kind, turning, staunton, king_radius, spread) for kind in HEIGHTS}


def _lookalike_set(dice: Dice, build: float) -> Shapes:
    """Some of its heads say little, which leaves it to the heights."""
    turning = Turning(dice, dice.chance(0.75), dice.uniform(build, 1.15))
    king_radius, spread = dice.uniform(0.18, 0.27), dice.uniform(0.75, 1.1)
    shapes = {kind: _turned_piece(dice, kind, turning, True, king_radius, spread) for kind in HEIGHTS}
    for kind, (make, chance, heights) in lookalikes.HEADS.items():
        if dice.chance(chance):
            radius = dice.around(BASES[kind] * king_radius, 0.06)
            head = make(dice, turning.build * radius)
            shapes[kind] = _on_stem(dice, kind, head, turning, dice.uniform(*heights), radius)
    return shapes


def _carved_set(dice: Dice) -> Shapes:
    """Folk and antique sets. Only the order of their heights is sure: king, queen, the minor pieces, pawn."""
    turning = Turning(dice, staunton=False)
    king_radius, spread = dice.uniform(0.16, 0.26), dice.uniform(0.75, 1.3)
    shapes = {}
    for kind in HEIGHTS:
        if kind in PATTERNS and dice.chance(0.4 if kind == "n" else 0.7):
            share = dice.uniform(0.57, 0.72) if kind in "bnr" else HEIGHTS[kind]
            radius = dice.around(BASES[kind] * king_radius, 0.06)
            shapes[kind] = dice.choice(PATTERNS[kind])(dice, turning, dice.around(share**spread, 0.04), radius)
        else:
            shapes[kind] = _turned_piece(dice, kind, turning, False, king_radius, spread)
    return shapes


def _mesh_set(dice: Dice, name: str) -> Shapes:
    """Fatter or thinner in places, and with the set's features moved up or down."""
    knots = np.linspace(0, 1, 5)
    girth = dice.arrays.uniform(0.87, 1.15, len(knots))
    lift = dice.scale(0.85, 1.18)
    shapes = {}
    for kind in HEIGHTS:
        shape = assets.piece_shape(name, kind)
        level = np.clip(shape.vertices[:, 2] / shape.height, 0, 1)
        across = shape.vertices[:, :2] * np.interp(level, knots, girth)[:, None]
        shapes[kind] = replace(shape, vertices=np.column_stack([across, level**lift * dice.around(shape.height, 0.05)]))
    return shapes


def _mixed_set(dice: Dice) -> Shapes:
    shapes = _turned_set(dice, staunton=dice.chance(0.7))
    for kind in dice.sample(list(HEIGHTS), 3):
        other = assets.piece_shape(dice.choice(assets.set_names(held_out=False)), kind)
        width = shapes[kind].base_radius / other.base_radius
        shapes[kind] = other.scaled((width, width, shapes[kind].height / other.height))
    return shapes


def invent_set(dice: Dice, held_out: bool, build: float = 1, insisted: str | None = None) -> Shapes:
    """Every turned set is new. With `held_out`, half are meshes that training never sees. `insisted` is a family."""
    family = dice.weighted({"staunton": 34, "folk": 16, "carved": 22, "mesh": 18, "mixed": 10})
    if held_out:
        family = dice.choice(["mesh", "staunton" if family in ("mesh", "mixed") else family])
    family = insisted or family
    if family == "lookalike":
        shapes = _lookalike_set(dice, build)
    elif family == "mesh":
        shapes = _mesh_set(dice, dice.choice(assets.set_names(held_out)))
    elif family == "carved":
        shapes = _carved_set(dice)
    else:
        shapes = _mixed_set(dice) if family == "mixed" else _turned_set(dice, family == "staunton", build)
    width = dice.triangular(0.27, 0.48, 0.385) / max(shape.base_radius for shape in shapes.values())
    height = float(np.clip(dice.around(1.03 * width, 0.13), 1.1, 2.45))
    felt = dice.chance(0.35)
    for kind, shape in shapes.items():
        shapes[kind] = shape.scaled((width, width, height))
        if felt:
            pad = 0.98 * shapes[kind].base_radius
            shapes[kind] = shapes[kind].moved((0, 0, 0.025)) + lathe([(pad, 0), (pad, 0.03)]).painted(Part.FELT)
    return shapes
