"""Triangle meshes, and the few operations that pieces and props are built with."""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

import cv2
import numpy as np
from chesslens_raster import Mesh
from numpy.typing import ArrayLike

from models.arrays import Array

Profile = list[tuple[float, float]]  # radius and height, from the bottom up


class Part(IntEnum):
    BODY = 0
    ACCENT = 1
    FELT = 2
    HOLLOW = 3


@dataclass(frozen=True)
class Shape:
    vertices: Array
    faces: Array
    parts: Array

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(
            np.concatenate([self.vertices, other.vertices]),
            np.concatenate([self.faces, other.faces + len(self.vertices)]),
            np.concatenate([self.parts, other.parts]),
        )

    def moved(self, offset: ArrayLike) -> "Shape":
        return replace(self, vertices=self.vertices + np.asarray(offset))

    def scaled(self, factors: ArrayLike) -> "Shape":
        return replace(self, vertices=self.vertices * np.asarray(factors))

    def turned(self, axis_angle: ArrayLike) -> "Shape":
        return replace(self, vertices=self.vertices @ rotation(axis_angle).T)

    def painted(self, part: Part) -> "Shape":
        return replace(self, parts=np.full(len(self.faces), int(part)))

    def clipped(self, normal: Array, inside: Array, reach: float) -> "Shape":
        """Cuts a convex shape off `reach` along `normal` from a point inside it."""
        offsets = self.vertices - inside
        return replace(self, vertices=inside + offsets * (reach / np.maximum(offsets @ normal, reach))[:, None])

    def around(self, count: int) -> "Shape":
        """Copies, evenly spread about the vertical axis."""
        return sum((self.turned((0, 0, 2 * np.pi * index / count)) for index in range(1, count)), self)

    @cached_property
    def height(self) -> float:
        return float(self.vertices[:, 2].max())

    @cached_property
    def base_radius(self) -> float:
        low = self.vertices[self.vertices[:, 2] < 0.2 * self.height]
        return float(np.abs(low[:, :2]).max())

    @cached_property
    def mesh(self) -> Mesh:
        return Mesh(self.vertices, self.faces, self.parts.tolist())


def rotation(axis_angle: ArrayLike) -> Array:
    return np.asarray(cv2.Rodrigues(np.asarray(axis_angle, float))[0])


def skin(rings: Array) -> Shape:
    """Joins closed rings of points, given as rings × points × 3."""
    index = np.arange(rings.shape[0] * rings.shape[1]).reshape(rings.shape[:2])
    following = np.roll(index, -1, axis=1)
    quads = np.stack([index[:-1], following[:-1], following[1:], index[1:]], axis=-1).reshape(-1, 4)
    faces = np.concatenate([quads[:, :3], quads[:, [0, 2, 3]]])
    return Shape(rings.reshape(-1, 3), faces, np.zeros(len(faces), int))


def revolve(radii: Array, heights: Array, angles: Array) -> Shape:
    return skin(np.stack(np.broadcast_arrays(radii * np.cos(angles), radii * np.sin(angles), heights), axis=-1))


def lathe(profile: Profile, sides: int = 18) -> Shape:
    points = np.array([(0, profile[0][1]), *profile, (0, profile[-1][1])])
    return revolve(points[:, :1], points[:, 1:], (np.arange(sides) + 0.5) * 2 * np.pi / sides)


def ball(radius: float, sides: int = 10) -> Shape:
    latitudes = np.linspace(-np.pi / 2, np.pi / 2, sides // 2 + 3)[1:-1]
    return lathe([(radius * np.cos(latitude), radius * np.sin(latitude)) for latitude in latitudes], sides)


def block(width: float, depth: float, height: float) -> Shape:
    return lathe([(0.5**0.5, 0), (0.5**0.5, 1)], 4).scaled((width, depth, height))
