"""The turned lower half of a piece: base, stem and collars, in the manner of one set."""

import numpy as np

from models.render.dice import Dice
from models.render.shape import Profile


def bead(inner: float, outer: float, bottom: float, top: float) -> Profile:
    middle, half = (bottom + top) / 2, (top - bottom) / 2
    shoulder = outer - min(0.4 * half, 0.3 * (outer - inner))
    return [
        (inner, bottom),
        (shoulder, middle - 0.6 * half),
        (outer, middle),
        (shoulder, middle + 0.6 * half),
        (inner, top),
    ]


class Turning:
    """What the six pieces of a set have in common. Radii are shares of a piece's base radius.

    `build` scales the necks, collars and heads. Cheap moulded sets have slight ones on broad bases.
    """

    def __init__(self, dice: Dice, staunton: bool, build: float = 1) -> None:
        self.build = build
        self.stem = "trumpet" if staunton else dice.weighted({"cone": 4, "trumpet": 2, "vase": 1.5, "stack": 1})
        self.neck = build * (dice.uniform(0.24, 0.37) if staunton else dice.uniform(0.22, 0.46))
        self.flare = dice.uniform(1.8, 3.6) if self.stem == "trumpet" else dice.uniform(0.85, 1.5)
        self.waist = dice.uniform(0.52, 0.74) if self.stem != "cone" else dice.uniform(0.62, 0.92)
        self.collar = build * (dice.uniform(0.56, 0.74) if staunton else dice.uniform(0.42, 0.72))
        self.collars = dice.choice([2, 3, 3]) if staunton else dice.choice([0, 1, 1, 2])
        self.collar_thickness = dice.uniform(0.018, 0.032) * (1 if staunton else 1.3)
        self.sides = dice.weighted({18: 30, 8: 1, 6: 1})
        self.base = self._base(dice)

    def _base(self, dice: Dice) -> Profile:
        rim = dice.uniform(0.08, 0.26)
        top = rim + dice.uniform(0.2, 0.5)
        profile = [(0.97, 0.0), (1.0, 0.03), (1.0, rim)]
        swell = dice.uniform(0.86, 1.0)
        if dice.chance(0.7):
            profile += [(swell - 0.07, rim + 0.03)]
        roundness = dice.uniform(1, 2.6)
        profile += [
            (swell + (self.waist - swell) * t**roundness, rim + 0.06 + (top - rim) * t) for t in (0, 0.35, 0.7, 1)
        ]
        if dice.chance(0.6):
            profile += bead(self.waist - 0.04, self.waist + dice.uniform(0.03, 0.12), top + 0.07, top + 0.2)
        return profile

    def foot(self, radius: float) -> Profile:
        return [(r * radius, z * radius) for r, z in self.base]

    def shaft(self, radius: float, top: float, neck: float) -> Profile:
        """From the table up to `top`, where the stem has narrowed to `neck`."""
        profile = self.foot(radius)
        start = profile[-1][1]
        along = np.linspace(0, 1, 17 if self.stem == "stack" else 8)[1:]
        radii = neck + max(self.waist - 0.05 - neck, 0.05) * (1 - along) ** self.flare
        if self.stem == "vase":
            radii = neck + 0.42 * np.sin(np.pi * along**0.6) ** 2
        elif self.stem == "stack":
            radii = radii + 0.3 * np.abs(np.sin(along * np.pi * max(1, round((top - start) / 0.16)))) ** 3
        heights = start + max(top - start, 0.02) * along
        return profile + list(zip((radii * radius).tolist(), heights.tolist(), strict=True))

    def body(self, radius: float, top: float, most_collars: int) -> Profile:
        """A shaft that ends in collars, ready for a head at `top`."""
        collars = min(self.collars, most_collars)
        step = self.collar_thickness
        height = top - step * (collars + 0.7 * (collars == 3))
        profile = self.shaft(radius, height, self.neck)
        for index in range(collars):
            outer = self.collar if index == 0 else max(self.neck + 0.1, self.collar * 0.74)
            height += 0.7 * step * (index == 2)
            profile += bead((self.neck + 0.03) * radius, outer * radius, height, height + step)
            height += step
        return [*profile, (self.neck * radius, top + 0.02)]
