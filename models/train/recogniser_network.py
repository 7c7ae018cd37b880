"""The cell recogniser: 2-D convolutions down to a row of frames, and then 1-D ones along it."""

from chesslens_sheets import CELL_SIGNS, CELL_SIZE
from torch import Tensor, nn
from torch.nn import functional

from models.train.unet import convolution

WIDTH = 192
DILATIONS = (1, 2, 1, 3, 1)


class Recogniser(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.trunk = nn.Sequential(
            convolution(1, 32, 2, side=5),
            convolution(32, 48, 2),
            convolution(48, 48),
            convolution(48, 96, 2),
            convolution(96, 96),
            convolution(96, 128, (2, 1)),
            # Each height has weights of its own, which is how the rows above and below get left out.
            nn.Conv2d(128, WIDTH, (CELL_SIZE[1] // 16, 1), bias=False),
            nn.BatchNorm2d(WIDTH),
        )
        self.context = nn.ModuleList(
            nn.Sequential(
                nn.ReLU(),
                nn.Dropout2d(0.05),
                nn.Conv2d(WIDTH, WIDTH, (1, 3), padding=(0, dilation), dilation=dilation, bias=False),
                nn.BatchNorm2d(WIDTH),
            )
            for dilation in DILATIONS
        )
        self.signs = nn.Linear(WIDTH, len(CELL_SIGNS))

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        """Logits, and the features that they are a linear map of. Both are crops × frames × values."""
        features = self.trunk(crops)
        for layer in self.context:
            features = features + layer(features)
        features = functional.relu(features)[:, :, 0].transpose(1, 2)
        return self.signs(features), features
