"""The board locator. core/board/locator_maps.hpp names its output channels."""

import torch
from chesslens_views import LOCATOR_CHANNELS
from torch import Tensor, nn
from torch.nn import functional

from models.train.unet import WIDTHS, UNet, convolution


class Locator(UNet):
    def __init__(self) -> None:
        super().__init__(3)
        self.lattice = nn.Conv2d(WIDTHS[1], LOCATOR_CHANNELS - 4, 1)
        # Lean and flatness vary slowly, and are best judged from many pieces at once.
        self.lean = nn.Sequential(convolution(WIDTHS[-1], 64, side=1), nn.Conv2d(64, 4, 1))
        self.pooled = nn.Conv2d(WIDTHS[-1], WIDTHS[-1], 1)

    def forward(self, view: Tensor) -> Tensor:
        fine, coarse = self.features(view)
        lean = self.lean(coarse + self.pooled(coarse.mean((2, 3), keepdim=True)))
        return torch.cat([self.lattice(fine), functional.interpolate(lean, scale_factor=8, mode="bilinear")], dim=1)
