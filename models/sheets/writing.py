"""Fills a form in: the moves, and the clock times, crossings-out, ticks and signatures that come with them."""

import re

import cv2
import numpy as np

from models.arrays import Array
from models.render.dice import Dice
from models.sheets.glyphs import Glyph
from models.sheets.hand import Hand, moved, scribble, width_of
from models.sheets.notation import clock_time
from models.sheets.printer import Rect

SUPERSAMPLING = 3  # of the layer of ink, since OpenCV draws no line between one and three pixels wide


class Writer:
    """Adds strokes to a layer of ink, on which 255 is the pen's full darkness."""

    def __init__(self, dice: Dice, hand: Hand, layer: Array, pitch: float) -> None:
        self.dice, self._hand, self._layer, self._pitch = dice, hand, layer, pitch
        self._size = pitch * dice.triangular(0.24, 0.95, 0.58)
        self._weight = max(2, round(SUPERSAMPLING * (self._size + 8) * dice.scale(0.035, 0.085)))
        centred, hanging = 0.5 + self._size / pitch / 2, self._size / pitch
        self._baseline = min(1.02, dice.weighted({centred: 85, hanging + 0.08: 15}) + dice.uniform(-0.08, 0.24))
        self._align, self._wander = (
            dice.weighted({dice.uniform(0, 0.25): 5, dice.uniform(0.25, 0.6): 4, dice.random(): 1}),
            dice.scale(0.03, 0.35),
        )
        if dice.chance(0.25):
            self._align, self._wander = dice.uniform(0, 0.05), 0.02
        self._overrun = dice.uniform(0.85, 1.15)
        self._slips = dice.choice([0, 0.02, 0.05, 0.12])
        self._clock = (
            dice.weighted({0: 80, 0.2: 7, 0.9: 13}),
            dice.randrange(5),
            dice.chance(0.4),
            dice.uniform(0.45, 0.85),
        )

    def note_every_time(self) -> None:
        self._clock = (1, *self._clock[1:])

    def keep_to_lines(self) -> None:
        """With no column to centre a move in, it starts where the one above did, and stands on the line."""
        dice = self.dice
        self._align, self._wander = dice.uniform(0.02, 0.2), dice.uniform(0.02, 0.12)
        self._baseline, self._overrun = dice.uniform(0.8, 1), 0.85
        self._size = min(self._size, 0.75 * self._pitch)

    def _draw(self, strokes: Glyph, rect: Rect) -> None:
        dice, (left, top, right, bottom) = self.dice, rect
        size = dice.around(self._size, 0.12)
        across = min(size, (right - left) * dice.around(self._overrun, 0.06) / max(width_of(strokes), 0.1))
        size = min(size, 1.7 * across)
        slack = right - left - across * width_of(strokes)
        x = left + slack * (
            np.clip(dice.gauss(self._align, self._wander), -0.03, 1) if slack > 0 else dice.uniform(0, 0.6)
        )
        y = top + (bottom - top) * dice.gauss(self._baseline, 0.05)
        self._trace([stroke * (across, size) + (x, y) for stroke in strokes])

    def _trace(self, strokes: Glyph) -> None:
        lines = [(stroke * SUPERSAMPLING).astype(np.int32) for stroke in strokes]
        cv2.polylines(self._layer, lines, False, self.dice.randint(210, 255), self._weight)

    def _crossed_out(self, text: str) -> Glyph:
        strokes = self._hand.write(text)
        return [*strokes, scribble(self.dice, width_of(strokes))]

    def move(self, text: str, mistake: str, rect: Rect) -> None:
        dice, strokes = self.dice, self._hand.write(text)
        if dice.chance(self._slips):
            if dice.chance(0.6):
                wrong = self._crossed_out(mistake[: dice.randint(1, 4)])
                strokes = wrong + moved(
                    strokes, width_of(wrong) + dice.uniform(0, 0.4), dice.uniform(-0.2, 0.1), dice.uniform(0.75, 1)
                )
            else:
                # One sign is written over another, and pressed harder.
                fixed = dice.choice(strokes)
                under = moved(self._hand.write(dice.choice(mistake.replace(" ", ""))), fixed[:, 0].min(), 0, 0.9)
                strokes += under + [fixed + dice.arrays.normal(0, 0.05, 2) for _ in range(3)]
        share, form, first, scale = self._clock
        if dice.chance(share):
            time = moved(
                self._hand.write("-" if first and dice.chance(0.2) else clock_time(dice, form)),
                0,
                dice.uniform(-0.3, 0),
                scale,
            )
            lead, follow = (time, strokes) if first else (strokes, time)
            strokes = lead + moved(follow, width_of(lead) + dice.uniform(0.2, 0.9))
        self._draw(strokes, rect)

    def _place(self, strokes: Glyph, x: float, y: float, size: float, most_width: float, align: float = 0.5) -> None:
        across = min(size, most_width / max(width_of(strokes), 0.1))
        self._trace([stroke * (across, size) + (x - align * across * width_of(strokes), y) for stroke in strokes])

    def in_boxes(self, text: str, rect: Rect, boxes: int) -> None:
        dice, (left, top, right, bottom) = self.dice, rect
        signs = re.findall("Кр|." if dice.chance(0.5) else ".", text.replace(" e.p.", ""))
        if len(signs) > boxes:
            signs = [sign for sign in signs if sign not in "-=()/ ."]
        letters = [self._hand.write(sign) for sign in signs if sign != " "]
        if len(letters) < boxes and dice.chance(self._slips):
            letters.insert(dice.randrange(len(letters)), self._crossed_out(dice.choice("abcdefgh12345678")))
        width = (right - left) / max(boxes, len(letters))
        size = min(self._size, 0.7 * self._pitch)
        for index, strokes in enumerate(letters):
            x, y = left + width * dice.gauss(index + 0.5, 0.09), (top + bottom + size) / 2 + dice.gauss(0, 0.06 * size)
            self._place(strokes, x, y, dice.around(size, 0.1), 0.8 * width)

    def number(self, text: str, cell: Rect) -> None:
        left, top, _, bottom = cell
        x = left - self._pitch * self.dice.uniform(0, 0.15)
        self._place(self._hand.write(text), x, top + (bottom - top) * self._baseline, self._size, 1.2 * self._pitch, 1)

    def time(self, rect: Rect) -> None:
        self.words(clock_time(self.dice, self._clock[1]), rect)

    def large(self, parts: list[str], rect: Rect) -> None:
        """Across both columns and over the rules, with an equal share of the width for each part."""
        dice, (left, top, right, bottom) = self.dice, rect
        size, width = (bottom - top) * dice.uniform(0.35, 1.05), (right - left) / len(parts)
        y = (top + bottom + size) / 2 + dice.gauss(0, 0.1 * (bottom - top))
        for index, part in enumerate(parts):
            strokes, x = self._hand.write(part), left + width * dice.gauss(index + 0.5, 0.13)
            self._place(strokes, x, y, size, 0.75 * width)
        if len(parts) == 1 and dice.chance(0.2):
            turn = np.linspace(0, dice.uniform(5.8, 7), 30) + dice.angle()
            radii = min(size * width_of(strokes), 0.75 * width) * 0.7, 0.95 * size
            self._trace([np.column_stack([np.cos(turn), np.sin(turn)]) * radii + (x, y - size / 2)])

    def struck(self, text: str, rect: Rect) -> None:
        self._draw(self._crossed_out(text), rect)

    def words(self, text: str, rect: Rect) -> None:
        self._draw(self._hand.write(text), rect)

    def signature(self, rect: Rect) -> None:
        dice, (left, top, right, bottom) = self.dice, rect
        along = np.linspace(0, 1, 90)[:, None]
        loops = sum(
            np.sin(along * dice.arrays.uniform(3, 40, 2) + dice.angle()) * dice.arrays.uniform(0, 0.2, 2)
            for _ in range(3)
        )
        points = (along * (0.8, dice.uniform(-0.6, 0.6)) + loops + (0.1, 0.5)) * (right - left, bottom - top) + (
            left,
            top,
        )
        self._trace([points])
