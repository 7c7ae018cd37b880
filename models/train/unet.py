"""A small U-Net of plain 3×3 convolutions, which the board locator and the table finder both build on."""

from itertools import pairwise

from torch import Tensor, nn
from torch.nn import functional

WIDTHS = (16, 24, 48, 64, 96)  # at strides 2 to 32
DEPTHS = (1, 1, 2, 2)  # further convolutions at strides 4 to 32


def convolution(inputs: int, outputs: int, stride: int | tuple[int, int] = 1, side: int = 3) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)
    )


class UNet(nn.Module):
    def __init__(self, colours: int) -> None:
        super().__init__()
        self.stem = convolution(colours, WIDTHS[0], 2)
        self.down = nn.ModuleList(
            nn.Sequential(convolution(fine, coarse, 2), *(convolution(coarse, coarse) for _ in range(depth)))
            for (fine, coarse), depth in zip(pairwise(WIDTHS), DEPTHS, strict=True)
        )
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for coarse, fine in pairwise(WIDTHS[:0:-1]))
        self.up = nn.ModuleList(convolution(fine, fine) for fine in WIDTHS[-2:0:-1])

    def features(self, view: Tensor) -> tuple[Tensor, Tensor]:
        """At stride 4, and at stride 32."""
        features = self.stem(view)
        skips = []
        for stage in self.down:
            features = stage(features)
            skips.append(features)
        for narrow, up, skip in zip(self.narrow, self.up, skips[-2::-1], strict=True):
            features = up(functional.interpolate(narrow(features), scale_factor=2) + skip)
        return features, skips[-1]
