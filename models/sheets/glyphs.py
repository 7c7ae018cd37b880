"""Characters as pen strokes, from recorded writers and from the centre lines of handwriting fonts.

A glyph is a list of strokes. Its x starts at 0, its y runs down from 0 to 1, and it keeps its own proportions.
"""

import os
from collections import defaultdict
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from models.arrays import Array
from models.paths import DATA

Glyph = list[Array]
Alphabet = dict[str, list[Glyph]]

FONT_SIGNS = "abcdefghijklmnopqrstuvwxyzABCDEFGHJKLMNOPQRSTVWX0123456789+#=?!()/"
HELD_OUT_EVERY = 10

# Signs that the recordings lack, and simple ones that are drawn better afresh than from a box.
DRAWN: dict[str, list[list[list[tuple[float, float]]]]] = {
    "V": [[[(0, 0), (0.35, 1), (0.8, 0)]], [[(0, 0.1), (0.1, 0.6), (0.3, 1), (0.45, 0.6), (0.7, 0), (0.9, 0)]]],
    "W": [
        [[(0, 0), (0.25, 1), (0.55, 0.3), (0.8, 1), (1.15, 0)]],
        [[(0, 0), (0.05, 0.7), (0.25, 1), (0.5, 0.45), (0.6, 0.9), (0.8, 1), (1, 0.6), (1.05, 0)]],
    ],
    "J": [
        [[(0.5, 0), (0.5, 0.75), (0.4, 0.96), (0.2, 1), (0, 0.75)]],
        [[(0.05, 0), (0.55, 0), (0.55, 0.7), (0.42, 0.96), (0.18, 1), (0, 0.8)]],
        [[(0.1, 0), (0.8, 0)], [(0.48, 0), (0.48, 0.75), (0.35, 1), (0.1, 0.95), (0, 0.75)]],
    ],
    "(": [[[(0.25, 0), (0.05, 0.25), (0, 0.55), (0.08, 0.8), (0.25, 1)]]],
    ")": [[[(0, 0), (0.2, 0.25), (0.25, 0.55), (0.17, 0.8), (0, 1)]]],
    "-": [[[(0, 0.55), (2.5, 0.45)]], [[(0, 0.5), (1.5, 0.6)]]],
    ".": [[[(0, 0), (0.5, 1)]]],
    ":": [[[(0, 0), (0.08, 0.1)], [(0, 0.9), (0.08, 1)]]],
    "'": [[[(0.2, 0), (0, 1)]]],
    "—": [[[(0, 0.7), (8, 0.3)]], [[(0, 0.5), (5, 0.3), (12, 0.6)]], [[(0, 0.4), (3, 0.8), (6, 0.1), (9, 0.6)]]],
    "✓": [[[(0, 0.5), (0.25, 1), (0.5, 0.45), (1, 0)]], [[(0, 0.7), (0.15, 1), (1.2, 0)]], [[(0, 1), (0.9, 0)]]],
}


def boxed(strokes: Glyph) -> Glyph:
    points = np.concatenate(strokes)
    size = np.ptp(points, axis=0)
    return [((stroke - points.min(axis=0)) / max(size[1], 0.55 * size[0], 1)).astype(np.float32) for stroke in strokes]


def _recorded(name: str) -> list[Alphabet]:
    with np.load(DATA / f"sheets/train/strokes/{name}.npz") as file:
        strokes = np.split(file["xy"].astype(np.float32), file["stroke_start"][1:-1])
        starts = file["char_start"]
        writers: defaultdict[int, Alphabet] = defaultdict(dict)
        for label, writer, first, last in zip(file["label"], file["writer"], starts[:-1], starts[1:], strict=True):
            if label not in DRAWN:
                writers[writer].setdefault(str(label), []).append(boxed(strokes[first:last]))
    return list(writers.values())


def traced(path: Path, signs: str = FONT_SIGNS) -> Alphabet:
    font = cv2.freetype.createFreeType2()
    font.loadFontData(str(path), 0)
    alphabet = {}
    for sign in signs:
        canvas = np.zeros((160, 160, 3), np.uint8)
        font.putText(canvas, sign, (35, 105), 64, (255, 255, 255), -1, cv2.LINE_AA, True)
        left, top, width, height = cv2.boundingRect(canvas[..., 0])
        shape = cv2.threshold(
            np.pad(canvas[top : top + height, left : left + width, 0], 2), 80, 255, cv2.THRESH_BINARY
        )[1]
        # The outline of a line one pixel wide is that line, there and back.
        outlines, _ = cv2.findContours(cv2.ximgproc.thinning(shape), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
        if outlines:
            alphabet[sign] = [boxed([np.vstack([line[::2, 0], line[0]]) for line in outlines])]
    return alphabet


@cache
def writers(held_out: bool) -> list[Alphabet]:
    recorded = [writer for name in ("unipen", "chars74k", "omniglot") for writer in _recorded(name)]
    return [writer for index, writer in enumerate(recorded) if (index % HELD_OUT_EVERY == 0) == held_out]


@cache
def fonts(held_out: bool) -> list[Alphabet]:
    paths = sorted(Path(os.environ["CHESSLENS_FONTS"]).rglob("*-latin-400-normal.woff"))
    return [traced(path) for index, path in enumerate(paths) if (index % HELD_OUT_EVERY == 0) == held_out]


@cache
def everyones(sign: str, held_out: bool) -> list[Glyph]:
    drawn = [[np.array(stroke, np.float32) for stroke in glyph] for glyph in DRAWN.get(sign, [])]
    return 4 * drawn + [glyph for writer in writers(held_out) + fonts(held_out) for glyph in writer.get(sign, [])]
