"""From light to a phone's JPEG: uneven light, exposure, focus, noise, sharpening and compression."""

import cv2
import numpy as np

from models.arrays import Array
from models.render.dice import Dice


def _uneven_light(dice: Dice, size: tuple[int, int]) -> Array:
    field = np.exp(dice.arrays.normal(0, dice.scale(0.04, 0.35), (3, 3, 1)) + dice.arrays.normal(0, 0.02, (3, 3, 3)))
    field = cv2.resize(field.astype(np.float32), (128, 128), interpolation=cv2.INTER_CUBIC)
    if dice.chance(0.2):
        # The shadow of the photographer, or of a window frame.
        shadow = np.ones((128, 128, 3), np.float32)
        centre, axes = (dice.randrange(128), dice.randrange(128)), (dice.randint(8, 30), dice.randint(20, 90))
        cv2.ellipse(shadow, centre, axes, dice.uniform(0, 180), 0, 360, [dice.uniform(0.3, 0.8)] * 3, -1)
        field = field * cv2.GaussianBlur(shadow, (0, 0), dice.scale(0.7, 6))
    return np.asarray(cv2.resize(np.maximum(field, 0.1), size))


def develop(dice: Dice, light: Array, size: tuple[int, int]) -> bytes:
    light = cv2.resize(cv2.GaussianBlur(np.minimum(light, 6), (3, 3), 0.6), size) * _uneven_light(dice, size)
    highlights = float(np.quantile(light[::8, ::8].max(axis=2), 0.93))
    light = np.maximum(light * (dice.triangular(0.25, 1.4, 0.7) / max(highlights, 0.05)) + dice.scale(0.0001, 0.008), 0)
    # Highlights roll off instead of clipping.
    picture = cv2.convertScaleAbs(cv2.sqrt(light / cv2.sqrt(1 + light * light * dice.uniform(0.4, 1))), alpha=255)

    if dice.chance(0.35):
        picture = cv2.GaussianBlur(picture, (0, 0), dice.scale(0.5, 1.4), sigmaY=dice.scale(0.5, 1.4))
    noise = np.empty(picture.shape, np.int16)
    cv2.setRNGSeed(dice.getrandbits(30))
    cv2.randn(noise, np.zeros(3), np.full(3, dice.scale(0.7, 7)))
    picture = cv2.add(picture, noise, dtype=cv2.CV_8U)
    if dice.chance(0.5):
        amount = dice.uniform(0.2, 1.1)
        picture = cv2.addWeighted(
            picture, 1 + amount, cv2.GaussianBlur(picture, (0, 0), dice.uniform(0.8, 2)), -amount, 0
        )
    _, encoded = cv2.imencode(
        ".jpg", cv2.cvtColor(picture, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, dice.randint(55, 95)]
    )
    return encoded.tobytes()
