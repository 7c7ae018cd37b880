import cv2
import numpy as np
import onnxruntime
import pytest
import torch
from chesslens_views import locator_input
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


def shipped_and_trained(name, trained, view):
    trained.eval().load_state_dict(load_file(weights_path(name)))
    expected = trained(view)
    session = onnxruntime.InferenceSession(MODELS / f"{name}.onnx")
    shipped = session.run(None, {session.get_inputs()[0].name: view.numpy()})
    return shipped[0], (expected[0] if isinstance(expected, tuple) else expected).detach().numpy()


def test_the_shipped_finder_is_the_committed_weights():
    torch.manual_seed(0)
    np.testing.assert_allclose(
        *shipped_and_trained("finder", Finder(), torch.randn(1, 1, 96, 160)), atol=0.05, rtol=0.01
    )


def test_the_locators_integers_answer_as_the_committed_weights_do():
    pixels = cv2.imread(str(MODELS.parent / "web/public/samples/wood.jpg"), cv2.IMREAD_COLOR_RGB)
    view = torch.from_numpy(locator_input(pixels, np.diag([4.0, 4, 1]), 256))
    shipped, expected = shipped_and_trained("locator", Locator(), view)
    assert np.linalg.norm(shipped - expected) < 0.03 * np.linalg.norm(expected)
    crossings = torch.from_numpy(np.stack([shipped[0, 0], expected[0, 0]])).sigmoid()
    assert crossings[1].max() > 0.8
    np.testing.assert_allclose(*crossings, atol=0.15)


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
