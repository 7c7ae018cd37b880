"""Renders scoresheets into the cache: some to train on, and whole games in held-out hands for `npm run evaluate`."""

import json
from functools import partial
from typing import Any

from chesslens_sheets import LANGUAGES

from models.paths import RENDERS
from models.render.store import parse_order, store
from models.sheets.notation import CYRILLIC_LANGUAGES
from models.sheets.sheet import Player, render_sheet

FIRST_HELD_OUT_SEED = 10**9
COMMONEST = list(LANGUAGES)[:12]

# Who writes each sheet of each set.
HELD_OUT = {
    "sheets": [Player(hand, language) for hand, language in enumerate(COMMONEST) for _ in range(5)],
    "cyrillic": [Player(100 + hand, language) for hand, language in enumerate(4 * CYRILLIC_LANGUAGES)],
    "notebooks": [Player(200 + hand, language, "notebook") for hand, language in enumerate(COMMONEST)],
    "letter_boxes": [Player(300 + hand, language, "letter boxes") for hand, language in enumerate(COMMONEST)],
    "clock_times": [Player(400 + hand, language, notes_every_time=True) for hand, language in enumerate(COMMONEST)],
}


def held_out_sheet(name: str, index: int) -> tuple[bytes, dict[str, Any]]:
    return render_sheet(FIRST_HELD_OUT_SEED + 1000 * list(HELD_OUT).index(name) + index, HELD_OUT[name][index])


def render_held_out(name: str, jobs: int) -> None:
    store(f"held_out_{name}", range(len(HELD_OUT[name])), partial(held_out_sheet, name), jobs)
    folder = RENDERS / f"held_out_{name}"
    rows = [
        {"file": f"{index}.jpg", "group": f"hand-{player.seed}"} | json.loads((folder / f"{index}.json").read_text())
        for index, player in enumerate(HELD_OUT[name])
    ]
    (folder / "labels.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))


if __name__ == "__main__":
    seeds, jobs = parse_order(__doc__, 4000)
    store("sheets", seeds, render_sheet, jobs)
    for name in HELD_OUT:
        render_held_out(name, jobs)
