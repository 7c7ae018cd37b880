"""Invents one scene from a seed, renders it, and labels it."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from chesslens_raster import draw

from models.arrays import Array, project
from models.render import boards, materials, scuffs, surroundings
from models.render.dice import Dice
from models.render.film import develop
from models.render.lighting import Lighting
from models.render.positions import game_position, invent_position
from models.render.sets import Shapes, invent_set
from models.render.shape import Shape, block, rotation
from models.render.stage import Material, Sheet, Solid, Stage, View
from models.render.viewpoint import CORNERS, camera_matrix, invent_view

SUPERSAMPLING = 1.4
SHARE_WITHOUT_BOARD = 0.03
CARELESS_SQUARES = 0.36  # how far from its centre a piece is now and then put down
_OUTLINE_ANGLES = np.arange(24) * math.tau / 24
_OUTLINE_DIRECTIONS = np.stack([np.cos(_OUTLINE_ANGLES), np.sin(_OUTLINE_ANGLES)])

Sides = tuple[list[Material], list[Material]]


@dataclass(frozen=True)
class Troubles:
    """What real photos are misread for. Training gets more of it than chance would give."""

    family: str | None = None  # of the set
    scuffed: bool = False
    faint: bool = False
    low_and_crowded: bool = False


NO_TROUBLES = Troubles()


def stand_on(dice: Dice, index: int, shape: Shape, sloppiness: float, tidy_knights: bool) -> tuple[Array, Array]:
    """The rotation and position of a piece that a player has put on a square, counted from a8."""
    slack = 0.6 - shape.base_radius
    offset = np.clip(dice.arrays.normal(0, sloppiness, 2), -slack, slack)
    heading = dice.gauss(dice.randrange(4) * math.pi / 2, 0.25) if tidy_knights else dice.angle()
    return rotation((0, 0, heading)), np.array([index % 8 - 3.5 + offset[0], 3.5 - index // 8 + offset[1], 0])


def build_board(dice: Dice, lighting: Lighting, top: boards.BoardTop) -> tuple[Sheet, Solid, float]:
    """Its surface, the slab beneath, and how much it mirrors."""
    surface = materials.textured(dice, lighting, top.texture, boards.TEXELS)
    slab = block(2 * top.half_size[0], 2 * top.half_size[1], top.thickness - 0.01)
    edge = materials.plain(dice, lighting, top.edge_colour)
    return (
        Sheet((0, 0, 0), top.half_size, 0, surface),
        Solid(slab.mesh, np.eye(3), np.array([0, 0, -top.thickness]), [edge]),
        dice.uniform(0.03, 0.25) if surface.gloss > 0.03 and dice.chance(0.6) else 0,
    )


def draw_supersampled(stage: Stage, view: View) -> Array:
    large = (round(view.size[0] * SUPERSAMPLING), round(view.size[1] * SUPERSAMPLING))
    enlarge = np.diag([large[0] / view.size[0], large[1] / view.size[1], 1])
    return np.asarray(draw(stage, View(view.eye, enlarge @ view.to_pixels, large)))


def _set_up(dice: Dice, squares: str, shapes: Shapes, sides: Sides) -> dict[int, Solid]:
    sloppiness, tidy_knights = dice.uniform(0.02, 0.13), dice.chance(0.4)
    pieces = {}
    for index, piece in enumerate(squares):
        if piece == ".":
            continue
        shape = shapes[piece.lower()]
        turn, position = stand_on(dice, index, shape, sloppiness, tidy_knights)
        if dice.chance(0.5 * sloppiness):
            position[:2] = np.floor(position[:2]) + 0.5 + dice.arrays.uniform(-CARELESS_SQUARES, CARELESS_SQUARES, 2)
        pieces[index] = Solid(shape.mesh, turn, position, sides[piece.islower()])
    return pieces


def _captured(dice: Dice, shapes: Shapes, sides: Sides, half_size: tuple[float, float], level: float) -> list[Solid]:
    solids = []
    for _ in range(dice.choice([0, 0, 3, 6, 12])):
        shape = shapes[dice.choice("pppnbrq")]
        position, turn = surroundings.beside_board(dice, half_size, 0.45, level), rotation((0, 0, dice.angle()))
        if dice.chance(0.15):
            position = position * [1.2, 1.2, 1] + [0, 0, shape.base_radius]
            turn = turn @ rotation((1.7, 0, 0))
        solids.append(Solid(shape.mesh, turn, position, dice.choice(sides)))
    return solids


def _outline(camera: Array, vertices: Array) -> list[list[float]]:
    points = project(camera, vertices)
    extremes: list[list[float]] = points[(points @ _OUTLINE_DIRECTIONS).argmax(axis=0)].round(1).tolist()
    return extremes


@dataclass
class Scene:
    stage: Stage
    squares: str | None  # None where there is no board
    vertices: dict[int, Array]  # of each square's piece

    def labels(self, view: View) -> dict[str, Any]:
        """As docs/training.md lists them."""
        if self.squares is None:
            return {}
        camera = camera_matrix(view)
        return {
            "squares": self.squares,
            "corners": project(camera, CORNERS).round(2).tolist(),
            "eye": [round(4 + view.eye[0], 3), round(4 - view.eye[1], 3), round(view.eye[2], 3)],
            "outlines": {index: _outline(camera, vertices) for index, vertices in self.vertices.items()},
        }


def invent_scene(dice: Dice, held_out: bool, set_seed: int | None = None, troubles: Troubles = NO_TROUBLES) -> Scene:
    """Scenes with one `set_seed` show one set and board."""
    lighting = Lighting(dice)
    maker = dice if set_seed is None else Dice(set_seed)
    shapes = invent_set(maker, held_out, maker.triangular(0.62, 1.15, 0.95), troubles.family)
    sides = materials.piece_materials(maker, lighting)
    top, squares = boards.paint_board(maker), invent_position(dice)
    if troubles.low_and_crowded:
        squares = game_position(dice, latest=0.5)
    if troubles.scuffed:
        top.texture = scuffs.scuffed(dice, top.texture)
    if troubles.faint:
        top.texture = scuffs.faded(dice, top.texture)
    pieces = _set_up(dice, squares, shapes, sides)
    has_board = not dice.chance(SHARE_WITHOUT_BOARD)

    level = -top.thickness if has_board else 0
    sheets = surroundings.furniture(dice, lighting, top.half_size if has_board else (0.5, 0.5), level)
    solids = surroundings.props(dice, lighting, top.half_size if has_board else (0, 0), level)
    solids += _captured(dice, shapes, sides, top.half_size if has_board else (1, 1), level)
    mirror = 0.0
    if has_board:
        surface, slab, mirror = build_board(dice, lighting, top)
        sheets.insert(0, surface)
        solids += [*pieces.values(), slab]

    stage = Stage(solids, sheets, lighting.lamps, lighting.sky, lighting.backdrop, mirror)
    vertices = {
        index: shapes[squares[index].lower()].vertices @ piece.rotation.T + piece.position
        for index, piece in pieces.items()
    }
    return Scene(stage, squares if has_board else None, vertices)


def render_scene(
    seed: int,
    held_out: bool = False,
    board_pixels: float | None = None,
    set_seed: int | None = None,
    troubles: Troubles = NO_TROUBLES,
) -> tuple[bytes, dict[str, Any]]:
    """A JPEG and its labels."""
    dice = Dice(seed)
    view = invent_view(dice, board_pixels, troubles.low_and_crowded)
    scene = invent_scene(dice, held_out, set_seed, troubles)
    return develop(dice, draw_supersampled(scene.stage, view), view.size), scene.labels(view)
