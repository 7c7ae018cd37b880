import json

import numpy as np
import onnxruntime
import pytest
import torch
from chesslens_views import CROP_SIZE, OUTLINE_DIRECTIONS, cut_crops
from safetensors.torch import load_file

from models.paths import MODELS
from models.render.dice import Dice
from models.train import squares_network
from models.train.photos import Photo, plane_of
from models.train.squares_samples import find_eyes
from models.train.squares_variety import reproportioned
from models.train.trunk import Trunk, draw_by_size
from models.train.weights import weights_path


def test_the_network_has_the_sizes_of_the_core():
    assert CROP_SIZE == (squares_network.CROP_WIDTH, squares_network.CROP_HEIGHT)
    assert OUTLINE_DIRECTIONS == squares_network.OUTLINE_DIRECTIONS


def test_the_shipped_integers_answer_as_the_committed_weights_do():
    labels = json.loads((MODELS.parent / "tests/fixtures/samples.json").read_text())["wood"]
    photo = Photo(MODELS.parent / "web/public/samples/wood.jpg", np.array([*labels["corners"].values()]))
    find_eyes([photo])
    pixels, rays, _ = cut_crops(photo.pixels(), plane_of(photo.corners), photo.eye, list(range(64)))
    trained = squares_network.Squares().eval()
    trained.load_state_dict(load_file(weights_path("squares")))
    inputs = squares_network.first_run(torch.from_numpy(pixels), torch.from_numpy(rays), squares_network.Look.FULL)
    with torch.no_grad():
        expected = trained(**inputs)
    session = onnxruntime.InferenceSession(MODELS / "squares.onnx")
    shipped = session.run(None, {name: value.numpy() for name, value in inputs.items()})
    pieces = expected[0].argmax(1) > 0
    assert pieces.sum() > 10
    np.testing.assert_allclose(torch.from_numpy(shipped[0]).softmax(1), expected[0].softmax(1), atol=0.1)
    assert np.linalg.norm(shipped[2][pieces] - expected[2][pieces].numpy()) < 0.12 * expected[2][pieces].norm()


def test_the_trunk_has_autograds_gradient_when_every_crop_is_sent_back():
    torch.manual_seed(0)
    trunk, pixels, pull = Trunk(share_sent_back=1), torch.randn(4, 3, 80, 48), torch.randn(4, 256, 5, 3)
    gradients = []
    for by_hand in (True, False):
        trunk.train(by_hand).zero_grad()
        (trunk(pixels) * pull).sum().backward()
        gradients.append(torch.cat([weight.grad.flatten() for weight in trunk.blocks.parameters()]))
    assert (gradients[0] - gradients[1]).norm() < 1e-3 * gradients[1].norm()


def test_crops_are_drawn_as_often_as_their_chances_say():
    torch.manual_seed(0)
    sizes, weights, rounds = torch.tensor([30, 9, 2, 1, 1, 0.5, 0.5, 0.5]), torch.zeros(8), 3000
    for _ in range(rounds):
        drawn, chances = draw_by_size(sizes, 4)
        weights.index_add_(0, drawn, 1 / chances)
    np.testing.assert_allclose(weights / rounds, 1, atol=0.12)


@pytest.mark.parametrize("seed", range(5))
def test_a_reproportioned_piece_stays_where_it_stands(seed):
    rows, columns = np.mgrid[:80, :48]
    foot = np.array([23.0, 61.0])
    spot = np.exp(-((columns - foot[0]) ** 2 + (rows - foot[1]) ** 2) / 18).astype(np.float32)
    crops = reproportioned(Dice(seed), np.tile(spot, (13, 3, 1, 1)), np.arange(13), foot)
    for crop in crops[:, 0]:
        assert np.array([(crop * columns).sum(), (crop * rows).sum()]) / crop.sum() == pytest.approx(foot, abs=0.05)
    assert np.array_equal(crops[1:7], crops[7:])
    assert not np.allclose(crops[1], crops[2])
