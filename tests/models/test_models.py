import cv2
import numpy as np
import onnxruntime
import pytest
import torch
from safetensors.torch import load_file

from models.arrays import project
from models.paths import MODELS
from models.render.dice import Dice
from models.render.scene import render_scene
from models.train.finder import Finder
from models.train.locator_network import Locator
from models.train.optimiser import Optimiser
from models.train.photos import plane_of
from models.train.weights import resume, save, weights_path


@pytest.mark.parametrize(
    ("name", "network", "shapes"),
    [
        ("locator", Locator, [(1, 3, 96, 160)]),
        ("finder", Finder, [(1, 1, 96, 160)]),
    ],
)
def test_the_shipped_model_is_the_committed_weights(name, network, shapes):
    torch.manual_seed(0)
    inputs = [torch.randn(shape) for shape in shapes]
    trained = network().eval()
    trained.load_state_dict(load_file(weights_path(name)))
    expected = trained(*inputs)
    session = onnxruntime.InferenceSession(MODELS / f"{name}.onnx")
    shipped = session.run(
        None, {port.name: value.numpy() for port, value in zip(session.get_inputs(), inputs, strict=True)}
    )
    np.testing.assert_allclose(
        shipped[0], (expected[0] if isinstance(expected, tuple) else expected).detach(), atol=0.05, rtol=0.01
    )


def test_the_optimiser_fits_a_linear_map():
    torch.manual_seed(0)
    truth, student = torch.nn.Linear(32, 32).requires_grad_(False), torch.nn.Linear(32, 32)
    optimiser, inputs = Optimiser(student, 0), torch.randn(256, 32)
    for rate in np.linspace(0.03, 0, 150):
        student.zero_grad()
        loss = (student(inputs) - truth(inputs)).square().mean()
        loss.backward()
        optimiser.step(rate)
    assert loss < 1e-3


def test_merged_runs_give_their_mean_and_the_sum_of_their_training(tmp_path):
    network = torch.nn.Linear(2, 2)
    for name, weight, steps in [("start", 0, 100), ("one", 1, 110), ("other", 4, 130)]:
        torch.nn.init.constant_(network.weight, weight)
        save(network, tmp_path / name, {"steps": steps})
    assert resume(network, tmp_path / "start", [tmp_path / "one", tmp_path / "other"]) == {"steps": 140}
    assert (network.weight == 2.5).all()
    assert resume(network, tmp_path / "one") == {"steps": 110}
    assert (network.weight == 1).all()


@pytest.mark.needs_data
@pytest.mark.parametrize("seed", Dice(0).sample(range(1000), 4))
def test_a_seed_names_a_scene_whose_pieces_stand_on_their_squares(seed):
    jpeg, labels = render_scene(seed, board_pixels=200)
    assert (jpeg, labels) == render_scene(seed, board_pixels=200)
    plane = plane_of(np.array(labels["corners"]))
    assert set(labels["outlines"]) == {square for square, sign in enumerate(labels["squares"]) if sign != "."}
    for square, outline in labels["outlines"].items():
        foot = project(plane, [square % 8 + 0.5, square // 8 + 0.5])
        assert cv2.pointPolygonTest(np.array(outline, np.float32), foot.tolist(), True) > -3
