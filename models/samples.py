"""Renders the page's sample photos, the labels that the tests hold their readings to, and the tests' own pictures."""

import json
from itertools import pairwise

import chess
import cv2
import numpy as np

from models.diagrams.scene import compose
from models.paths import MODELS
from models.render.dice import Dice
from models.render.film import develop
from models.render.games.shoot import Shoot
from models.render.games.webcam import Mount
from models.render.held_out import sweep_views
from models.render.positions import game_position
from models.render.scene import draw_supersampled, invent_scene, render_scene
from models.render.viewpoint import invent_view
from models.sheets.sheet import Player, render_sheet

# Far from the seeds that training renders.
SEEDS = {"club": 2_000_000_062, "wood": 2_000_000_079, "endgame": 2_000_000_072}
BOARD_PIXELS = 800
SWEEP_FRAMES = 12
SHEET_SEED, SHEET_PLIES = 2_000_000_035, 80
# Ten that make small files.
ROUND_SEEDS, ROUND_PLIES = [2_000_000_200 + index for index in (4, 7, 9, 10, 11, 14, 15, 17, 20, 22)], 24
PAPERS = {
    "russian": Player(2_000_000_300, "ru"),
    "bulgarian": Player(2_000_000_301, "bg"),
    "notebook": Player(2_000_000_302, "de", "notebook"),
    "letter-boxes": Player(2_000_000_303, "fr", "letter boxes"),
    "clock-times": Player(2_000_000_304, "en", notes_every_time=True),
}
PAPER_PLIES = 40
GAME_SEED, GAME = 2_000_000_002, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4"
CHESS960_GAME = "d4 d5 Nb3 Nb6 O-O O-O Ng3 Ng6 e4 dxe4 Nxe4 e5 dxe5 Nxe5 Bf4 Ng6"
DIAGRAMS = {"screenshot.jpg": (2_000_000_154, False, "within", 56), "book.jpg": (2_000_000_129, True, "several", 40)}


def _placement(squares: str) -> str:
    board = chess.BaseBoard.empty()
    pieces = zip(chess.SQUARES_180, squares, strict=True)
    board.set_piece_map({square: chess.Piece.from_symbol(sign) for square, sign in pieces if sign != "."})
    return board.board_fen()


def compose_diagrams() -> None:
    labels = {}
    for name, (seed, printed, layout, pitch) in DIAGRAMS.items():
        jpeg, page = compose(seed, printed=printed, layout=layout, pitch=pitch, position=game_position)
        (MODELS.parent / "web/public/samples" / name).write_bytes(jpeg)
        boards = page["boards"]
        labels[name] = {
            "fens": [_placement(one["squares"]) for one in boards],
            "corners": [one["corners"] for one in boards],
        }
    (MODELS.parent / "tests/fixtures/diagrams.json").write_text(json.dumps(labels))


def render_sweep() -> None:
    """A phone goes round the club sample's board."""
    dice, folder, rows = Dice(SEEDS["club"]), MODELS.parent / "tests/fixtures/sweep", []
    start = invent_view(dice, BOARD_PIXELS).eye
    scene = invent_scene(dice, held_out=False)
    folder.mkdir(exist_ok=True)
    for index, view in enumerate(sweep_views(dice, start, SWEEP_FRAMES)):
        jpeg, labels = develop(Dice(SEEDS["club"]), draw_supersampled(scene.stage, view), view.size), scene.labels(view)
        picture = np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR))
        cv2.imwrite(str(folder / f"{index:02}.jpg"), picture, [cv2.IMWRITE_JPEG_QUALITY, 60])
        corners = dict(zip(("a8", "h8", "h1", "a1"), labels["corners"], strict=True))
        rows.append({"file": f"{index:02}.jpg", "fen": _placement(labels["squares"]), "corners": corners})
    (folder / "labels.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))


def render_game() -> None:
    shoot = Shoot(GAME_SEED, Mount(azimuth=0, elevation=65, size=(640, 480)), ordinary=True)
    shoot.webcam.quality = 72
    shoot.begin(GAME)
    shoot.save(MODELS.parent / "tests/fixtures/game")


def render_round() -> None:
    """The short games of one round, each in a hand of its own."""
    folder, games = MODELS.parent / "tests/fixtures/round", []
    folder.mkdir(exist_ok=True)
    for board, seed in enumerate(ROUND_SEEDS, 1):
        jpeg, sheet = render_sheet(seed, Player(seed, "en"), ROUND_PLIES)
        page = np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_GRAYSCALE))
        # The empty rows would only take time to read.
        bottom = int(max(sheet["cells"][ROUND_PLIES + 7][1::2]))
        cv2.imwrite(str(folder / f"{board}.jpg"), page[:bottom], [cv2.IMWRITE_JPEG_QUALITY, 50])
        games.append(" ".join(sheet["moves"]))
    (folder / "games.txt").write_text("".join(f"{game}\n" for game in games))


def render_papers() -> None:
    folder, rows = MODELS.parent / "tests/fixtures/papers", []
    folder.mkdir(exist_ok=True)
    for name, player in PAPERS.items():
        jpeg, sheet = render_sheet(player.seed, player, PAPER_PLIES)
        page = np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_GRAYSCALE))
        cv2.imwrite(str(folder / f"{name}.jpg"), page, [cv2.IMWRITE_JPEG_QUALITY, 50])
        rows.append({"file": f"{name}.jpg", "language": player.language, "moves": sheet["moves"]})
    (folder / "labels.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))


def type_sheet() -> None:
    """A word processor's table, whose headings look like one more row."""
    moves, pitch, edges = CHESS960_GAME.split(), 48, (80, 140, 360, 580)
    rows = [["#", "White", "Black"], *([str(row + 1), *moves[2 * row : 2 * row + 2]] for row in range(16))]
    page = np.full((1100, 800), 255, np.uint8)
    for top, row in zip(range(120, 1100, pitch), rows, strict=False):
        for left, right in pairwise(edges):
            cv2.rectangle(page, (left, top), (right, top + pitch), (0,), 2)
        for left, text in zip(edges, row, strict=False):
            cv2.putText(page, text, (left + 12, top + 33), cv2.FONT_HERSHEY_SIMPLEX, 0.85, (30,), 2, cv2.LINE_AA)
    cv2.imwrite(str(MODELS.parent / "tests/fixtures/chess960.png"), page)


def main() -> None:
    labels = {}
    for name, seed in SEEDS.items():
        jpeg, scene = render_scene(seed, board_pixels=BOARD_PIXELS)
        (MODELS.parent / f"web/public/samples/{name}.jpg").write_bytes(jpeg)
        corners = dict(zip(("a8", "h8", "h1", "a1"), scene["corners"], strict=True))
        labels[name] = {"fen": _placement(scene["squares"]), "corners": corners}
    jpeg, sheet = render_sheet(SHEET_SEED, Player(SHEET_SEED, "en"), SHEET_PLIES)
    (MODELS.parent / "web/public/samples/sheet.jpg").write_bytes(jpeg)
    labels["sheet"] = {"moves": sheet["moves"]}
    (MODELS.parent / "tests/fixtures/samples.json").write_text(json.dumps(labels))
    render_sweep()
    render_game()
    render_round()
    render_papers()
    type_sheet()
    compose_diagrams()


if __name__ == "__main__":
    main()
