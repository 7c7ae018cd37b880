"""Textures, environment maps and piece meshes from the data folder."""

from functools import cache

import cv2
import numpy as np

from models.arrays import Array
from models.paths import DATA
from models.render.shape import Shape

PIECE_NAMES = {"p": "pawn", "n": "knight", "b": "bishop", "r": "rook", "q": "queen", "k": "king"}
HELD_OUT_SETS = ("elopez7", "yanez")


@cache
def textures(prefix: str = "") -> list[Array]:
    paths = sorted((DATA / "render/textures").glob(f"{prefix}*.jpg"))
    return [np.asarray(cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)) for path in paths]


@cache
def panoramas() -> list[Array]:
    paths = sorted((DATA / "render/hdri").glob("*.hdr"))
    return [np.asarray(cv2.imread(str(path), cv2.IMREAD_UNCHANGED))[..., ::-1].copy() for path in paths]


@cache
def set_names(held_out: bool) -> list[str]:
    folders = sorted(path.name for path in (DATA / "render/sets").iterdir() if path.is_dir())
    return [name for name in folders if (name in HELD_OUT_SETS) == held_out]


@cache
def piece_shape(set_name: str, kind: str) -> Shape:
    """Reads the one PLY layout that these meshes have: float positions, then triangles."""
    header, body = (DATA / "render/sets" / set_name / f"{PIECE_NAMES[kind]}.ply").read_bytes().split(b"end_header\n", 1)
    count = int(header.split(b"element vertex ")[1].split()[0])
    vertices = np.frombuffer(body, "<f4", count * 3).reshape(-1, 3)
    faces = np.frombuffer(body, np.dtype([("corners", "u1"), ("indices", "<i4", 3)]), offset=count * 12)["indices"]
    return Shape(vertices, faces.copy(), np.zeros(len(faces), int))
