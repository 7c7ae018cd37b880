"""One person's handwriting: their letter shapes, proportions, slant and unsteadiness."""

import numpy as np

from models.arrays import Array
from models.render.dice import Dice
from models.sheets import cyrillic, glyphs
from models.sheets.glyphs import Glyph


class Hand:
    """Writes in units of a capital's height, with the baseline at y = 0 and y running down."""

    def __init__(self, dice: Dice, held_out: bool) -> None:
        self._dice, self._held_out = dice, held_out
        self._own = dice.choice(glyphs.fonts(held_out) if dice.chance(0.15) else glyphs.writers(held_out))
        self._shapes: dict[str, list[Glyph]] = {}
        self._mess = dice.triangular(0.3, 1.7, 0.8)
        self._slant = dice.gauss(0.1, 0.2)
        self._width = dice.scale(0.72, 1.35)
        self._gap = dice.weighted({dice.uniform(-0.06, 0.12): 4, dice.uniform(0.1, 0.32): 6, dice.uniform(0.3, 0.9): 1})
        self._joins = dice.choice([0, 0, 0, 0.15, 0.6])
        self._drags = dice.choice([0, 0, 0.2, 0.7])
        small, drop = dice.triangular(0.42, 0.85, 0.6), dice.triangular(0, 0.65, 0.4)
        digit = dice.triangular(0.65, 1.1, 0.95)
        # How far each sign's top is above the baseline, and its bottom below.
        self._extents = {
            **dict.fromkeys("acemnorsuvwxz", (small, 0.0)),
            **dict.fromkeys("gjpqyр", (max(small, 0.95 - drop), drop)),
            **dict.fromkeys("0123456789", (digit, 0.0)),
            **dict.fromkeys("+=:", (0.75, -0.15)),
            "f": (1.0, dice.choice([0, 0.6 * drop, drop])),
            "x": (small * dice.uniform(0.75, 1.1), -dice.uniform(0, 0.12)),
            **dict.fromkeys("-—", (0.55, -0.35)),
            **dict.fromkeys("ЦФ", (1.0, 0.4 * drop)),
            ".": (0.08, 0.0),
            "'": (1.15, -0.85),
        }

    def _shape(self, sign: str) -> Glyph:
        if sign in cyrillic.SIGNS and sign not in self._shapes:
            self._shapes[sign] = [cyrillic.invent(self._dice, sign, self._held_out, self._shape)]
        if sign not in self._shapes:
            choices = self._own.get(sign) or [self._dice.choice(glyphs.everyones(sign, self._held_out))]
            self._shapes[sign] = self._dice.sample(choices, min(len(choices), 3))
        return self._dice.choice(self._shapes[sign])

    def _half(self) -> Glyph:
        one, two = ([stroke * 0.55 for stroke in self._letter(digit)] for digit in "12")
        if self._dice.chance(0.3):
            return [*moved(one, 0.15, -0.6), np.array([[0, -0.48], [0.6, -0.52]]), *moved(two, 0.1, 0.15)]
        x = width_of(one)
        return [*moved(one, 0, -0.5), np.array([[x + 0.4, -1.05], [x - 0.15, 0.05]]), *moved(two, x + 0.25, 0.08)]

    def _letter(self, sign: str) -> Glyph:
        if sign == "½":
            return self._half()
        dice, mess = self._dice, self._mess
        above, below = self._extents.get(sign, (1.0, 0.0))
        height = (above + below) * (1 + dice.gauss(0, 0.07 * mess))
        strokes = self._shape(sign)
        lengths = np.cumsum([len(stroke) for stroke in strokes])[:-1]
        points = np.concatenate(strokes)
        waves = np.sin(points[:, ::-1] * dice.uniform(3, 7) + (dice.angle(), dice.angle()))
        points = points + waves * (dice.gauss(0, 0.04 * mess), dice.gauss(0, 0.04 * mess))
        width = min(height, 1.05) * self._width * (1 + dice.gauss(0, 0.1 * mess))
        points = points @ [[width, dice.gauss(0, 0.07 * mess)], [dice.gauss(0, 0.07 * mess), height]]
        points += (-points[:, 0].min(), below - height + dice.gauss(0, 0.045 * mess))
        if len(strokes) <= 3 and dice.chance(self._drags * 0.5):
            return [points]
        return [
            stroke + np.array([dice.gauss(0, 0.022 * mess), dice.gauss(0, 0.022 * mess)])
            for stroke in np.split(points, lengths)
        ]

    def write(self, text: str) -> Glyph:
        strokes: Glyph = []
        left = 0.0
        for sign in text:
            if sign == " ":
                left += 0.45
                continue
            letter = [stroke + np.array([left, 0]) for stroke in self._letter(sign)]
            if strokes and sign.isalnum() and self._dice.chance(self._joins):
                ends = np.array([strokes[-1][-1], letter[0][0]])
                if ends[1, 0] - ends[0, 0] < 0.9:
                    strokes.append(np.array([ends[0], ends.mean(axis=0) + np.array([0.05, 0.1]), ends[1]]))
            strokes += letter
            left = max(stroke[:, 0].max() for stroke in letter) + self._gap + self._dice.gauss(0, 0.06 * self._mess)
        tilt = self._dice.gauss(0, 0.035 * self._mess)
        return [stroke @ [[1, tilt], [-self._slant, 1]] for stroke in strokes]


def moved(strokes: Glyph, x: float, y: float = 0, scale: float = 1) -> Glyph:
    return [stroke * scale + np.array([x, y]) for stroke in strokes]


def width_of(strokes: Glyph) -> float:
    return float(max(stroke[:, 0].max() for stroke in strokes))


def scribble(dice: Dice, width: float) -> Array:
    """Crosses out a word: a line or two, or a thicket."""
    count = dice.choice([2, 3, 5, 12, 20, 30])
    along, across = np.linspace(0, 1, count), np.arange(count) % 2
    if count > 5 and dice.chance(0.6):
        points = np.column_stack([along * width + 0.3 * across, 0.1 - 1.1 * across])
    else:
        points = np.column_stack([across * (width + 0.3) - 0.15, -0.45 + (along - 0.5) * min(1, count / 12)])
    return np.asarray(points + dice.arrays.normal(0, 0.1, points.shape))
