"""Invents a printed scoresheet."""

from dataclasses import dataclass, field
from itertools import pairwise

import cv2
import numpy as np

from models.arrays import Array
from models.render.dice import Dice
from models.sheets.printer import Printer, Rect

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


@dataclass
class Form:
    page: Array
    pitch: float
    fields: list[Rect]  # other places than cells that get written in
    cells: list[Rect] = field(default_factory=list)  # White's and Black's of each row in turn
    numbers: dict[int, str] = field(default_factory=dict)  # the move number that stands just left of a cell
    times: list[Rect] = field(default_factory=list)  # for each cell, on a form with columns for the clock
    boxes: int = 0  # in a cell, on a form with a box for each letter
    by_hand: bool = False  # whether the player writes the move numbers


def _columns(dice: Dice, pitch: float, blocks: int, boxes: int) -> dict[str, float]:
    """The widths of one block's columns, in order."""
    cell = pitch * dice.scale(*{1: (3, 7.5), 2: (2.7, 6.8), 3: (2.1, 4.2), 4: (1.9, 3.3)}[blocks])
    number, time = pitch * dice.uniform(0.65, 1.4), pitch * dice.uniform(0.8, 1.5) * dice.chance(0.1)
    white = {"white": cell * dice.choice([1, 1, 1, dice.uniform(0.8, 1)]), "white's time": time}
    black = {"black": cell, "black's time": time}
    if boxes:
        cell = boxes * pitch * dice.uniform(0.6, 1.1 if blocks < 3 else 0.8)
        return {
            "number": number,
            "white": cell,
            "gap": pitch * dice.choice([0, 0, dice.uniform(0.1, 0.6)]),
            "black": cell,
        }
    if dice.chance(0.15):
        return {**white, "number": number, **black}
    return {"number": number, **white, **black}


def _print_boxes(printer: Printer, form: Form) -> None:
    dice = printer.dice
    style = dice.weighted({"grid": 6, "comb": 2, "apart": 2})
    inset, sides = form.pitch * dice.uniform(0.04, 0.1) * (style == "apart"), dice.choice([2, 2, 3])
    tooth = form.pitch * dice.uniform(0.2, 0.45)
    for left, top, right, bottom in form.cells:
        for start, end in pairwise(np.linspace(left, right, form.boxes + 1)):
            if style == "comb":
                printer.rule((start, bottom, end, bottom))
                printer.rule((start, bottom - tooth, start, bottom))
            else:
                printer.rule((start + inset, top + inset, end - inset, bottom - inset))
        for x in (left, right):
            cv2.line(printer.page, (int(x), int(top)), (int(x), int(bottom)), min(printer.ink, printer.rule_ink), sides)


def _print_table(
    printer: Printer, form: Form, columns: dict[str, float], lefts: list[float], top: float, counts: list[int]
) -> None:
    dice, pitch = printer.dice, printer.pitch
    style = dice.weighted({"grid": 60, "no number rule": 12, "rows": 12, "boxes": 10, "underlines": 6})
    if form.boxes:
        style = dice.choice(["grid", "bare"])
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

    for left, count in zip(lefts, counts, strict=True):
        spans = {name: (left + edges[i], left + edges[i + 1]) for i, name in enumerate(columns) if columns[name]}
        right, bottom, rows = left + edges[-1], top + count * pitch, top + pitch * np.arange(count)
        for name, (start, end) in spans.items():
            if heading_height and name != "gap":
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
        if style not in ("boxes", "underlines", "bare"):
            for row, y in enumerate([*rows, bottom]):
                printer.rule((left, y, right, y), rule_weight + (row % bold_every == 0 < row), dash)
        if style in ("grid", "no number rule"):
            for name, (start, _) in spans.items():
                if style == "grid" or name != "white":
                    printer.rule((start, top - heading_height, start, bottom), upright_weight)
        if frame:
            printer.rule((left, top - heading_height, right, bottom), frame)
        for row, y in enumerate(rows):
            form.numbers[len(form.cells) + (spans["number"] > spans["white"])] = number_form.format(first_number + row)
            for side in ("white", "black"):
                form.cells.append((spans[side][0], y, spans[side][1], y + pitch))
                if time := spans.get(f"{side}'s time"):
                    form.times.append((time[0], y, time[1], y + pitch))
        first_number += count
    if form.boxes:
        _print_boxes(printer, form)


def invent_form(dice: Dice, boxes: int = 0) -> Form:
    block_count = dice.weighted({1: 10, 2: 70, 3: 20} if boxes else {1: 8, 2: 45, 3: 35, 4: 12})
    rows = dice.weighted({dice.randint(8, 18): 1, 20: 5, 25: 4, 30: 4, dice.randint(32, 45): 1.5})
    pitch = dice.uniform(29, 43) * (25 / max(rows, 20)) ** 0.3
    columns = _columns(dice, pitch, block_count, boxes)
    block_width = sum(columns.values())
    gaps = [dice.choice([0, 0, dice.uniform(0.1, 1.3)]) * pitch] * block_count
    if block_count % 2 == 0 and dice.chance(0.2):
        gaps[block_count // 2 - 1] += dice.uniform(0.5, 3) * pitch
    margin, above, below = (dice.uniform(*rows_high) * pitch for rows_high in ((0.3, 2.5), (2.5, 9), (0.5, 5)))
    lefts = [margin + index * block_width + sum(gaps[:index]) for index in range(block_count)]
    right, bottom = lefts[-1] + block_width, above + rows * pitch
    counts = [rows] * block_count
    printer = Printer(dice, right + margin, bottom + below, pitch)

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
    form = Form(printer.page, pitch, printer.fields, boxes=boxes)
    _print_table(printer, form, columns, lefts, above, counts)
    return form
