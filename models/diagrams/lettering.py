"""Printed signs and lines of text, as masks."""

import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from models.arrays import Array
from models.render.boards import FONTS
from models.render.dice import Dice

DIGIT_HEIGHT = 28
LINE_HEIGHT, BASELINE = 48, 36
Face = Path | tuple[int, int]  # an outline font of the Python environment, or a stroke font and its weight
FACES: list[Face] = [
    *sorted(Path(sys.prefix).glob("fonts/*.ttf")),
    *((font | slant, weight) for font in FONTS for slant in (0, 0, cv2.FONT_ITALIC) for weight in (2, 3, 4)),
]


@cache
def _sign(face: Face, sign: str) -> Array:
    mask = np.zeros((LINE_HEIGHT, 2 * LINE_HEIGHT, 3), np.uint8)
    if isinstance(face, Path):
        font = cv2.freetype.createFreeType2()
        font.loadFontData(str(face), 0)
        font.putText(mask, sign, (4, BASELINE), round(1.42 * DIGIT_HEIGHT), (255,) * 3, -1, cv2.LINE_AA, True)
    else:
        cv2.putText(mask, sign, (4, BASELINE), face[0], DIGIT_HEIGHT / 22, (255,) * 3, face[1], cv2.LINE_AA)
    (inked,) = np.nonzero(mask.any(axis=(0, 2)))
    return mask[:, max(inked[0] - 2, 0) : inked[-1] + 3, 0].copy() if len(inked) else mask[:, :14, 0].copy()


@dataclass
class Type:
    face: Face
    height: float  # of a digit, in pixels
    stretch: float

    def mask(self, text: str) -> Array:
        line = np.hstack([_sign(self.face, sign) for sign in text])
        size = np.array([line.shape[1] * self.stretch, LINE_HEIGHT]) * self.height / DIGIT_HEIGHT
        return np.asarray(cv2.resize(line, np.ceil(size).astype(int).tolist(), interpolation=cv2.INTER_AREA))


def any_type(dice: Dice, height: float) -> Type:
    return Type(dice.choice(FACES), height, dice.scale(0.8, 1.15))


def any_words(dice: Dice, length: int) -> str:
    """Prose and moves."""
    words = []
    for _ in range(length // 4 + 1):
        move = f"{dice.randint(1, 40)}.{dice.choice('KQRBN')}{dice.choice('abcdefgh')}{dice.randint(1, 8)}"
        words.append(move if dice.chance(0.3) else "".join(dice.choices("eetaoinshrdlucmbfg", k=dice.randint(2, 8))))
    return " ".join(words)[:length]
