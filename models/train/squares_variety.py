"""Makes the crops of one board look like another set through another camera, so that no render is learnt by heart."""

import numpy as np

from models.arrays import Array
from models.render.dice import Dice

KINDS = 6


def _resampling(length: int, anchor: float, stretch: float, crispness: float) -> Array:
    """A matrix that stretches a line of pixels about `anchor`, and sharpens it, or softens it below 0."""
    places = np.arange(length)
    sources = np.clip(anchor + (places - anchor) / stretch, 0, length - 1)
    near, wide = (np.maximum(1 - np.abs(sources[:, None] - places) / reach, 0) for reach in (1, 2))
    return np.asarray(near + crispness * (near - wide / wide.sum(axis=1, keepdims=True)), np.float32)


def reproportioned(dice: Dice, crops: Array, labels: Array, foot: Array) -> Array:
    """The set is taller or broader, and each kind of piece a little more so. `foot` is where pieces stand."""
    height, width = crops.shape[2:]
    stretches = np.exp(dice.arrays.normal(0, 0.06, 2) + dice.arrays.normal(0, (0.045, 0.025), (KINDS, 2)))
    crispness = dice.uniform(-0.6, 1.6)
    across = np.stack([_resampling(width, foot[0], one, crispness).T for one in stretches[:, 0]])
    down = np.stack([_resampling(height, foot[1], one, crispness) for one in stretches[:, 1]])
    kinds = np.where(labels > 0, (labels - 1) % KINDS, dice.arrays.integers(KINDS, size=len(labels)))
    return np.asarray(down[kinds, None] @ crops @ across[kinds, None])


def with_crushed_shadows(dice: Dice, crops: Array) -> Array:
    """Phones and video flatten what is darkest, which leaves a black piece little but its outline and its glints."""
    floor = np.quantile(crops[..., ::4, ::4], dice.uniform(0.03, 0.25))
    return np.asarray(np.maximum(crops, floor + dice.uniform(0.2, 0.7) * (crops - floor)), np.float32)
