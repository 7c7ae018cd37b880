"""Lamps and sky for a scene, and what shiny surfaces reflect of them."""

import math

import cv2
import numpy as np

from models.arrays import Array
from models.render import assets
from models.render.dice import Dice
from models.render.stage import Light

MAP_SIDE = 96
SKY_LIGHTS = 7

# The upper hemisphere as a paraboloid map: a direction (x, y, z) lies at (x, y) / (1 + z).
_V, _U = (np.mgrid[:MAP_SIDE, :MAP_SIDE] + 0.5) * 2 / MAP_SIDE - 1
_SQUARED = _U**2 + _V**2
_SOLID_ANGLE = 4 / (1 + _SQUARED) ** 2 * (2 / MAP_SIDE) ** 2
_ZENITH_ANGLE = 2 * np.arctan(np.sqrt(_SQUARED))


def _direction(azimuth: float, elevation_degrees: float) -> Array:
    elevation = math.radians(elevation_degrees)
    return np.array(
        [math.cos(azimuth) * math.cos(elevation), math.sin(azimuth) * math.cos(elevation), math.sin(elevation)]
    )


def _on_map(direction: Array) -> tuple[int, int]:
    x, y = (1 + direction[:2] / (1 + direction[2])) * MAP_SIDE / 2
    return int(x), int(y)


def _room(dice: Dice) -> Array:
    """A panorama with a mean of 1, without its own lamps."""
    panorama = dice.choice(assets.panoramas())
    columns = (np.arctan2(_V, _U) / math.tau + dice.random()) % 1 * (panorama.shape[1] - 1)
    room = panorama[(_ZENITH_ANGLE / np.pi * panorama.shape[0]).astype(int), columns.astype(int)]
    room = np.clip(room, 0, 5 * room.mean())
    return np.asarray(room / room.mean(axis=(0, 1)) ** 0.7 / room.mean() ** 0.3, np.float32)


class Lighting:
    """Scaled so that a white level surface has a brightness of about 1."""

    def __init__(self, dice: Dice) -> None:
        ambient = dice.triangular(0.12, 0.95, 0.55)
        self.backdrop = _room(dice) * ambient
        soft = cv2.GaussianBlur(self.backdrop, (0, 0), 8)
        start = dice.angle()
        directions = [
            _direction(start + index * 2.4, 18 + 62 * (index / SKY_LIGHTS) ** 1.3) for index in range(SKY_LIGHTS)
        ]
        colours = [soft[_on_map(direction)[::-1]] for direction in directions]
        total = sum(colour.mean() * direction[2] for colour, direction in zip(colours, directions, strict=True))
        self.sky = [Light(d, colour * ambient / total, 0.3) for d, colour in zip(directions, colours, strict=True)]

        self.lamps = []
        self._radiance = self.backdrop.copy()
        for share in dice.arrays.dirichlet(np.full(dice.choice([1, 1, 2, 3]), 2.0)):
            direction = _direction(dice.angle(), dice.uniform(22, 88))
            colour = (
                np.exp(np.array([1, 0, -1.3]) * dice.gauss(0, 0.12)) * share * (1 - ambient) / max(direction[2], 0.55)
            )
            size = dice.scale(1.5, 12)
            self.lamps.append(Light(direction, colour, size * dice.uniform(0.02, 0.05)))
            patch = np.zeros((MAP_SIDE, MAP_SIDE), np.float32)
            outline = cv2.boxPoints((_on_map(direction), (size, size * dice.scale(0.7, 3)), dice.uniform(0, 180)))
            cv2.fillConvexPoly(patch, outline.astype(np.int32), 1)
            self._radiance += patch[..., None] * (colour * np.pi / (patch * _SOLID_ANGLE).sum()).astype(np.float32)

    def reflection(self, roughness: float) -> Array:
        """`roughness` is the spread of a reflected ray, in radians."""
        return np.asarray(cv2.GaussianBlur(self._radiance, (0, 0), roughness * MAP_SIDE / 3))
