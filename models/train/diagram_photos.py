"""Composed diagrams to train on."""

import json
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from models.render.dice import Dice
from models.train.photos import Photo


@dataclass
class DiagramPhoto(Photo):
    """Its first corner is at the top left, from whichever side the board is shown."""

    printed: bool = False
    from_black: bool = False
    lettered: list[int] = field(default_factory=list)  # edges, clockwise from the top


def diagram_photo(dice: Dice, path: Path) -> DiagramPhoto:
    """Any one board of the picture."""
    labels = json.loads(path.read_text())
    photo = DiagramPhoto(path.with_suffix(".jpg"), None, is_diagram=True, printed=labels["printed"])
    if labels["boards"]:
        dice.shuffle(labels["boards"])
        board = labels["boards"][0]
        photo.corners, *photo.other_corners = (np.array(one["corners"]) for one in labels["boards"])
        photo.from_black, photo.lettered = board["from_black"], board["lettered"]
        photo.squares = board["squares"][:: -1 if photo.from_black else 1]
    return photo
