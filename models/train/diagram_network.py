"""The classifier of a diagram's squares. It also says which way up the pieces are, and whether they are a book's."""

import torch
from torch import Tensor, nn

from models.train.squares_network import CLASSES
from models.train.unet import convolution

WIDTH = 64
HEADS = 2
CONTEXT_LAYERS = 2
LAST_SIDE = 5  # of the trunk's output, in cells


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(convolution(width, width), convolution(width, width)[:2])

    def forward(self, features: Tensor) -> Tensor:
        return torch.relu(features + self.layers(features))


class _Comparison(nn.Module):
    """All the pieces are one artist's, so White is the lighter side and a pawn the plainest figure."""

    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH))
        self.think = nn.Sequential(
            nn.LayerNorm(2 * WIDTH), nn.Linear(2 * WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH)
        )

    def forward(self, tokens: Tensor, bias: Tensor) -> Tensor:
        query, key, value = self.project(tokens).reshape(-1, 3, HEADS, WIDTH // HEADS).permute(1, 2, 0, 3).unbind()
        others = (query @ key.transpose(1, 2) * (WIDTH // HEADS) ** -0.5 + bias).softmax(-1) @ value
        return tokens.add(self.think(torch.cat([tokens, others.transpose(0, 1).reshape(-1, WIDTH)], dim=1)))


class Diagram(nn.Module):
    temperature: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.trunk = nn.Sequential(
            convolution(3, 24, 2, side=5),
            convolution(24, 48, 2),
            _Residual(48),
            convolution(48, 80, 2),
            _Residual(80),
            convolution(80, 32, side=1),
            nn.Conv2d(32, WIDTH, LAST_SIDE),
        )
        self.alone = nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, len(CLASSES) + 4 + 1))
        self.context = nn.ModuleList(_Comparison() for _ in range(CONTEXT_LAYERS))
        self.together = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, len(CLASSES)))
        self.register_buffer("temperature", torch.ones(()))

    def judge(self, pixels: Tensor, apart: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """For each crop, logits with and without context, of its quarter turns, and of its being printed."""
        tokens = self.trunk(pixels).flatten(1)
        alone, turns, printed = self.alone(tokens).split([len(CLASSES), 4, 1], dim=1)
        bias = (1.001 - alone.detach().softmax(1)[:, 0]).log()
        if apart is not None:
            bias = bias - 1e4 * apart
        for layer in self.context:
            tokens = layer(tokens, bias)
        return alone + self.together(tokens), alone, turns, printed[:, 0]

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each square's logits, and the whole board's for its turn and for its being printed."""
        logits, alone, turns, printed = self.judge(pixels)
        occupied = 1 - alone.softmax(1)[:, 0]
        return logits / self.temperature, occupied @ turns.log_softmax(1), printed.mean(0, keepdim=True)
