"""From a screen or a page to a picture of it: a screenshot, a scan or a photo."""

import cv2
import numpy as np

from models.arrays import Array, pixel_grid, project
from models.render import film
from models.render.dice import Dice

MESH_STEP = 16


def on_paper(dice: Dice, page: Array) -> Array:
    """Paper that has yellowed, grey ink, and the other side showing through."""
    if dice.chance(0.3):
        behind = cv2.blur(np.roll(page[:, ::-1], dice.arrays.integers(0, page.shape[:2]), (0, 1)), (3, 3))
        share = dice.uniform(0.03, 0.16)
        page = cv2.multiply(page, cv2.convertScaleAbs(behind, alpha=share, beta=255 * (1 - share)), scale=1 / 255)
    if dice.chance(0.5):
        return page
    paper, ink = (1 - dice.random() * np.array([0.02, 0.07, 0.25])) * dice.uniform(0.8, 1), dice.uniform(0, 70)
    return np.asarray(cv2.transform(page, np.column_stack([np.diag(paper * (1 - ink / 255)), paper * ink])))


def _askew(dice: Dice, page: Array, points: Array, pitch: float, amount: float, curl: float) -> tuple[Array, Array]:
    size = np.array(page.shape[1::-1], float)
    outline = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * size
    tilt = cv2.getRotationMatrix2D((0, 0), dice.gauss(0, 0.8 + 6 * amount), 1)[:, :2]
    corners = outline @ tilt + dice.arrays.normal(0, (0.003 + 0.055 * amount) * size.min(), (4, 2))
    corners -= corners.min(axis=0)
    to_page = cv2.getPerspectiveTransform(corners.astype(np.float32), outline.astype(np.float32))
    cells = corners.max(axis=0).astype(int) // MESH_STEP + 1
    heights, phase, length = dice.arrays.normal(0, curl * pitch * np.array([0.5, 1])), dice.angle(), dice.uniform(3, 6)

    def bend(places: Array) -> Array:
        return np.asarray(np.sin(places[..., :1] / (length * pitch) + phase) * heights)

    mesh = project(to_page, pixel_grid(*cells) * MESH_STEP)
    positions = cv2.resize((mesh + bend(mesh) - 0.5).astype(np.float32), (cells * MESH_STEP).tolist())
    beyond = page[0, 0].tolist() if dice.chance(0.6) else [dice.uniform(0, 200)] * 3
    flat = points - bend(points - bend(points))
    picture = cv2.remap(page, positions, np.empty(0), cv2.INTER_LINEAR, borderValue=beyond)
    return picture, project(np.linalg.inv(to_page), flat)


def _moire(dice: Dice, size: tuple[int, int]) -> Array:
    """Where a screen's pixels beat against the camera's."""
    places = pixel_grid(size[0] // 2, size[1] // 2).astype(np.float32)
    spin = cv2.resize(dice.arrays.normal(0, dice.scale(1, 12), (3, 3)), places.shape[1::-1], interpolation=2)
    phase = (places @ dice.arrays.normal(0, dice.scale(0.15, 1.5), 2) + spin).astype(np.float32)
    waves = np.cos(phase[..., None] + np.arange(3, dtype=np.float32) * dice.uniform(0, 2))
    return np.asarray(cv2.resize(1 + dice.scale(0.02, 0.15) * waves, size))


def _photographed(dice: Dice, picture: Array, pitch: float, printed: bool) -> Array:
    size = picture.shape[1], picture.shape[0]
    light = cv2.sqrt(film.uneven_light(dice, size)) * (
        np.exp(dice.arrays.normal(0, 0.06, 3)) * dice.uniform(0.55, 1.05)
    )
    if not printed and dice.chance(0.75):
        light = light * _moire(dice, size)
    picture = cv2.multiply(picture, light.astype(np.float32), dtype=cv2.CV_8U)
    picture = cv2.convertScaleAbs(picture, alpha=dice.uniform(0.75, 1), beta=dice.uniform(0, 40))
    picture = cv2.GaussianBlur(picture, (0, 0), max(0.4, pitch * dice.scale(0.008, 0.045)))
    return film.noisy(picture, dice.getrandbits(30), dice.scale(1, 7))


def capture(dice: Dice, page: Array, points: Array, pitch: float, printed: bool) -> tuple[bytes, Array]:
    """A JPEG, and where these points of the page lie in it. `pitch` is a square's side."""
    how = dice.weighted({"shot": 35, "scan": 35, "photo": 30} if printed else {"shot": 80, "photo": 20})
    if how != "shot":
        amount = dice.random() * (how == "photo")
        page, points = _askew(dice, page, points, pitch, amount, (0.02 + 0.15 * amount) * printed)
    if how == "photo":
        page = _photographed(dice, page, pitch, printed)
    if pitch > 22 and dice.chance(0.3):
        # A small picture that was enlarged, as in a video or a poor e-book.
        shrink = dice.uniform(14, min(pitch, 30)) / pitch
        small = cv2.resize(
            page, None, fx=shrink, fy=shrink, interpolation=dice.choice([cv2.INTER_AREA, cv2.INTER_LINEAR])
        )
        small = np.asarray(
            cv2.imdecode(cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, dice.randint(40, 95)])[1], 1)
        )
        page = cv2.resize(small, page.shape[1::-1], interpolation=dice.choice([cv2.INTER_CUBIC, cv2.INTER_LINEAR]))
    if dice.chance(0.2):
        page = film.sharpened(page, dice.uniform(0.2, 1), dice.uniform(0.8, 2))
    return film.as_jpeg(page, dice.randint(35, 95)), points
