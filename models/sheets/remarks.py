"""What a sheet holds besides moves: ticks, results, words, initials and signatures."""

from string import ascii_lowercase

from models.arrays import Array
from models.render.dice import Dice
from models.sheets.form import Form
from models.sheets.notation import clock_time
from models.sheets.printer import Rect
from models.sheets.writing import SUPERSAMPLING, Writer

TICK, NO_MOVE = "v", "~"
SHARE_OF_CELLS = 0.11  # in training, that hold something else in place of their move
WINDOW_ROWS = 2
MOST_WINDOWS = 6
LEAST_INK_OF_STROKE = 5  # the layer's mean over a cell

_SCORES = {"1": "1", "0": "O", "1/2": "/", "½": "/"}
_RESULTS = [("1", "0"), ("0", "1"), ("1", "0"), ("0", "1"), ("1/2", "1/2"), ("½", "½")]
_WORDS = ["resigns", "Resign", "draw", "Remis", "mate", "White", "Black", "wins", "time", "aufg.", "tablas", "abandona"]
_CAPITALS = "ABCDEFGHJKLMNOPRSTVW"


def _closing_words(dice: Dice) -> str:
    return dice.choice(
        ["1-0", "0-1", "1:0", "0:1", "1/2", "1/2-1/2", "1", "(=)", dice.choice(_WORDS), dice.choice(_WORDS)]
    )


def _label(text: str) -> str:
    scores = text.replace(":", "-").replace("—", "-").replace(" ", "").split("-")
    return "".join(_SCORES[score] for score in scores) if set(scores) <= set(_SCORES) else NO_MOVE


def _result(dice: Dice) -> str:
    return dice.choice(["-", "-", "-", " - ", ":", " : ", "—"]).join(dice.choice(_RESULTS))


def _name(dice: Dice) -> str:
    initials = dice.choice(["", ".", ". "]).join(dice.choices(_CAPITALS, k=dice.randint(2, 3)))
    name = dice.choice(_CAPITALS) + "".join(dice.choices(ascii_lowercase, k=dice.randint(3, 8)))
    return dice.choice([initials, initials, name, f"{initials[0]}. {name}", dice.choice(_WORDS)])


def _time(dice: Dice) -> str:
    """The time that was left, which must not pass for a result."""
    return dice.choice(
        [clock_time(dice, dice.randrange(5)), dice.choice(["10", "10", "01", "12", "1:01", "0:10", ":10"])]
    )


def in_place_of_move(dice: Dice, writer: Writer, move: str, cell: Rect) -> str:
    """Returns the cell's label."""
    kind = dice.weighted(
        {"tick": 2, "blank": 1, "struck": 1, "result": 3, "score": 1.2, "name": 2.3, "signature": 0.7, "time": 2}
    )
    if kind == "tick":
        writer.words(dice.choice(["✓", "✓", "✓", "✓", "-", "—", "—", "''", "V"]), cell)
        return TICK
    if kind == "blank":
        return ""
    if kind == "struck":
        writer.struck(move, cell)
    elif kind == "signature":
        writer.signature(cell)
    elif kind in ("name", "time"):
        writer.words(_name(dice) if kind == "name" else _time(dice), cell)
    else:
        text = _result(dice) if kind == "result" else dice.choice(list(_SCORES))
        writer.words(text, cell)
        return _label(text)
    return NO_MOVE


def round_the_game(dice: Dice, writer: Writer, form: Form, texts: list[str | None], plies: int) -> None:
    """Fills the fields in, and closes the game. A cell that a signature may cross has no label."""
    cells = form.cells
    for field in form.fields:
        if plies and field[2] - field[0] > form.pitch and dice.chance(0.6):
            writer.words(_closing_words(writer.dice), field)
    for index in range(plies, min(plies + dice.choice([0, 1, 2, 4]), len(cells))):
        writer.words(text := _closing_words(writer.dice), cells[index])
        texts[index] = _label(text)
    if 0 < plies < len(cells) - 8 and dice.chance(0.35):
        left, top, right, _ = cells[dice.randrange(plies + 4, min(plies + 24, len(cells))) // 2 * 2]
        area = (left, top, 2 * right - left, top + form.pitch * dice.uniform(2, 6))
        writer.signature(area)
        for index, cell in enumerate(cells[plies:], plies):
            if area[0] <= cell[0] < area[2] and area[1] - form.pitch <= cell[1] < area[3]:
                texts[index] = None


def _write_large(dice: Dice, writer: Writer, window: Rect) -> str:
    kind = dice.weighted({"result": 5, "split result": 2.5, "half": 0.5, "name": 1.5, "signature": 1.5, "blank": 0.5})
    if kind == "blank":
        return ""
    if kind == "signature":
        writer.signature(window)
        return NO_MOVE
    parts = {
        "result": [_result(dice)],
        "split result": list(dice.choice(_RESULTS)),
        "half": [dice.choice(["½", "1/2"])],
    }
    writer.large(parts.get(kind) or [_name(dice)], window)
    return _label("-".join(parts[kind])) if kind in parts else NO_MOVE


def across_columns(
    dice: Dice, writer: Writer, form: Form, layer: Array, texts: list[str | None]
) -> list[tuple[Rect, str]]:
    """Writes large results and signatures in the free rows. Returns windows of both columns, each with its label."""
    cells, size = form.cells, 2 * WINDOW_ROWS

    def window(first: int) -> Rect:
        return (*cells[first][:2], *cells[first + size - 1][2:])

    def is_in_one_block(first: int) -> bool:
        return cells[first + size - 1][1] > cells[first][1]

    firsts = [first for first in range(0, len(cells) - size, 2) if is_in_one_block(first)]
    of_moves = [first for first in firsts if all(len(text or "") > 2 for text in texts[first : first + 2])]
    windows = [(window(first), NO_MOVE) for first in dice.sample(of_moves, min(len(of_moves), 1))]
    for first in firsts:
        near = range(max(first - 2, 0), min(first + size + 2, len(cells)))
        if len(windows) < MOST_WINDOWS and all(texts[index] == "" for index in near):
            windows.append((window(first), _write_large(dice, writer, window(first))))
            for index in near:
                left, top, right, bottom = (int(edge * SUPERSAMPLING) for edge in cells[index])
                crossed = layer[top:bottom, left:right].mean() > LEAST_INK_OF_STROKE
                texts[index] = NO_MOVE if crossed and dice.chance(0.3) else None
    return windows
