"""Invents a printed scoresheet. Sizes are in pixels, and a page is the share of light that its paper gives back."""

from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from models.arrays import Array
from models.render.dice import Dice

Rect = tuple[float, float, float, float]  # left, top, right, bottom

HEADINGS = [
    "White Black",
    "Weiss Schwarz",
    "Blancas Negras",
    "Blancs Noirs",
    "Brancas Pretas",
    "Wit Zwart",
    "Bianco Nero",
    "W B",
    "& @",
]
WORDS = """Event Date Round Board Name Club Result Rating Opening Section Time Runde Datum Torneo Fecha Signature Open
Chess 2026 Notes"""


@dataclass
class Form:
    page: Array
    blocks: list[list[Rect]]  # White's and Black's cell of each row in turn
    fields: list[Rect]  # other places that get written in
    pitch: float


class _Printer:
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


def _columns(dice: Dice, pitch: float, blocks: int) -> dict[str, float]:
    """The widths of one block's columns, in order."""
    cell = pitch * dice.scale(*{1: (3, 7.5), 2: (2.7, 6.8), 3: (2.1, 4.2), 4: (1.9, 3.3)}[blocks])
    number, time = pitch * dice.uniform(0.65, 1.4), pitch * dice.uniform(0.8, 1.5) * dice.chance(0.1)
    white = {"white": cell * dice.choice([1, 1, 1, dice.uniform(0.8, 1)]), "white's time": time}
    black = {"black": cell, "black's time": time}
    if dice.chance(0.15):
        return {**white, "number": number, **black}
    return {"number": number, **white, **black}


def _print_table(
    printer: _Printer, columns: dict[str, float], lefts: list[float], top: float, counts: list[int]
) -> list[list[Rect]]:
    dice, pitch = printer.dice, printer.pitch
    style = dice.weighted({"grid": 60, "no number rule": 12, "rows": 12, "boxes": 10, "underlines": 6})
    shaded = dice.weighted({"": 45, "number": 25, "black": 20, "rows": 10})
    shade, inset = int(dice.triangular(130, 245, 220)), dice.uniform(0.03, 0.14) * pitch
    dash = dice.choice([0] * 7 + [2, 6])
    bold_every, frame = dice.choice([99, 99, 5, 10]), dice.choice([0, 1, 2, 3])
    rule_weight, upright_weight = dice.choice([1, 1, 1, 2]), dice.choice([1, 1, 2])
    size, number_form = dice.uniform(0.27, 0.55), dice.choice(["{}", "{}", "{}", "{}.", "{:02}", "{:03}"])
    align = (dice.choice([0.5, 0.5, 0.1, 0.9]), dice.choice([0.5, 0.5, 0.85]))
    heading_height = dice.choice([0, 1, 1, 1, dice.uniform(0.55, 1), dice.uniform(1, 1.5)]) * pitch
    headings = dict(
        zip(("white", "black"), dice.choice([str.upper, str.title])(dice.choice(HEADINGS)).split(), strict=True)
    )
    heading_shades = dict.fromkeys(columns, dice.choice([255, 255, 255, shade, 40])) | (
        {"black": 40} if dice.chance(0.15) else {}
    )
    edges = np.cumsum([0, *columns.values()])
    first_number = 1 + sum(counts) * dice.chance(0.1)

    blocks: list[list[Rect]] = []
    for left, count in zip(lefts, counts, strict=True):
        spans = {name: (left + edges[i], left + edges[i + 1]) for i, name in enumerate(columns) if columns[name]}
        right, bottom, rows = left + edges[-1], top + count * pitch, top + pitch * np.arange(count)
        for name, (start, end) in spans.items():
            if heading_height:
                heading = (start, top - heading_height, end, top)
                printer.fill(heading, heading_shades[name])
                printer.text(headings.get(name, "#"), heading, 0.36, ink=255 if heading_shades[name] < 100 else None)
            for row, y in enumerate(rows):
                margin = inset * (style == "boxes")
                box = (start + margin, y + margin, end - margin, y + pitch - margin)
                if shaded == name or (shaded == "rows" and row % 2):
                    printer.fill(box, shade)
                if name == "number":
                    printer.text(number_form.format(first_number + row), box, size, align)
                elif style == "boxes" and not (shaded == name and frame < 2):
                    printer.rule(box, rule_weight)
                elif style == "underlines":
                    printer.rule((start + 2 * inset, y + pitch - 1, end - 2 * inset, y + pitch - 1), rule_weight, dash)
        if style not in ("boxes", "underlines"):
            for row, y in enumerate([*rows, bottom]):
                printer.rule((left, y, right, y), rule_weight + (row % bold_every == 0 < row), dash)
        if style in ("grid", "no number rule"):
            for name, (start, _) in spans.items():
                if style == "grid" or name != "white":
                    printer.rule((start, top - heading_height, start, bottom), upright_weight)
        if frame:
            printer.rule((left, top - heading_height, right, bottom), frame)
        blocks.append([(spans[side][0], y, spans[side][1], y + pitch) for y in rows for side in ("white", "black")])
        first_number += count
    return blocks


def invent_form(dice: Dice) -> Form:
    block_count = dice.weighted({1: 8, 2: 45, 3: 35, 4: 12})
    rows = dice.weighted({dice.randint(8, 18): 1, 20: 5, 25: 4, 30: 4, dice.randint(32, 45): 1.5})
    pitch = dice.uniform(29, 43) * (25 / max(rows, 20)) ** 0.3
    columns = _columns(dice, pitch, block_count)
    block_width = sum(columns.values())
    gaps = [dice.choice([0, 0, dice.uniform(0.1, 1.3)]) * pitch] * block_count
    if block_count % 2 == 0 and dice.chance(0.2):
        gaps[block_count // 2 - 1] += dice.uniform(0.5, 3) * pitch
    margin, above, below = (dice.uniform(*rows_high) * pitch for rows_high in ((0.3, 2.5), (2.5, 9), (0.5, 5)))
    lefts = [margin + index * block_width + sum(gaps[:index]) for index in range(block_count)]
    right, bottom = lefts[-1] + block_width, above + rows * pitch
    counts = [rows] * block_count
    printer = _Printer(dice, right + margin, bottom + below, pitch)

    if dice.chance(0.12):
        printer.logo((margin, above, right, bottom), dice.randint(190, 240))
    if block_count > 1 and rows >= 20 and dice.chance(0.15):
        shortened = dice.randint(1, block_count // 2)
        counts[-shortened:] = [rows - dice.choice([5, 10])] * shortened
        top = above + (counts[-1] + 0.8) * pitch
        printer.panel(
            (lefts[-shortened], top, right, bottom), dice.choice(["boxes", "lines"]), pitch * dice.uniform(1, 1.6)
        )
        if dice.chance(0.7):
            printer.diagram(lefts[-1] + pitch / 2, top, min(block_width - pitch, bottom - top))
    field_style, field_height = (
        dice.choice(["boxes", "boxes", "lines", "dots"]),
        pitch * dice.choice([1, dice.uniform(0.9, 1.7)]),
    )
    fields_end = above - pitch * dice.choice([1, 1, dice.uniform(1, 2.2)])
    fields_start = fields_end - field_height * int(fields_end * dice.uniform(0.4, 1) / field_height)
    printer.panel((margin, fields_start, right, fields_end), field_style, field_height)
    if fields_start > 1.2 * pitch:
        printer.text(
            printer.words(dice.randint(1, 4)),
            (margin, 0, right, fields_start),
            dice.uniform(0.5, 1.1),
            (dice.random(), 0.6),
        )
        x = dice.choice([margin, right - fields_start])
        printer.logo((x, 4, x + fields_start, fields_start - 4), dice.randint(0, 150))
    footer = (margin, bottom + pitch * dice.choice([0, 0.3]), right, bottom + below - 3)
    if dice.chance(0.6):
        printer.panel(footer, field_style, field_height)
    else:
        printer.text(printer.words(dice.randint(2, 7)), footer, dice.uniform(0.3, 0.7))
    return Form(printer.page, _print_table(printer, columns, lefts, above, counts), printer.fields, pitch)
