"""Composes screens and pages with diagrams into the cache."""

from functools import partial

from models.diagrams.scene import compose, pawn_structure
from models.render.positions import game_position
from models.render.store import parse_order, store

HELD_OUT_SEEDS = range(10**9, 10**9 + 300)

if __name__ == "__main__":
    seeds, jobs = parse_order(__doc__, 12000)
    store("diagrams_held_out", HELD_OUT_SEEDS, partial(compose, held_out=True, position=game_position), jobs)
    kingless = partial(compose, held_out=True, printed=True, layout="cropped", position=pawn_structure)
    store("kingless_held_out", HELD_OUT_SEEDS[:100], kingless, jobs)
    store("diagrams", seeds, compose, jobs)
