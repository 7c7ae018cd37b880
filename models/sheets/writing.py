"""Fills a form in: the moves, and the clock times, crossings-out, ticks and signatures that come with them."""

import cv2
import numpy as np

from models.arrays import Array
from models.render.dice import Dice
from models.sheets.form import Rect
from models.sheets.glyphs import Glyph
from models.sheets.hand import Hand, scribble, width_of
from models.sheets.notation import clock_time, closing_words

SUPERSAMPLING = 3  # of the layer of ink, since OpenCV draws no line between one and three pixels wide


def _moved(strokes: Glyph, x: float, y: float = 0, scale: float = 1) -> Glyph:
    return [stroke * scale + np.array([x, y]) for stroke in strokes]


class Writer:
    """Adds strokes to a layer of ink, on which 255 is the pen's full darkness."""

    def __init__(self, dice: Dice, hand: Hand, layer: Array, pitch: float) -> None:
        self._dice, self._hand, self._layer = dice, hand, layer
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

    def _draw(self, strokes: Glyph, rect: Rect) -> None:
        dice, (left, top, right, bottom) = self._dice, rect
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
        cv2.polylines(self._layer, lines, False, self._dice.randint(210, 255), self._weight)

    def _crossed_out(self, text: str) -> Glyph:
        strokes = self._hand.write(text)
        return [*strokes, scribble(self._dice, width_of(strokes))]

    def move(self, text: str, mistake: str, rect: Rect) -> None:
        dice, strokes = self._dice, self._hand.write(text)
        if dice.chance(self._slips):
            if dice.chance(0.6):
                wrong = self._crossed_out(mistake[: dice.randint(1, 4)])
                strokes = wrong + _moved(
                    strokes, width_of(wrong) + dice.uniform(0, 0.4), dice.uniform(-0.2, 0.1), dice.uniform(0.75, 1)
                )
            else:
                # One sign is written over another, and pressed harder.
                fixed = dice.choice(strokes)
                under = _moved(self._hand.write(dice.choice(mistake.replace(" ", ""))), fixed[:, 0].min(), 0, 0.9)
                strokes += under + [fixed + dice.arrays.normal(0, 0.05, 2) for _ in range(3)]
        share, form, first, scale = self._clock
        if dice.chance(share):
            time = _moved(
                self._hand.write("-" if first and dice.chance(0.2) else clock_time(dice, form)),
                0,
                dice.uniform(-0.3, 0),
                scale,
            )
            lead, follow = (time, strokes) if first else (strokes, time)
            strokes = lead + _moved(follow, width_of(lead) + dice.uniform(0.2, 0.9))
        self._draw(strokes, rect)

    def tick(self, rect: Rect) -> None:
        self._draw(self._hand.write(self._dice.choice("✓✓✓-")), rect)

    def struck(self, text: str, rect: Rect) -> None:
        self._draw(self._crossed_out(text), rect)

    def words(self, rect: Rect) -> None:
        self._draw(self._hand.write(closing_words(self._dice)), rect)

    def signature(self, rect: Rect) -> None:
        dice, (left, top, right, bottom) = self._dice, rect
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
