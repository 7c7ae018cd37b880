"""Invents a page of a notebook, and where a player would write the columns of a game on it."""

import numpy as np

from models.render.dice import Dice
from models.sheets.form import Form
from models.sheets.printer import Printer


def _rule(printer: Printer, top: float, margin: float) -> None:
    dice, (height, width) = printer.dice, printer.page.shape
    style = dice.weighted({"lined": 66, "squared": 28, "plain": 6})
    step = printer.pitch / (dice.choice([1, 2, 2]) if style == "squared" else dice.choice([1, 1, 1, 1, 1, 2]))
    printer.rule_ink = dice.randint(120, 230)
    if style != "plain":
        for y in np.arange(top % step if style == "squared" or dice.chance(0.4) else top, height, step):
            printer.rule((0, y, width, y))
    if style == "squared":
        for x in np.arange(dice.uniform(0, step), width, step):
            printer.rule((x, 0, x, height))
    if dice.chance(0.65):
        printer.rule_ink = dice.randint(90, 200)
        printer.rule((margin, 0, margin, height), dice.choice([1, 2]))
    if dice.chance(0.3):
        side, shade = printer.pitch * dice.uniform(0.2, 0.45), dice.randint(20, 140)
        for y in np.arange(printer.pitch, height, printer.pitch * dice.choice([0.8, 1.2, 9])):
            printer.fill((0.3 * side, y, 1.3 * side, y + side), shade)


def invent_notebook(dice: Dice) -> Form:
    pitch, rows, blocks = dice.uniform(28, 44), dice.randint(16, 34), dice.weighted({1: 35, 2: 50, 3: 15})
    cell = pitch * dice.scale(2.3, {1: 6, 2: 4.6, 3: 3.3}[blocks])
    block = 2 * cell + pitch * dice.uniform(1.3, 3.5 if blocks < 3 else 2)
    margin, top = pitch * dice.uniform(1.2, 3.5), pitch * dice.uniform(1, 3)
    left = margin + pitch * dice.choice([0.1, dice.uniform(1.2, 2.2)]) + pitch * 0.2
    heading_rows = dice.randint(0, 4)
    width = max(left + blocks * block, pitch * rows * dice.uniform(0.5, 0.8))
    printer = Printer(dice, width, top + pitch * (heading_rows + rows + dice.uniform(0.5, 4)), pitch)
    _rule(printer, top, margin)

    form = Form(printer.page, pitch, [], by_hand=True)
    for row in range(heading_rows - dice.chance(0.5)):
        for x in np.arange(left, width - 4 * pitch, pitch * dice.uniform(3, 7)):
            form.fields.append((x, top + row * pitch, x + 3.5 * pitch, top + (row + 1) * pitch))
    number_form = dice.weighted({"{}.": 65, "{}": 18, "{})": 12, "": 5})
    for index in range(blocks):
        # With no rule to keep to, a column drifts.
        drift = np.cumsum(dice.arrays.normal(dice.gauss(0, 0.012), 0.035, (rows, 2)), axis=0) * pitch
        for row, (shift, stretch) in enumerate(drift):
            x, y = left + index * block + shift, top + (heading_rows + row) * pitch
            form.numbers[len(form.cells)] = number_form.format(index * rows + row + 1)
            middle = x + cell + stretch
            form.cells += [(x, y, middle, y + pitch), (middle, y, middle + cell, y + pitch)]
    return form
