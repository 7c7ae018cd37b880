"""Sets lines in the type of books and screens."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from models.arrays import Array
from models.captions.wording import PICTURE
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


def _picture(dice: Dice, face: Path) -> Glyph:
    """A figurine, a mark, a sign of another script, or a scrawl."""
    kind = dice.weighted({"figurine": 3, "mark": 4, "sign": 2, "scrawl": 2})
    if kind == "sign" and (glyph := _glyph(face, dice.choice(_OTHER_SIGNS))):
        return glyph
    side = dice.randint(20, 36)
    ink = np.zeros((side, side), np.uint8)
    if kind == "figurine":
        figure = font_figure(dice.choice(CHESS_FONTS), dice.choice("wwb"), dice.choice(KINDS))
        ink = cv2.resize(255 * (figure[..., 3] - figure[..., 0]), (side, side), interpolation=cv2.INTER_AREA)
    else:
        corners = dice.choice([3, 3, 4, 4, 20])
        angles = (np.arange(corners) + 0.5) * 2 * np.pi / corners + np.pi * dice.randint(0, 1)
        outline = np.column_stack([np.sin(angles), np.cos(angles)])
        outline = outline if kind == "mark" else dice.arrays.random((dice.randint(5, 12), 2))
        points = (1 + (outline - outline.min(axis=0)) / np.ptp(outline, axis=0) * (side - 3)).astype(np.int32)
        cv2.polylines(ink, [points], True, 255, dice.randint(1, 2), cv2.LINE_AA)
        # An empty ring is an O.
        if corners == 20 or dice.chance(0.5):
            cv2.fillPoly(ink, [points], 255)
    mask = np.zeros((LINE_HEIGHT, side + 2 * OVERHANG), np.uint8)
    mask[BASELINE + 2 - side : BASELINE + 2, OVERHANG:-OVERHANG] = ink
    return Glyph(mask, side + 1)


def typeset(dice: Dice, face: Path, text: str) -> Array | None:
    """A mask of LINE_HEIGHT rows, or None if the face lacks a sign."""
    small = dice.chance(0.06)
    tracking, space = dice.triangular(-1.2, dice.choice([1, 1, 1, 5]), 0), dice.scale(0.8, 2)
    mask, x = np.zeros((LINE_HEIGHT, (len(text) + 2) * (EM + 12)), np.uint8), 0.0
    for sign in text:
        drawn = dice.choice({"-": "-–—", "'": "'’"}.get(sign, sign))
        in_face = _small_capital if small and sign.islower() else _glyph
        glyph = _picture(dice, face) if sign == PICTURE else in_face(face, drawn)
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
