"""The figures of printers' chess fonts, where the fonts are installed."""

from functools import cache

import cv2
import numpy as np

from models.arrays import Array
from models.diagrams.outlines import FLOOR, SIDE, toned
from models.paths import BOOK_FONTS

# Each has a figure under its FEN letter.
CHESS_FONTS = ["AlphaDia.otf", "SkakNew-DiagramT.otf"] if BOOK_FONTS else []
_TYPE_PIXELS = 300
_WIDEST_BREAK_PIXELS = 9  # in an outline
_KING_SHARE_OF_SQUARE = 0.82


def _ink(name: str, sign: str) -> Array:
    assert BOOK_FONTS
    font, canvas = cv2.freetype.createFreeType2(), np.zeros((2 * _TYPE_PIXELS, 2 * _TYPE_PIXELS, 3), np.uint8)
    font.loadFontData(str(next(BOOK_FONTS.rglob(name))), 0)
    font.putText(canvas, sign, (_TYPE_PIXELS // 2, 3 * _TYPE_PIXELS // 2), _TYPE_PIXELS, (255,) * 3, -1, 16, True)
    return canvas[..., 0].copy()


@cache
def font_figure(name: str, side: str, kind: str) -> Array:
    """Standing in the middle of its square, with paper inside its outline."""
    ink = _ink(name, kind if side == "w" else kind.lower())
    cover = cv2.morphologyEx(ink, cv2.MORPH_CLOSE, np.ones((_WIDEST_BREAK_PIXELS,) * 2, np.uint8))
    cv2.drawContours(cover, cv2.findContours(cover, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], -1, 255, -1)
    left, top, width, height = cv2.boundingRect(ink)
    square = round(max(cv2.boundingRect(_ink(name, "K"))[2:]) / _KING_SHARE_OF_SQUARE)
    middle = left + width / 2, top + height - (FLOOR - 0.5) * square
    ink, cover = (
        cv2.resize(cv2.getRectSubPix(plane, (square, square), middle), (SIDE, SIDE), interpolation=cv2.INTER_AREA) / 255
        for plane in (ink, cover)
    )
    return toned(np.clip(1 - ink / np.maximum(cover, 0.01), 0, 1), cover)
