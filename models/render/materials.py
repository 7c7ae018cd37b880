"""What pieces and props are made of. Colours here are sRGB from 0 to 255."""

import colorsys

import cv2
import numpy as np
from numpy.typing import ArrayLike

from models.arrays import Array
from models.render import assets
from models.render.dice import Dice
from models.render.lighting import Lighting
from models.render.stage import Material

PLAIN = np.full((2, 2, 3), 255, np.uint8)

# Each colour is drawn from between two ends.
IVORY = ((240, 238, 232), (232, 215, 165))
BOXWOOD = ((232, 205, 150), (200, 145, 75))
OAK = ((205, 170, 125), (165, 115, 65))
EBONY = ((14, 14, 16), (52, 50, 52))
SLATE = ((45, 45, 48), (85, 85, 90))
ROSEWOOD = ((45, 26, 20), (115, 55, 35))
WALNUT = ((80, 52, 35), (135, 85, 50))


def between(dice: Dice, ends: tuple[ArrayLike, ArrayLike]) -> Array:
    share = dice.random()
    colour = (1 - share) * np.asarray(ends[0]) + share * np.asarray(ends[1])
    return np.asarray(np.clip(colour * dice.arrays.normal(1, 0.02, 3), 0, 255))


def any_colour(
    dice: Dice, saturation: tuple[float, float] = (0, 0.9), value: tuple[float, float] = (0.1, 0.95)
) -> Array:
    return 255 * np.array(colorsys.hsv_to_rgb(dice.random(), dice.uniform(*saturation), dice.uniform(*value)))


def linear(colour: Array) -> Array:
    return np.asarray((colour / 255) ** 2)


def grain(dice: Dice, prefix: str, strength: float) -> Array:
    """A texture's pattern without its colour, with a mean of 200."""
    texture = dice.choice(assets.textures(prefix))
    mean = np.array(cv2.mean(texture)[:3])
    strength *= min(1, 0.13 * mean[1] / texture[::16, ::16, 1].std())
    return np.asarray(
        cv2.transform(texture, np.column_stack([np.diag(200 * strength / mean), np.full(3, 200 * (1 - strength))]))
    )


def plain(dice: Dice, lighting: Lighting, colour: Array) -> Material:
    return Material(linear(colour), PLAIN, 1, dice.uniform(0.01, 0.05), 0, lighting.reflection(dice.scale(0.05, 0.3)))


def textured(dice: Dice, lighting: Lighting, texture: Array, texels_per_square: float) -> Material:
    gloss = dice.weighted({0.002: 3, 0.015: 4, 0.04: 3})
    return Material(np.ones(3), texture, texels_per_square, gloss, 0, lighting.reflection(dice.scale(0.1, 0.4)))


def piece_materials(dice: Dice, lighting: Lighting) -> tuple[list[Material], list[Material]]:
    """White's and Black's, one for each part of a shape."""
    kind = dice.weighted({"plastic": 38, "boxwood": 24, "wood": 26, "coloured": 7, "metal": 2.5, "stone": 2.5})
    if kind == "coloured":
        white = between(dice, IVORY) if dice.chance(0.5) else any_colour(dice, (0.3, 0.9), (0.85, 1))
        black = any_colour(dice, (0.6, 1), (0.3, 0.7))
        black *= min(1, 0.65 * float(white @ [0.3, 0.6, 0.1]) / float(black @ [0.3, 0.6, 0.1]))
    elif kind == "wood":
        white, black = (
            between(dice, dice.choice([BOXWOOD, BOXWOOD, OAK, IVORY])),
            between(dice, dice.choice([ROSEWOOD, WALNUT])),
        )
    elif kind == "metal":
        white, black = between(dice, ((235, 235, 235), (240, 205, 120))), between(dice, ((70, 70, 75), (130, 90, 55)))
    else:
        white = between(dice, BOXWOOD if kind == "boxwood" else IVORY)
        black = between(dice, EBONY if dice.chance(0.85) else SLATE)

    texture, brightness = PLAIN, 1.0
    if kind in ("boxwood", "wood", "stone"):
        texture, brightness = (
            grain(dice, "stone" if kind == "stone" else "wood", dice.uniform(0.15, 0.8)),
            (255 / 200) ** 2,
        )
    gloss = dice.uniform(0.5, 0.8) if kind == "metal" else dice.uniform(0.02, 0.06)
    reflection = lighting.reflection(dice.scale(0.04, 0.4))
    translucency = dice.uniform(0.1, 0.9) if kind in ("plastic", "coloured", "stone") else dice.uniform(0, 0.3)
    light, dark = (
        Material(linear(colour) * brightness, texture, dice.uniform(60, 200), gloss, translucency, reflection)
        for colour in (white, black)
    )
    felt = plain(dice, lighting, between(dice, ((20, 120, 70), (15, 50, 40))))
    swapped_tips = dice.chance(0.45 if kind in ("wood", "boxwood") else 0.1)
    hollow = Material(0.08 * linear(white), PLAIN, 100, 0, 0, reflection)
    return [light, dark if swapped_tips else light, felt, hollow], [dark, light if swapped_tips else dark, felt, dark]
