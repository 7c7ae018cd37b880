"""The square classifier.

A small gate settles the plainly empty squares, and describes the plain pawns. The other crops get the trunk. Then all
pieces compare themselves, with those of an earlier run too.
"""

import math
from enum import IntEnum

import torch
from torch import Tensor, nn
from torch.nn import functional

from models.train.context import WIDTH, Context, elevations, places
from models.train.trunk import CHANNELS, STRIDE, Trunk
from models.train.unet import convolution

CLASSES = ".PNBRQKpnbrqk"
CROP_WIDTH, CROP_HEIGHT, OUTLINE_DIRECTIONS = 48, 80, 16  # the tests hold these to core/board/crops.hpp
CELLS = (CROP_WIDTH // STRIDE) * (CROP_HEIGHT // STRIDE)
FEATURE_CHANNELS = 96
CONTEXT_LAYERS = 4
GATE_WIDTH = 48
SETTLED_BELOW_LOGIT = -2.5
# The gate learns from more pieces than boards have, and weighs them more. What it settles is surer than it says.
SETTLED_LOGIT_SHIFT = -3
PLAIN_PAWN_ABOVE = 0.8


class Look(IntEnum):
    """What a crop is, as in core/board/classify.cpp."""

    QUICK = 0  # the gate may settle it, or take it for a pawn
    FULL = 1  # the gate may only settle it
    AGAIN = 2  # a doubtful square, in a mirror
    HEAD = 3  # the top of a doubtful piece, enlarged


class Gate(nn.Module):
    """The logit of there being a piece, and a token, from the crop at half size, for a fortieth of the trunk's work."""

    def __init__(self) -> None:
        super().__init__()
        self.look = nn.Sequential(
            nn.AvgPool2d(2),
            *(convolution(*layer) for layer in [(3, 16, 2), (16, 32, 2), (32, 32, 1), (32, 64, 2), (64, 64, 1)]),
            nn.Flatten(),
            nn.Linear(64 * CELLS, GATE_WIDTH),
        )
        self.elevation = nn.Linear(2, GATE_WIDTH)
        self.decide = nn.Sequential(nn.ReLU(), nn.Linear(GATE_WIDTH, 1))
        self.embed = nn.Sequential(nn.Linear(GATE_WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH))

    def forward(self, pixels: Tensor, rays: Tensor) -> tuple[Tensor, Tensor]:
        features = self.look(pixels) + self.elevation(elevations(rays))
        return self.decide(features)[:, 0], self.embed(features)


class Squares(nn.Module):
    temperature: Tensor
    empty_bonus: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.gate = Gate()
        self.trunk = Trunk()
        self.narrow = nn.Sequential(*convolution(CHANNELS, FEATURE_CHANNELS, side=1), nn.Flatten())
        self.embed = nn.Sequential(nn.Dropout(0.1), nn.Linear(FEATURE_CHANNELS * CELLS, WIDTH))
        self.embed_head = nn.Sequential(nn.Dropout(0.1), nn.Linear(FEATURE_CHANNELS * CELLS, WIDTH))
        self.elevation = nn.Linear(2, WIDTH)
        self.alone = nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, len(CLASSES) + OUTLINE_DIRECTIONS))
        self.context = nn.ModuleList(Context() for _ in range(CONTEXT_LAYERS))
        self.together = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, len(CLASSES)))
        self.register_buffer("temperature", torch.ones(()))
        self.register_buffer("empty_bonus", torch.zeros(()))

    def look(self, pixels: Tensor, rays: Tensor, looks: Tensor) -> tuple[Tensor, Tensor]:
        """Features and tokens."""
        features = self.narrow(self.trunk(pixels))
        tokens = torch.where(looks[:, None] == Look.HEAD.value, self.embed_head(features), self.embed(features))
        return features, tokens + self.elevation(elevations(rays))

    def each_alone(self, tokens: Tensor) -> tuple[Tensor, Tensor]:
        """Logits and outlines."""
        logits, outlines = self.alone(tokens).split([len(CLASSES), OUTLINE_DIRECTIONS], dim=1)
        return logits, outlines

    def chance_of_pawn(self, tokens: Tensor) -> Tensor:
        chances = self.each_alone(tokens)[0].softmax(1)
        return chances[:, CLASSES.index("P")] + chances[:, CLASSES.index("p")]

    def judge(self, tokens: Tensor, rays: Tensor, apart: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        """Logits with and without context, and outlines. `apart` marks the pairs of crops from different boards."""
        alone, outlines = self.each_alone(tokens)
        # Attending to pieces only makes the answer independent of how many empty squares are shown.
        bias = (1.001 - alone.detach().softmax(1)[:, 0]).log()
        if apart is not None:
            bias = bias - 1e4 * apart
        pairs = places(rays)
        for layer in self.context:
            tokens = layer(tokens, bias, pairs)
        return alone + self.together(tokens), alone, outlines

    def calibrated(self, logits: Tensor) -> Tensor:
        return logits / self.temperature + functional.pad(self.empty_bonus[None], (0, len(CLASSES) - 1))

    def forward(self, pixels: Tensor, rays: Tensor, looks: Tensor, earlier: Tensor) -> tuple[Tensor, ...]:
        """Logits, outlines, features, and rows for a later run's `earlier`. What was not worked out is zero."""
        occupied, tokens = self.gate(pixels, rays)
        ranks = occupied + 1e3 * (looks >= Look.AGAIN.value)
        # The runtime's convolutions take no empty batch, so one crop always gets the trunk.
        (passed,) = (ranks >= ranks.amax().clamp(max=SETTLED_BELOW_LOGIT)).nonzero(as_tuple=True)
        plainness = (self.chance_of_pawn(tokens) * (looks == Look.QUICK.value))[passed]
        studied = passed[plainness <= plainness.amin().clamp(min=PLAIN_PAWN_ABOVE)]
        features, studies = self.look(pixels[studied], rays[studied], looks[studied])
        rows = torch.cat([tokens.index_put((studied,), studies), rays], dim=1)[passed]
        logits, _, outlines = self.judge(*torch.cat([rows, earlier]).split([WIDTH, 3], dim=1))
        count, pieces = rows.shape[0], len(CLASSES) - 1
        settled = functional.pad(occupied[:, None].expand(-1, pieces) + SETTLED_LOGIT_SHIFT - math.log(pieces), (1, 0))

        def spread(values: Tensor, indices: Tensor, width: int) -> Tensor:
            return values.new_zeros(pixels.shape[0], width).index_put((indices,), values)

        return (
            settled.index_put((passed,), self.calibrated(logits[:count])),
            spread(outlines[:count], passed, OUTLINE_DIRECTIONS),
            spread(features, studied, FEATURE_CHANNELS * CELLS),
            spread(rows, passed, WIDTH + 3),
        )


def first_run(pixels: Tensor, rays: Tensor, look: Look = Look.QUICK) -> dict[str, Tensor]:
    """The inputs for crops with nothing before them."""
    looks = torch.full((len(rays),), float(look))
    return {"pixels": pixels, "rays": rays, "looks": looks, "earlier": torch.zeros(0, WIDTH + 3)}
