"""Views of a photo for the locator to learn from, and the maps that it should answer with."""

import numpy as np
from chesslens_views import CLOSE_VIEW_SIDE, CLOSE_VIEW_TO_BOARD, LOCATOR_STRIDE, locator_input

from models.arrays import BOARD_CORNERS, Array, affine, pixel_grid, project, turn
from models.render.dice import Dice
from models.train.photos import Photo, plane_of, recolour

CELLS = CLOSE_VIEW_SIDE // LOCATOR_STRIDE
CELL_CENTRES = pixel_grid(CELLS, CELLS) * LOCATOR_STRIDE
PEAK_DEVIATION_CELLS = 0.75
SHARE_OF_CLOSE_VIEWS = 0.5
SHARE_CUT_INTO = 0.2


def _turn(dice: Dice, angle: float) -> Array:
    """A rotation, mirrored half the time."""
    return np.asarray(turn(angle) * [dice.choice([-1, 1]), 1])


def _wide_view(dice: Dice, corners: Array) -> Array:
    board_pixels = dice.weighted({dice.uniform(65, 110): 2, dice.uniform(110, 190): 6, dice.uniform(190, 260): 1.5})
    angle = dice.gauss(0, 0.08) if dice.chance(0.7) else dice.angle()
    matrix = _turn(dice, angle) * [dice.scale(0.9, 1.1), 1] * np.ptp(corners, axis=0).max() / board_pixels
    slack = max(abs(CLOSE_VIEW_SIDE - board_pixels) / 2, 12)
    return affine(matrix, CLOSE_VIEW_SIDE / 2 + dice.arrays.uniform(-slack, slack, 2), corners.mean(axis=0))


def _wide_view_of_page(dice: Dice, corners: Array) -> Array:
    """A screenshot is level, and its board may be small or fill it from the very corner."""
    step = np.ptp(corners, axis=0).max() / dice.weighted({dice.scale(56, 130): 5, dice.uniform(130, 295): 4})
    if dice.chance(0.3) and corners.mean(axis=0).max() < step * CLOSE_VIEW_SIDE:
        return np.diag([step, step, 1])
    angle = dice.weighted({0: 6, dice.randrange(1, 4) * np.pi / 2: 1, dice.gauss(0, 0.25): 1})
    return affine(
        _turn(dice, angle) * step, CLOSE_VIEW_SIDE / 2 + dice.arrays.uniform(-55, 55, 2), corners.mean(axis=0)
    )


def _close_view(dice: Dice, corners: Array) -> Array:
    """As a first guess would frame the board: a little askew, and at times a row or two out."""
    guess = BOARD_CORNERS + dice.arrays.normal(0, dice.scale(0.02, 0.3), (4, 2))
    if dice.chance(0.3):
        guess += dice.arrays.choice([-2, -1, 0, 1, 2], 2, p=[0.05, 0.25, 0.4, 0.25, 0.05])
    symmetry = affine(_turn(dice, dice.randrange(4) * np.pi / 2), np.full(2, 4), np.full(2, 4))
    return np.asarray(plane_of(corners) @ plane_of(guess) @ symmetry @ CLOSE_VIEW_TO_BOARD)


def _lattice_maps(to_board: Array, view: Array, size: tuple[int, ...]) -> dict[str, Array]:
    on_board = project(to_board, CELL_CENTRES)
    nearest = np.clip(np.rint(on_board), 0, 8)
    offset = (project(np.linalg.inv(to_board), nearest) - CELL_CENTRES) / LOCATOR_STRIDE
    in_photo = project(view, CELL_CENTRES)
    seen = ((in_photo > 0) & (in_photo < size)).all(axis=-1)
    return {
        "crossing": np.exp(-(offset**2).sum(axis=-1) / (2 * PEAK_DEVIATION_CELLS**2)) * seen,
        "inner": (np.abs(nearest - 4) < 4).all(axis=-1),
        "offset": offset.clip(-3, 3).transpose(2, 0, 1),
        "board": (np.abs(on_board - 4) < 4).all(axis=-1) & seen,
    }


def _lean_map(to_board: Array, eye: Array) -> Array:
    """In the view's axes, which a close view keeps within a few degrees of the board's."""
    level = project(to_board, CELL_CENTRES) - eye[:2]
    lean = level / np.sqrt((level**2).sum(axis=-1, keepdims=True) + eye[2] ** 2)
    middle = project(to_board, CLOSE_VIEW_SIDE / 2 + np.array([[0, 0], [1, 0], [0, 1]]))
    axes = middle[1:] - middle[0]
    return np.asarray((lean @ (axes / np.linalg.norm(axes, axis=1, keepdims=True)).T).transpose(2, 0, 1))


def _cut_into(dice: Dice, pixels: Array, corners: Array) -> tuple[Array, Array]:
    """As if the photographer had missed a row or a corner. It gives the new origin too."""
    low, high = corners.min(axis=0), corners.max(axis=0)
    lost = dice.arrays.uniform(0, 0.16, (2, 2)) * (high - low) - 1e4 * (dice.arrays.random((2, 2)) < 0.55)
    (left, top), (right, bottom) = np.maximum([low + lost[0], high - lost[1]], 0).astype(int)
    return pixels[top:bottom, left:right].copy(), np.array([left, top])


def locator_samples(dice: Dice, photo: Photo, count: int) -> list[dict[str, Array]]:
    pixels = recolour(dice, photo.pixels())
    corners = photo.corners if photo.corners is not None else (BOARD_CORNERS / 8 * 0.7 + 0.15) * pixels.shape[1::-1]
    if not photo.is_diagram and dice.chance(SHARE_CUT_INTO):
        pixels, origin = _cut_into(dice, pixels, corners)
        corners = corners - origin
    size = pixels.shape[1::-1]
    samples = []
    for _ in range(count):
        close = dice.chance(SHARE_OF_CLOSE_VIEWS)
        view = (_close_view if close else _wide_view_of_page if photo.is_diagram else _wide_view)(dice, corners)
        to_board = np.linalg.inv(plane_of(corners)) @ view
        sample = _lattice_maps(to_board, view, size)
        if photo.corners is None:
            sample = {name: np.zeros_like(values) for name, values in sample.items()}
        sample["flat"] = np.full((CELLS, CELLS), photo.is_diagram)
        sample["flat_known"] = sample["board"] * close
        for other in photo.other_corners:
            maps = _lattice_maps(np.linalg.inv(plane_of(other)) @ view, view, size)
            nearer, board = maps["crossing"] > sample["crossing"], maps["board"] | sample["board"]
            sample |= {name: np.where(nearer, values, sample[name]) for name, values in maps.items()} | {"board": board}
        sample["view"] = locator_input(pixels, view, CLOSE_VIEW_SIDE)[0]
        sample["lean"] = (
            _lean_map(to_board, photo.eye) if close and photo.eye is not None else np.zeros((2, CELLS, CELLS))
        )
        sample["lean_known"] = sample["board"] * (close and photo.eye is not None)
        samples.append(sample)
    return samples
