"""Invents a screen or a page with diagrams on it from a seed, and labels it."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np

from models.arrays import BOARD_CORNERS, Array
from models.diagrams.capture import capture, on_paper
from models.diagrams.diagram import WHITE, Style, pressed
from models.diagrams.surroundings import surroundings
from models.render import materials
from models.render.dice import Dice
from models.render.positions import game_position, invent_position

SHARE_IN_PRINT = 0.55
SHARE_FOR_TEACHING = 0.3
PRINT_PITCH = 60  # hatching needs this many pixels a square
LAYOUTS = {"cropped": 42, "within": 38, "several": 16, "none": 4}


def screen_ground(dice: Dice) -> Array:
    shade = dice.weighted({dice.uniform(15, 60): 4, dice.uniform(225, 255): 4})
    return np.full(3, shade) if dice.chance(0.8) else materials.any_colour(dice)


def _arrange(dice: Dice, layout: str, side: int, margin: float, pitch: float) -> tuple[Array, list[Array]]:
    """The page's size, and the top left of each diagram, which with its margin is `side` wide."""
    if layout == "cropped":
        before, after = dice.arrays.uniform(0, dice.choice([0, 0.2, 1, 2]), (2, 2)) * pitch
        if dice.chance(0.3):
            before, after = dice.arrays.uniform(-0.1, 0.06, (2, 2)) * pitch - margin
        return side + before + after, [before]
    counts = np.array(dice.choice([(2, 1), (1, 2), (3, 1), (2, 2), (2, 3)]) if layout == "several" else (1, 1))
    step = side + dice.arrays.uniform(0.1, dice.choice([0.5, 3, 5]), 2) * pitch
    spare = dice.arrays.uniform(0, [14, 10] if layout != "several" else [5, 5]) * pitch
    first = dice.arrays.random(2) * spare
    places = [first + step * place[::-1] for place in np.ndindex(*counts[::-1])]
    return step * (counts - 1) + side + spare, places * (layout != "none")


def pawn_structure(dice: Dice) -> str:
    return "".join(sign if sign in "Pp" else "." for sign in game_position(dice))


def _teaching_position(dice: Dice) -> str:
    """A few kinds of piece, mostly with no kings."""
    kinds = dice.weighted({"P": 5, "P" + dice.choice("NBRQK"): 3, "".join(dice.sample("PNBRQK", 2)): 2})
    return "".join(sign if sign.upper() in kinds else "." for sign in invent_position(dice))


def _any_position(dice: Dice) -> str:
    return _teaching_position(dice) if dice.chance(SHARE_FOR_TEACHING) else invent_position(dice)


def compose(
    seed: int,
    held_out: bool = False,
    printed: bool | None = None,
    layout: str | None = None,
    pitch: float = 0,
    position: Callable[[Dice], str] = _any_position,
) -> tuple[bytes, dict[str, Any]]:
    """A JPEG, and its labels as docs/training.md lists them. What is not given is left to chance."""
    dice = Dice(seed)
    printed = dice.chance(SHARE_IN_PRINT) if printed is None else printed
    layout = layout or dice.weighted(LAYOUTS)
    pitch = pitch or dice.triangular(13, {"cropped": 56, "several": 32}.get(layout, 42))
    ground = WHITE if printed else screen_ground(dice)
    style = Style(dice, PRINT_PITCH if printed else round(pitch * dice.uniform(1, 1.4)), printed, ground, held_out)
    side = round((8 + 2 * style.margin / style.pitch) * pitch)
    scale = side / (8 * style.pitch + 2 * style.margin)
    size, places = _arrange(dice, layout, side, style.margin * scale, pitch)
    page = surroundings(dice, ground, (round(size[0]), round(size[1])), pitch, printed, style.figures)
    is_pressed = printed and style.hatched and dice.chance(0.5)
    is_cut_off = style.place == "outside" and size.min() < side

    boards, corners = [], []
    clear = round(pitch * dice.uniform(0.2, 1.5)) * (printed or dice.chance(0.4))
    for left, top in np.rint(places).astype(int):
        page[max(top - clear, 0) : top + side + clear, max(left - clear, 0) : left + side + clear] = ground.clip(0, 255)
    for left, top in np.rint(places).astype(int):
        squares, from_black = position(dice), dice.chance(0.1 if printed else 0.35)
        diagram = style.draw(dice, squares[::-1] if from_black else squares, from_black)
        pixels = pressed(dice, diagram.pixels, style.pitch) if is_pressed else diagram.pixels
        pixels = cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA)[max(-top, 0) :, max(-left, 0) :]
        area = page[max(top, 0) : top + side, max(left, 0) : left + side]
        area[:] = pixels[: area.shape[0], : area.shape[1]]
        corners.append((BOARD_CORNERS * style.pitch + diagram.margin) * scale + [left, top])
        boards.append({"squares": squares, "from_black": from_black, "lettered": diagram.lettered * (not is_cut_off)})

    jpeg, seen = capture(
        dice, on_paper(dice, page) if printed else page, np.reshape(corners, (-1, 4, 2)), pitch, printed
    )
    placed = [board | {"corners": points.round(2).tolist()} for board, points in zip(boards, seen, strict=True)]
    return jpeg, {"printed": printed, "boards": placed}
