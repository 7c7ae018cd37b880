"""One diagram, as a site draws it or a book prints it."""

from dataclasses import dataclass

import cv2
import numpy as np

from models.arrays import Array, pixel_grid
from models.diagrams import marks
from models.diagrams.artwork import invent_figures
from models.diagrams.canvas import filled, lay_centred
from models.diagrams.lettering import any_type
from models.render import materials
from models.render.dice import Dice

BLACK, WHITE = np.zeros(3), np.full(3, 255.0)
TOP, RIGHT, BOTTOM, LEFT = range(4)
OUTWARDS = np.array([[0, -1], [1, 0], [0, 1], [-1, 0]])
USUAL_THEMES = (
    ((240, 217, 181), (181, 136, 99)),
    ((238, 238, 210), (118, 150, 86)),
    ((222, 227, 230), (140, 162, 173)),
    ((255, 206, 158), (209, 139, 71)),
    ((255, 255, 255), (175, 175, 175)),
)


@dataclass
class Diagram:
    pixels: Array
    margin: int  # around the squares
    lettered: list[int]  # the edges that carry coordinates


def _hatching(dice: Dice, pitch: int) -> Array:
    """Lines, crossed lines or a halftone's dots, over the whole board."""
    x, y = np.moveaxis(pixel_grid(8 * pitch, 8 * pitch).astype(np.float32), 2, 0)
    kind = dice.weighted({"lines": 6, "dots": 2, "crossed": 0.7})
    period = pitch / (dice.uniform(4.5, 12) if kind == "lines" else dice.uniform(5, 12))
    rising, falling = (np.cos((x + sign * y) * np.float32(2 * np.pi / period)) for sign in (1, -1))
    wave = {"lines": rising if dice.chance(0.9) else falling, "dots": (rising + falling) / 1.6}.get(kind)
    wave = np.maximum(rising, falling) - 0.25 if wave is None else wave
    ink = np.clip((wave - dice.uniform(0.1, 0.9)) * period / 5 + 0.5, 0, 1) * dice.triangular(0.5, 1, 1)
    return np.asarray(cv2.cvtColor((255 - 255 * ink).astype(np.uint8), cv2.COLOR_GRAY2RGB))


class Style:
    """What the diagrams of one site or book have in common."""

    def __init__(self, dice: Dice, pitch: int, printed: bool, ground: Array, held_out: bool) -> None:
        self.pitch, self.printed = pitch, printed
        self.figures = invent_figures(dice, printed, held_out)
        self.light, self.dark = self._colours(dice)
        self.hatched = dice.chance(0.68 if printed else 0.03)
        self.squares = self._squares(dice)
        self.place = dice.weighted({"inside": 0 if printed else 5, "outside": 3, "": 4 if printed else 2})
        self.rule = dice.weighted({0: 1 if printed else 5, round(pitch * dice.scale(0.02, 0.12)): 4})
        self.gap = round(pitch * dice.uniform(0.05, 0.13)) if dice.chance(0.2) else 0
        self.band = ground if printed or dice.chance(0.5) else dice.choice([self.light, self.dark * dice.random()])
        self.out = dice.triangular(0.15, 0.6, 0.28) + (self.rule + self.gap) / pitch * dice.random()
        self.type = any_type(dice, pitch * (dice.uniform(0.12, 0.22) if self.place == "inside" else self._size(dice)))
        reach = self.out + 0.9 * self.type.height / pitch if self.place == "outside" else dice.choice([0, 0, 0, 0.3])
        self.margin = max(round(pitch * reach), self.rule + self.gap)
        self.edges = dice.weighted(
            {(BOTTOM, LEFT): 6, (BOTTOM, RIGHT): 3, (TOP, LEFT): 0.5, (0, 1, 2, 3): 4 * (self.place == "outside")}
        )
        self.letters = dice.choice(["abcdefgh", "abcdefgh", "ABCDEFGH"])
        # On a real board, the signs face the players or the edges.
        facing = {(0, 0, 0, 0): 6, (2, 2, 0, 0): 1, (2, 1, 0, 3): 1, tuple(dice.choices(range(4), k=4)): 1}
        self.quarters = dice.weighted(facing) if self.place == "outside" else (0, 0, 0, 0)
        self.nooks = dice.choice([-1, 1]), dice.choice([-1, -1, -1, 0, 1])

    def _size(self, dice: Dice) -> float:
        return min(dice.scale(0.16, 0.48), 1.2 * self.out)

    def _colours(self, dice: Dice) -> tuple[Array, Array]:
        if self.printed:
            tint = materials.any_colour(dice, (0.1, 0.5), (0.6, 0.9))
            return WHITE, WHITE * dice.uniform(0.5, 0.92) if dice.chance(0.8) else tint
        if dice.chance(0.45):
            light, dark = np.array(dice.choice(USUAL_THEMES)) + dice.arrays.normal(0, 7, (2, 3))
            return light, dark
        light = materials.any_colour(dice, (0, dice.choice([0.15, 0.5])), (dice.choice([0.4, 0.75]), 1))
        dark = materials.any_colour(dice, (0, 1), (0.3, 0.85)) if dice.chance(0.6) else light * dice.uniform(0.5, 0.9)
        return light, dark * min(1, 0.9 * light.mean() / dark.mean())

    def _squares(self, dice: Dice) -> Array:
        side = 8 * self.pitch
        light, dark = filled(self.light, side, side), filled(self.dark, side, side)
        if self.hatched:
            dark = cv2.multiply(_hatching(dice, self.pitch), light, scale=1 / 255)
        elif not self.printed and dice.chance(0.3):
            grain = cv2.resize(
                materials.grain(dice, dice.choice(["wood", "stone"]), dice.uniform(0.3, 1.4)), (side,) * 2
            )
            light, dark = cv2.multiply(light, grain, scale=0.005), cv2.multiply(dark, grain[::-1], scale=0.005)
        cells = np.arange(side) // self.pitch + side
        is_dark = (cells[:, None] + cells + dice.chance(0.04)) % 2
        squares = cv2.copyTo(dark, is_dark.astype(np.uint8), light)
        if dice.chance(0.18):
            line, weight = self.dark * dice.uniform(0, 0.8), dice.randint(1, 1 + self.pitch // 30)
            for offset in range(weight):
                squares[offset :: self.pitch] = squares[:, offset :: self.pitch] = np.clip(line, 0, 255)
        return np.asarray(squares)

    def _coordinates(self, pixels: Array, from_black: bool) -> None:
        for edge in self.edges:
            signs = self.letters if edge % 2 == 0 else "87654321"
            for index, sign in enumerate(signs[::-1] if from_black else signs):
                mask = np.rot90(self.type.mask(sign), self.quarters[edge])
                along, out = index - 3.5, 4 + self.out
                ink = BLACK + 20 if self.band.mean() > 120 else WHITE * 0.85
                if self.place == "inside":
                    inset = 0.035 + 0.6 * self.type.height / self.pitch
                    along, out = along + self.nooks[edge % 2] * (0.5 - inset), 4 - inset
                    ink = self.light if (index + (edge in (RIGHT, BOTTOM))) % 2 else self.dark
                    ink = ink if self.rule % 3 < 2 else BLACK
                centre = 4 + OUTWARDS[edge] * out + np.abs(OUTWARDS[edge][::-1]) * along
                lay_centred(pixels, ink, mask, *(self.margin + centre * self.pitch))

    def draw(self, dice: Dice, shown: str, from_black: bool, last_move: list[int] | None = None) -> Diagram:
        """Squares count from the top left. Without `last_move`, a screen highlights any."""
        side, margin = 8 * self.pitch, self.margin
        pixels = filled(self.band, side + 2 * margin, side + 2 * margin)
        for reach, colour in ((self.rule + self.gap, BLACK + 40 * (not self.printed)), (self.gap, self.band)):
            if self.rule:
                pixels[margin - reach : margin + side + reach, margin - reach : margin + side + reach] = colour.clip(
                    0, 255
                )
        pixels[margin : margin + side, margin : margin + side] = self.squares
        centres = margin + pixel_grid(8, 8).reshape(64, 2) * self.pitch
        if not self.printed and last_move is None:
            marks.highlight(dice, pixels, centres, self.pitch)
        elif not self.printed:
            marks.highlight_move(dice, pixels, centres[last_move], self.pitch)
        if self.place:
            self._coordinates(pixels, from_black)
        size, shift = (self.pitch,) * 2, dice.arrays.normal(0, [0.012, 0.025]) * self.pitch
        for letter in sorted(set(shown) - {"."}):
            colours, cover = (
                cv2.resize(plane, size, interpolation=cv2.INTER_AREA)
                for plane in (self.figures[letter].colours, self.figures[letter].cover)
            )
            for centre in centres[np.array(list(shown)) == letter]:
                lay_centred(pixels, colours, cover, *(centre + shift))
        marks.annotate(dice, pixels, centres, self.pitch, self.printed)
        return Diagram(pixels, margin, list(self.edges) if self.place else [])


def pressed(dice: Dice, pixels: Array, pitch: int) -> Array:
    """Ink that spreads or starves, and a scanner that knows only black and white."""
    grey = cv2.GaussianBlur(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), (0, 0), pitch * dice.scale(0.006, 0.02))
    speckle, blotches = (
        cv2.resize(dice.arrays.standard_normal((cells, cells), np.float32), grey.shape[::-1])
        for cells in (len(grey) // 2, 9)
    )
    level = np.clip(np.quantile(grey[::5, ::5], dice.uniform(0.15, 0.3)), dice.uniform(100, 150), 215)
    level = level + dice.uniform(2, 22) * speckle + dice.uniform(0, 14) * blotches
    inked = np.clip((grey - np.minimum(level, 235)) * dice.scale(3, 30) + 128, 0, 255).astype(np.uint8)
    return np.asarray(cv2.cvtColor(inked, cv2.COLOR_GRAY2RGB))
