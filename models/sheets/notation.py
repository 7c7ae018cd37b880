"""What one player would write for each move of a game."""

import re

import chess
from chesslens_sheets import LANGUAGES, in_script, plain_text

from models.render.dice import Dice

# English has real sheets to learn from as well.
_LANGUAGE_WEIGHTS = {
    "en": 2.5,
    "es": 2,
    "de": 2.5,
    "fr": 1,
    "pt": 1.5,
    "pl": 1.5,
    "nl": 0.7,
    "tr": 1,
    "cs": 1,
    "hu": 0.7,
    "et": 0.5,
    "ru": 3,
    "uk": 0.8,
    "sr": 1.2,
    "bg": 1.5,
}
CYRILLIC_LANGUAGES = ("ru", "uk", "sr", "bg")


class Habits:
    def __init__(self, dice: Dice, language: str | None) -> None:
        self._dice = dice
        self.language = language or dice.weighted(_LANGUAGE_WEIGHTS)
        self._capture = dice.weighted({"x": 60, "X": 8, ":": 6, "": 16, "after:": 7, "afterx": 3})
        self._short_pawns = dice.chance(0.2)
        self._names_victims = dice.chance(0.03)
        self._long = dice.chance(0.05)
        self._dash = dice.choice(["-", "-", ""])
        self._zero = dice.choice("0Oo")
        self._promotion = dice.choice(["{}", "={}", "={}", "({})", "/{}"])
        self._marks_checks = dice.choice([0, 0.7, 1, 1])
        self._case = dice.weighted({"usual": 90, "capital files": 6, "small pieces": 4})

    def _plain_move(self, board: chess.Board, move: chess.Move, san: str) -> str:
        letters: str = LANGUAGES[self.language]
        kind, origin, target = board.piece_type_at(move.from_square) or chess.PAWN, move.uci()[:2], move.uci()[2:4]
        takes, victim = board.is_capture(move), board.piece_type_at(move.to_square) or chess.PAWN
        if not self._long:
            needed = re.sub("[NBRQKx]", "", san[: san.rindex(target)])
            origin = origin[0] if kind != chess.PAWN and self._dice.chance(0.03) else needed
            if takes and kind == chess.PAWN and self._short_pawns:
                target = target[0]
            elif takes and self._names_victims and self._capture == "x":
                target = letters[victim - 1].strip() + self._dice.choice(["", target]) or target
        sign = self._capture if takes else self._dash * self._long
        inside, after = ("", sign[-1]) if sign.startswith("after") else (sign, "")
        text = letters[kind - 1] * (kind != chess.PAWN) + origin + inside + target + after
        if move.promotion:
            text += self._promotion.format(letters[move.promotion - 1])
        return text + " e.p." * (board.is_en_passant(move) and self._dice.chance(0.5))

    def write(self, board: chess.Board, san: str, shuffled: bool) -> tuple[str, str]:
        """The signs on the paper, and their plain spelling. Shuffling keeps a network from learning the openings."""
        dice, move = self._dice, board.parse_san(san)
        if board.is_castling(move):
            text = dice.choice(["-", "-", "-", " "]).join(self._zero * san.count("O"))
        else:
            text = self._plain_move(board, move, san)
            if shuffled and "e.p." not in text:
                signs = "abcdefgh", "12345678", LANGUAGES[self.language][1:]
                text = text.translate(
                    str.maketrans("".join(signs), "".join("".join(dice.sample(s, len(s))) for s in signs))
                )
        if san[-1] in "+#" and dice.chance(self._marks_checks):
            text += san[-1] if dice.chance(0.8) else "#"
        if dice.chance(0.02):
            text += dice.choice(["!", "?", "!?", "??", "!!", " (=)", "."])
        label: str = plain_text(text)
        if self.language in CYRILLIC_LANGUAGES:
            return in_script(text, self.language), label
        if self._case == "capital files":
            text = re.sub("[a-h]", lambda match: match[0].upper(), text)
        return (text.lower() if self._case == "small pieces" else text), label


def clock_time(dice: Dice, form: int) -> str:
    hours, minutes = dice.randrange(2), dice.randrange(60)
    return [f"{hours}:{minutes:02}", f"{hours}'{minutes:02}", f"{minutes}", f"({minutes})", f"{hours}.{minutes:02}"][
        form
    ]


def descriptive(dice: Dice, board: chess.Board, san: str) -> tuple[str, str]:
    """As in P-K4 or NxQP. The recogniser spells it out, so that the reader can refuse it by name."""
    move = board.parse_san(san)
    mover, victim = (
        chess.piece_symbol(board.piece_type_at(at) or chess.PAWN) for at in (move.from_square, move.to_square)
    )
    file = ["QR", "QN", "QB", "Q", "K", "KB", "KN", "KR"][chess.square_file(move.to_square)]
    rank = chess.square_rank(move.to_square if board.turn else chess.square_mirror(move.to_square)) + 1
    target = f"x{victim.upper()}" if board.is_capture(move) else f"-{file[-dice.randint(1, 2) :]}{rank}"
    return mover.upper() + target, plain_text(mover.upper() + target)
