"""What years of use, or a poor printer, do to the top of a board."""

import cv2
import numpy as np

from models.arrays import Array
from models.render.boards import TEXELS
from models.render.dice import Dice


def scuffed(dice: Dice, texture: Array) -> Array:
    """Rubbed patches, and scratches and rings of grain that have about the size of a piece."""
    height, width = texture.shape[:2]
    lumps = cv2.resize(dice.arrays.random((dice.randint(8, 60), dice.randint(8, 60))), (width, height))
    cover = np.clip((lumps - dice.uniform(0.6, 0.85)) * dice.scale(1, 6), 0, 1).astype(np.float32)
    for _ in range(dice.randint(10, 90)):
        centre = dice.randrange(width), dice.randrange(height)
        axes = round(TEXELS * dice.scale(0.1, 0.9)), round(TEXELS * dice.scale(0.02, 0.4))
        start = dice.uniform(0, 360)
        arc = dice.uniform(0, 180), start, start + dice.uniform(60, 360)
        cv2.ellipse(cover, centre, axes, *arc, [dice.uniform(0.3, 1)], dice.randint(1, 4))
    cover = cv2.GaussianBlur(cover, (0, 0), dice.scale(0.5, 2))[..., None] * dice.uniform(0.2, 0.6)
    beneath = np.array(dice.choice([(215, 200, 170), (150, 105, 60), (50, 35, 25)]))
    return np.asarray(texture + cover * (beneath - texture), np.uint8)


def faded(dice: Dice, texture: Array) -> Array:
    """Its two colours move together: towards the paper's, or towards a dull one between them."""
    colours = texture[::8, ::8].reshape(-1, 3)
    goal = np.quantile(colours, 0.9, axis=0) if dice.chance(0.5) else colours.mean(axis=0)
    return np.asarray(goal + dice.scale(0.1, 0.6) * (texture - goal), np.uint8)
