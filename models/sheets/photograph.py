"""From a flat page to a scan or a phone's photo of it: curl, folds, perspective, a table, shadows and noise."""

import cv2
import numpy as np

from models.arrays import Array, pixel_grid, project
from models.render import assets
from models.render.dice import Dice

MESH_STEP = 16


class _Bend:
    """How far the paper's curl and folds move each point of the page."""

    def __init__(self, dice: Dice, size: Array, pitch: float, amount: float) -> None:
        self._size = size
        self._waves = dice.arrays.normal(0, 3.2, (2, 4)), dice.arrays.uniform(0, 7, 4)
        self._heights = dice.arrays.normal(0, 0.2 * pitch * amount, (4, 2))
        self.folds = dice.arrays.uniform(0.35, 0.65, 2)
        self.creases = dice.arrays.normal(0, pitch * amount, (2, 2)) * dice.chance(0.35)

    def __call__(self, points: Array) -> Array:
        shares = points / self._size
        waves = np.sin(shares @ self._waves[0] + self._waves[1]) @ self._heights
        return np.asarray(waves + np.abs(shares - self.folds) @ self.creases)


def _light(dice: Dice, on_page: Array, bend: _Bend, amount: float) -> Array:
    field: Array = cv2.resize(
        np.exp(dice.arrays.normal(0, 0.14 * amount, (3, 3))), on_page.shape[1::-1], interpolation=cv2.INTER_CUBIC
    )
    if bend.creases.any():
        beyond = on_page - bend.folds
        field *= (1 - (beyond > 0) * np.exp(-np.abs(beyond) * 8) * dice.arrays.uniform(0, 0.35, 2)).prod(axis=-1)
    if dice.chance(0.3 * amount):
        edge = (on_page - dice.arrays.random(2)) @ dice.arrays.normal(0, 1, 2)
        field *= 1 - dice.uniform(0.2, 0.55) * (0.5 + 0.5 * np.tanh(edge * dice.scale(8, 60)))
    return np.asarray(field / field.max(), np.float32)


def photograph(dice: Dice, page: Array, points: Array, pitch: float) -> tuple[bytes, Array]:
    """A grey JPEG, and where these points of the page lie in it."""
    scanned = dice.chance(0.3)
    amount = 0.08 if scanned else dice.uniform(0.2, 1)
    size = np.array(page.shape[::-1], float)
    outline = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * size
    corners = outline * dice.uniform(0.85, 1.15) + dice.arrays.normal(0, 0.045 * amount * size.min(), (4, 2))
    corners -= corners.min(axis=0) - dice.arrays.uniform(-0.2, 3 * amount, 2) * pitch
    width, height = (corners.max(axis=0) + dice.arrays.uniform(0, 3 * amount, 2) * pitch).astype(int) // MESH_STEP + 1
    to_page = cv2.getPerspectiveTransform(corners.astype(np.float32), outline.astype(np.float32))
    bend = _Bend(dice, size, pitch, amount)
    mesh = project(to_page, pixel_grid(width, height) * MESH_STEP)
    mesh += bend(mesh)
    full = (int(width) * MESH_STEP, int(height) * MESH_STEP)

    table = cv2.resize(dice.choice(assets.textures())[..., 1], full)
    photo = np.full_like(table, dice.choice([255, 240, 30])) if scanned else table
    positions = cv2.resize((mesh - 0.5).astype(np.float32), full)
    cv2.remap(page, positions, np.empty(0), cv2.INTER_LINEAR, photo, cv2.BORDER_TRANSPARENT)
    light = _light(dice, mesh / size, bend, amount) * (dice.uniform(0.9, 1.12) if scanned else dice.uniform(0.65, 1.05))
    photo = cv2.multiply(photo, cv2.resize(light, full), dtype=cv2.CV_8U)

    if dice.chance(0.25):
        photo = cv2.GaussianBlur(photo, (0, 0), dice.scale(0.4, 1.1))
    if scanned and dice.chance(0.4):
        photo = cv2.addWeighted(photo, gain := dice.uniform(1.2, 2), photo, 0, 215 * (1 - gain))
    else:
        noise = np.empty(photo.shape, np.int16)
        cv2.setRNGSeed(dice.getrandbits(30))
        cv2.randn(noise, np.zeros(1), np.full(1, dice.scale(0.5, 4)))
        photo = cv2.add(photo, noise, dtype=cv2.CV_8U)
    if dice.chance(0.5):
        photo = cv2.addWeighted(photo, 1 + (gain := dice.uniform(0.3, 1.3)), cv2.blur(photo, (3, 3)), -gain, 0)

    flat = points
    for _ in range(5):
        flat = points - bend(flat)
    _, encoded = cv2.imencode(".jpg", photo, [cv2.IMWRITE_JPEG_QUALITY, dice.randint(60, 92)])
    return encoded.tobytes(), project(np.linalg.inv(to_page), flat)
