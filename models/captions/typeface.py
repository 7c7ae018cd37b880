"""Sets lines in the type of books and screens."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from models.arrays import Array
from models.captions.wording import MARKS, PICTURE
from models.diagrams.canvas import lay_centred
from models.diagrams.chess_fonts import CHESS_FONTS, font_figure
from models.diagrams.outlines import KINDS
from models.paths import BOOK_FONTS
from models.render.dice import Dice

EM, LINE_HEIGHT, BASELINE, OVERHANG = 36, 56, 40, 12  # in pixels
CAPITAL_HEIGHT = 25
HELD_OUT_PACKAGES = ("fonts-sil-charis", "fonts-crosextra-caladea", "fonts-paratype", "fonts-cantarell")
_NOT_FOR_TEXT = re.compile(r"texlive|Hairline|Thin|Libertine_I\.|Biolinum_K|chorus|Garamond12-Bold")
_ROMAN = re.compile(r"([Rr]egular|_R|cmunrm|cmunss|Sans|Serif|55F)$")  # commoner in books than among the faces
_IN_NO_FONT = "\u0f00"
_OTHER_SIGNS = "αβγδλπξψΩΣ%@$§†±∞→©[]{}<>~"


@dataclass
class Glyph:
    mask: Array  # its origin lies OVERHANG from the left
    advance: float


@cache
def faces(held_out: bool) -> list[Path]:
    assert BOOK_FONTS, "Run this through npm, which installs the fonts."
    paths = [path for path in sorted(BOOK_FONTS.rglob("*.[ot]tf")) if not _NOT_FOR_TEXT.search(str(path))]
    paths += 2 * [path for path in paths if _ROMAN.search(path.stem)]
    return [path for path in paths if (path.relative_to(BOOK_FONTS).parts[0] in HELD_OUT_PACKAGES) == held_out]


@cache
def _opened(face: Path) -> cv2.freetype.FreeType2:
    font = cv2.freetype.createFreeType2()
    font.loadFontData(str(face), 0)
    return font


@cache
def _glyph(face: Path, sign: str) -> Glyph | None:
    font, canvas = _opened(face), np.zeros((LINE_HEIGHT, EM + 2 * OVERHANG + 8, 3), np.uint8)
    font.putText(canvas, sign, (OVERHANG, BASELINE), EM, (255,) * 3, -1, cv2.LINE_AA, True)
    among, without = (font.getTextSize(text, EM, -1)[0][0] for text in (f"H{sign}H", "HH"))
    glyph = Glyph(canvas[..., 0].copy(), among - without)
    missing = None if sign in (_IN_NO_FONT, " ") else _glyph(face, _IN_NO_FONT)
    return None if missing and np.array_equal(missing.mask, glyph.mask) else glyph


@cache
def _small_capital(face: Path, sign: str) -> Glyph | None:
    glyph, scale = _glyph(face, sign.upper()[0]), 0.78
    if not glyph:
        return None
    shrink = np.array([[scale, 0, OVERHANG * (1 - scale)], [0, scale, BASELINE * (1 - scale)]])
    return Glyph(cv2.warpAffine(glyph.mask, shrink, glyph.mask.shape[::-1]), glyph.advance * scale + 1)


def _on_baseline(ink: Array) -> Glyph:
    side = len(ink)
    mask = np.zeros((LINE_HEIGHT, side + 2 * OVERHANG), np.uint8)
    mask[BASELINE + 2 - side : BASELINE + 2, OVERHANG:-OVERHANG] = ink
    return Glyph(mask, side + 1)


def _mark(dice: Dice, face: Path, sign: str) -> Glyph:
    """A disc may have a digit in it, for how hard the puzzle is."""
    is_round, is_filled = sign in "○●", sign in "▲●"
    corners, side, pen = 32 if is_round else dice.choice([3, 3, 4]), 108, dice.randint(3, 15)
    angles = (np.arange(corners) + 0.5) * 2 * np.pi / corners + np.pi * dice.randint(0, 1)
    outline = np.column_stack([np.sin(angles), np.cos(angles)])
    size = (side - pen - 2) * np.array([1, dice.uniform(0.82, 1) if corners == 3 else 1])
    points = (pen / 2 + 1 + (outline - outline.min(axis=0)) / np.ptp(outline, axis=0) * size).astype(np.int32)
    ink = np.zeros((side, side), np.uint8)
    cv2.polylines(ink, [points], True, 255, pen)
    if is_filled:
        cv2.fillPoly(ink, [points], 255)
    if is_round and dice.chance(0.35) and (digit := _glyph(face, dice.choice("123456789"))):
        left, top, width, height = cv2.boundingRect(digit.mask)
        figure = cv2.resize(digit.mask[top : top + height, left : left + width], (min(62 * width // height, 62), 62))
        lay_centred(paint := np.dstack([ink] * 3), [255 * (not is_filled)] * 3, figure, side / 2, side / 2)
        ink = paint[..., 0]
    return _on_baseline(cv2.resize(ink, (dice.randint(20, 36),) * 2, interpolation=cv2.INTER_AREA))


def _picture(dice: Dice, face: Path) -> Glyph:
    """A figurine, a sign of another script, a scrawl, or a program's icon."""
    kind, side = dice.weighted({"figurine": 3, "sign": 2, "scrawl": 2, "icon": 4}), dice.randint(20, 36)
    if kind == "sign" and (glyph := _glyph(face, dice.choice(_OTHER_SIGNS))):
        return glyph
    if kind == "figurine":
        figure = font_figure(dice.choice(CHESS_FONTS), dice.choice("wwb"), dice.choice(KINDS))
        return _on_baseline(cv2.resize(255 * (figure[..., 3] - figure[..., 0]), (side, side), interpolation=3))
    if kind == "icon":
        blocks = dice.arrays.random((dice.randint(3, 6),) * 2) < dice.uniform(0.35, 0.65)
        blocks |= dice.choice([blocks, blocks[:, ::-1], blocks.T, blocks[::-1, ::-1]])
        # Or it might be a square.
        blocks[0, 1], blocks[1, 0] = False, True
        field = cv2.resize(blocks.astype(np.float32), (side, side), interpolation=dice.choice([0, 1, 2]))
        return _on_baseline(np.clip((field - 0.5) * 1000 + 128, 0, 255))
    ink, points = np.zeros((side, side), np.uint8), dice.arrays.integers(0, side, (dice.randint(6, 12), 2), np.int32)
    return _on_baseline(cv2.polylines(ink, [points], False, 255, dice.randint(1, 3), cv2.LINE_AA))


def typeset(dice: Dice, face: Path, text: str) -> Array | None:
    """A mask of LINE_HEIGHT rows, or None if the face lacks a sign."""
    small = dice.chance(0.06)
    tracking, space = dice.triangular(-1.2, dice.choice([1, 1, 1, 5]), 0), dice.scale(0.8, 2)
    mask, x = np.zeros((LINE_HEIGHT, (len(text) + 2) * (EM + 12)), np.uint8), 0.0
    for sign in text:
        # Many faces give the 3 a flat top, like that letter's.
        drawn = dice.choice({"-": "-–—", "'": "'’", "3": "3333Ʒ"}.get(sign, sign))
        in_face = _small_capital if small and sign.islower() else _glyph
        if sign in MARKS + PICTURE:
            glyph: Glyph | None = _picture(dice, face) if sign == PICTURE else _mark(dice, face, sign)
        else:
            glyph = in_face(face, drawn)
        if not glyph:
            return None
        area = mask[:, round(x) : round(x) + glyph.mask.shape[1]]
        np.maximum(area, glyph.mask[:, : area.shape[1]], out=area)
        x += glyph.advance * space + 2 * max(tracking, 0) if sign == " " else glyph.advance + tracking
    return mask[:, : round(x) + 2 * OVERHANG]


def in_any_face(dice: Dice, text: str, held_out: bool) -> Array:
    while (mask := typeset(dice, dice.choice(faces(held_out)), text)) is None:
        pass
    return mask
