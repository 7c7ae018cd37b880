"""Lines of type as a scan, a photo or a screenshot has them, cut out by the core."""

import cv2
import numpy as np
from chesslens_views import LOOKALIKE_SIGNS, TYPE_SIGNS, cut_type_line

from models.arrays import Array
from models.captions.typeface import EM, LINE_HEIGHT, in_any_face
from models.captions.wording import PICTURE, any_line
from models.render.dice import Dice

ROOM = 16  # round a line, in the pixels that it is set in
_AS_LATIN = dict(zip(LOOKALIKE_SIGNS[1::2], LOOKALIKE_SIGNS[::2], strict=True))
_CLASSES = {sign: index + 1 for index, sign in enumerate(TYPE_SIGNS)}


def classes_of(text: str) -> list[int]:
    """A rare capital counts as its small letter."""
    signs = (_AS_LATIN.get(sign, sign) for sign in text)
    return [_CLASSES.get(sign) or _CLASSES.get(sign.lower(), _CLASSES[PICTURE]) for sign in signs]


def _among_others(dice: Dice, line: Array, top: int, bottom: int) -> Array:
    """With the next lines of text, or a rule, close above or below."""
    page = line.copy()
    for way in (-1, 1):
        reach = bottom - top + dice.randint(1, 14)
        if dice.chance(0.25):
            page = cv2.max(
                page, cv2.warpAffine(line[:, ::-1], np.array([[1.0, 0, 0], [0, 1, way * reach]]), line.shape[::-1])
            )
        elif dice.chance(0.06):
            row = (top if way < 0 else bottom) + way * dice.randint(3, 8)
            cv2.line(page, (0, row), (page.shape[1], row), 255, dice.randint(1, 3))
    return page


def _worn(dice: Dice, ink: Array, em: float) -> Array:
    """From a mask at its final size, where an em has so many pixels."""
    ink = cv2.GaussianBlur(ink.astype(np.float32) / 255, (0, 0), max(em * dice.scale(0.012, 0.055), 0.3))
    noise = dice.arrays.standard_normal(ink.shape, np.float32)
    if em > 14 and dice.chance(0.35):
        level = np.quantile(ink[::2, ::3], 0.96) * dice.uniform(0.28, 0.62)
        ink = np.clip((ink + noise * dice.uniform(0, 0.1) - level) * dice.scale(3, 20) + 0.5, 0, 1)
    ink **= dice.scale(0.7, 1.3)
    contrast = dice.triangular(60, 255, 230)
    light = np.linspace(1, dice.triangular(0.75, 1, 1), ink.shape[1], dtype=np.float32)
    grey = (dice.uniform(contrast, 255) - contrast * ink) * light + noise * contrast * dice.scale(0.003, 0.045)
    grey = np.clip(255 - grey if dice.chance(0.15) else grey, 0, 255).astype(np.uint8)
    return np.asarray(cv2.imdecode(cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, dice.randint(35, 98)])[1], 0))


def printed_line(dice: Dice, held_out: bool = False) -> tuple[Array, str]:
    """The network's input, and the text."""
    text = any_line(dice)
    line = np.pad(in_any_face(dice, text, held_out), ROOM)
    slope, slant = dice.gauss(0, 1.5) / max(line.shape[1], 150), dice.gauss(0, 0.04)
    lean = np.array([[1, slant, -slant * LINE_HEIGHT], [slope, 1, -slope * line.shape[1] / 2]])
    line = cv2.warpAffine(line, lean, line.shape[::-1])
    left, top, width, height = cv2.boundingRect((line > 100).astype(np.uint8))
    if height < EM / 3:
        return printed_line(dice, held_out)
    em = dice.scale(9, 40) if len(text) > 1 else dice.scale(7, 30) * EM / height
    scale = np.array([dice.scale(0.85, 1.15), 1]) * em / EM
    page = _among_others(dice, line, top, top + height)
    page = cv2.resize(page, None, fx=scale[0], fy=scale[1], interpolation=cv2.INTER_AREA)
    # The bounds that the core finds lose faint accents and tails, and gain blur.
    before, after = dice.arrays.normal(0.5, [2, 1.3], (2, 2))
    corner = (np.array([left, top]) - before) * scale
    size = np.maximum(before + after + np.array([width, height]), 8) * scale
    return cut_type_line(_worn(dice, page, em), [*corner, *size]), text
