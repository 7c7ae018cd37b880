"""The input of the rasteriser; native/scene.hpp explains each field."""

from dataclasses import dataclass

from chesslens_raster import Mesh
from numpy.typing import ArrayLike

from models.arrays import Array


@dataclass
class Material:
    colour: Array
    texture: Array
    texels_per_square: float
    gloss: float
    translucency: float
    reflection: Array


@dataclass
class Solid:
    mesh: Mesh
    rotation: Array
    position: Array
    materials: list[Material]


@dataclass
class Sheet:
    centre: ArrayLike
    half_size: ArrayLike
    angle: float
    material: Material


@dataclass
class Light:
    direction: Array
    colour: Array
    penumbra: float


@dataclass
class View:
    eye: Array
    to_pixels: Array
    size: tuple[int, int]


@dataclass
class Stage:
    solids: list[Solid]
    sheets: list[Sheet]
    lamps: list[Light]
    sky: list[Light]
    backdrop: Array
    mirror: float
