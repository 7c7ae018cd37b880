"""Prints on a page. Sizes are in pixels, and a page is the share of light that its paper gives back."""

from itertools import pairwise

import cv2
import numpy as np

from models.render.dice import Dice

Rect = tuple[float, float, float, float]  # left, top, right, bottom

WORDS = """Event Date Round Board Name Club Result Rating Opening Section Time Runde Datum Torneo Fecha Signature Open
Chess 2026 Notes"""


class Printer:
    def __init__(self, dice: Dice, width: float, height: float, pitch: float) -> None:
        self.dice, self.pitch = dice, pitch
        self.page = np.full((int(height), int(width)), 255, np.uint8)
        self.ink = int(dice.triangular(0, 150, 30))
        self.rule_ink = dice.weighted({self.ink: 4, dice.randint(90, 205): 4, dice.randint(205, 240): 3})
        self.font = dice.choice(
            [cv2.FONT_HERSHEY_SIMPLEX, cv2.FONT_HERSHEY_DUPLEX, cv2.FONT_HERSHEY_COMPLEX, cv2.FONT_HERSHEY_TRIPLEX]
        )
        self.weight = dice.choice([1, 1, 2])
        self.fields: list[Rect] = []

    def fill(self, rect: Rect, shade: int) -> None:
        cv2.rectangle(self.page, (int(rect[0]), int(rect[1])), (int(rect[2]), int(rect[3])), shade, -1)

    def rule(self, rect: Rect, weight: int = 1, dash: int = 0) -> None:
        """The outline of a rectangle, which may be a line."""
        if dash:
            xs = np.arange(int(rect[0]), min(int(rect[2]), self.page.shape[1]))
            self.page[int(rect[1]) : int(rect[1]) + weight, xs[xs // dash % 2 == 0]] = self.rule_ink
        else:
            cv2.rectangle(self.page, (int(rect[0]), int(rect[1])), (int(rect[2]), int(rect[3])), self.rule_ink, weight)

    def text(
        self, words: str, rect: Rect, size: float, align: tuple[float, float] = (0.5, 0.5), ink: int | None = None
    ) -> float:
        """`size` is a capital's height in rows. Returns where the text ends."""
        scale = size * self.pitch / 22
        scale *= min(1, 0.92 * (rect[2] - rect[0]) / cv2.getTextSize(words, self.font, scale, 1)[0][0])
        weight = max(1, round(scale * (1.2 + 0.7 * self.weight)))
        (width, height), _ = cv2.getTextSize(words, self.font, scale, weight)
        x, y = (
            rect[0] + (rect[2] - rect[0] - width) * align[0],
            rect[1] + height + (rect[3] - rect[1] - height) * align[1],
        )
        cv2.putText(
            self.page, words, (int(x), int(y)), self.font, scale, self.ink if ink is None else ink, weight, cv2.LINE_AA
        )
        return x + width

    def words(self, count: int) -> str:
        text = " ".join(self.dice.choices(WORDS.split(), k=count))
        return text.upper() if self.dice.chance(0.4) else text

    def logo(self, rect: Rect, shade: int) -> None:
        for index in range(self.dice.randint(2, 7)):
            points = self.dice.arrays.uniform(rect[:2], rect[2:], (self.dice.randint(3, 9), 2))
            cv2.fillPoly(self.page, [points.astype(np.int32)], 255 if index % 3 == 2 else shade, cv2.LINE_AA)

    def diagram(self, left: float, top: float, side: float) -> None:
        shade = self.dice.randint(60, 200)
        for row, column in np.ndindex(8, 8):
            x, y = left + column * side / 8, top + row * side / 8
            self.fill((x, y, x + side / 8, y + side / 8), shade if (row + column) % 2 else 255)
        self.rule((left, top, left + side, top + side))

    def panel(self, rect: Rect, style: str, row_height: float) -> None:
        """Labelled fields, which are easily taken for rows of moves."""
        dice = self.dice
        left, top, right, bottom = rect
        for y in np.arange(top, bottom - 0.95 * row_height, row_height):
            cuts = np.cumsum([0, *dice.arrays.uniform(1, dice.choice([1, 4]), dice.randint(1, 4))])
            edges = left + (right - left) * cuts / cuts[-1]
            for x, end in pairwise(edges):
                start = self.text(
                    self.words(1),
                    (x + 4, y, x + 0.7 * (end - x), y + row_height),
                    0.33,
                    (0, 0.3 if style == "boxes" else 0.9),
                )
                if style == "boxes":
                    self.rule((x, y, end, y + row_height), self.weight)
                else:
                    self.rule((start + 4, y + row_height, end - 8, y + row_height), 1, 3 * (style == "dots"))
                self.fields.append((start + 8, y, end, y + row_height))
