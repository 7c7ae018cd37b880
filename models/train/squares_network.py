"""The square classifier: a slice of ResNet-18 on each crop, then attention between the crops of one board."""

import torch
from chesslens_views import CROP_SIZE, OUTLINE_DIRECTIONS
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

CLASSES = ".PNBRQKpnbrqk"
PRETRAINED = "timm/resnet18.a1_in1k"
WIDTH = 128
HEADS = 4
CONTEXT_LAYERS = 2


class Residual(nn.Module):
    """ResNet's basic block, under the names that the pretrained weights use."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.conv1, self.bn1 = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False), nn.BatchNorm2d(outputs)
        self.conv2, self.bn2 = nn.Conv2d(outputs, outputs, 3, 1, 1, bias=False), nn.BatchNorm2d(outputs)
        self.downsample = nn.Sequential()
        if stride > 1:
            self.downsample.extend([nn.Conv2d(inputs, outputs, 1, stride, bias=False), nn.BatchNorm2d(outputs)])

    def forward(self, features: Tensor) -> Tensor:
        inner = functional.relu_(self.bn1(self.conv1(features)))
        return functional.relu_(self.bn2(self.conv2(inner)) + self.downsample(features))


class Trunk(nn.Module):
    """ResNet-18's stem and the first block of its first three stages. The stem stays as ImageNet left it."""

    def __init__(self) -> None:
        super().__init__()
        self.conv1 = nn.Conv2d(3, 64, 7, 2, 3).requires_grad_(False)
        self.stages = nn.Sequential(Residual(64, 64), Residual(64, 128), Residual(128, 256))

    def forward(self, pixels: Tensor) -> Tensor:
        features: Tensor = self.stages(functional.relu_(functional.max_pool2d(self.conv1(pixels), 3, 2, 1)))
        return features

    @torch.no_grad()
    def load_pretrained(self) -> None:
        weights = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        gain = weights["bn1.weight"] / (weights["bn1.running_var"] + 1e-5).sqrt()
        bias = weights["bn1.bias"] - gain * weights["bn1.running_mean"]
        self.conv1.load_state_dict({"weight": weights["conv1.weight"] * gain[:, None, None, None], "bias": bias})
        for index, stage in enumerate(self.stages):
            stage.load_state_dict({name: weights[f"layer{index + 1}.0.{name}"] for name in stage.state_dict()})
        # Batch normalisation undoes the scale of these weights, which only sets how fast they learn.
        for parameter in self.stages.parameters():
            if parameter.ndim > 1:
                parameter.mul_(0.04 / parameter.std())


class Context(nn.Module):
    """Lets a square compare itself with the other pieces of its set. It does not know where any of them stands."""

    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH))
        self.merge = nn.Linear(WIDTH, WIDTH)
        self.think = nn.Sequential(
            nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH)
        )

    def forward(self, tokens: Tensor, bias: Tensor) -> Tensor:
        query, key, value = self.project(tokens).reshape(-1, 3, HEADS, WIDTH // HEADS).permute(1, 2, 0, 3).unbind()
        weights = (query @ key.transpose(1, 2) * (WIDTH // HEADS) ** -0.5 + bias).softmax(-1)
        tokens = tokens + self.merge((weights @ value).transpose(0, 1).reshape(-1, WIDTH))
        return tokens.add(self.think(tokens))


class Squares(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.trunk = Trunk()
        self.embed = nn.Sequential(
            nn.Conv2d(256, 96, 1, bias=False),
            nn.BatchNorm2d(96),
            nn.ReLU(inplace=True),
            nn.Flatten(),
            nn.Dropout(0.1),
            nn.Linear(96 * (CROP_SIZE[0] // 16) * (CROP_SIZE[1] // 16), WIDTH),
        )
        self.elevation = nn.Linear(2, WIDTH)
        self.alone = nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, len(CLASSES) + OUTLINE_DIRECTIONS))
        self.context = nn.ModuleList(Context() for _ in range(CONTEXT_LAYERS))
        self.together = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, len(CLASSES)))

    def judge(self, pixels: Tensor, elevations: Tensor, apart: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        """Logits with and without context, and outlines. `apart` marks the pairs of crops from different boards."""
        tokens = self.embed(self.trunk(pixels)) + self.elevation(elevations)
        alone, outlines = self.alone(tokens).split([len(CLASSES), OUTLINE_DIRECTIONS], dim=1)
        # Attending to pieces only makes the answer independent of how many empty squares are shown.
        bias = (1.001 - alone.detach().softmax(1)[:, 0]).log()
        if apart is not None:
            bias = bias - 1e4 * apart
        for layer in self.context:
            tokens = layer(tokens, bias)
        return alone + self.together(tokens), alone, outlines

    def forward(self, pixels: Tensor, elevations: Tensor) -> tuple[Tensor, Tensor]:
        logits, _, outlines = self.judge(pixels, elevations)
        return logits, outlines
