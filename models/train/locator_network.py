"""A small U-Net of plain 3×3 convolutions. core/board/locator_maps.hpp names its output channels."""

from itertools import pairwise

import torch
from chesslens_views import LOCATOR_CHANNELS
from torch import Tensor, nn
from torch.nn import functional

WIDTHS = (16, 24, 48, 64, 96)  # at strides 2 to 32
DEPTHS = (1, 1, 2, 2)  # further convolutions at strides 4 to 32


def convolution(inputs: int, outputs: int, stride: int = 1, side: int = 3) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)
    )


class Locator(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = convolution(3, WIDTHS[0], 2)
        self.down = nn.ModuleList(
            nn.Sequential(convolution(fine, coarse, 2), *(convolution(coarse, coarse) for _ in range(depth)))
            for (fine, coarse), depth in zip(pairwise(WIDTHS), DEPTHS, strict=True)
        )
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for coarse, fine in pairwise(WIDTHS[:0:-1]))
        self.up = nn.ModuleList(convolution(fine, fine) for fine in WIDTHS[-2:0:-1])
        self.lattice = nn.Conv2d(WIDTHS[1], LOCATOR_CHANNELS - 3, 1)
        # Lean varies slowly, and is best judged from many pieces at once.
        self.lean = nn.Sequential(convolution(WIDTHS[-1], 64, side=1), nn.Conv2d(64, 3, 1))
        self.pooled = nn.Conv2d(WIDTHS[-1], WIDTHS[-1], 1)

    def forward(self, view: Tensor) -> Tensor:
        features = self.stem(view)
        skips = []
        for stage in self.down:
            features = stage(features)
            skips.append(features)
        lean = self.lean(features + self.pooled(features.mean((2, 3), keepdim=True)))
        for narrow, up, skip in zip(self.narrow, self.up, skips[-2::-1], strict=True):
            features = up(functional.interpolate(narrow(features), scale_factor=2) + skip)
        return torch.cat([self.lattice(features), functional.interpolate(lean, scale_factor=8, mode="bilinear")], dim=1)
