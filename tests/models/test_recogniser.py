import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from onnx import numpy_helper
from safetensors.torch import load_file

from models.paths import MODELS
from models.train.export import export
from models.train.recogniser_network import Recogniser
from models.train.weights import weights_path

SHIPPED = MODELS / "recogniser.onnx"


@pytest.fixture
def trained():
    network = Recogniser().eval()
    network.load_state_dict(load_file(weights_path("recogniser")))
    return network


def _tensors(path):
    return {tensor.name: numpy_helper.to_array(tensor) for tensor in onnx.load(path).graph.initializer}


def test_every_shipped_weight_is_the_committed_one_or_its_nearest_integer(trained, tmp_path):
    export(trained, {"crops": torch.zeros(2, 1, 48, 160)}, ["logits", "features"], {}, tmp_path / "plain.onnx")
    shipped, rounded = _tensors(SHIPPED), 0
    for name, expected in _tensors(tmp_path / "plain.onnx").items():
        if name in shipped:
            np.testing.assert_allclose(shipped[name], expected, rtol=1e-3, atol=1e-5)
            continue
        stem = name.removesuffix(".half")
        ranged = stem if expected.ndim > 1 else f"{stem}_quantized"  # a bias's range is named otherwise
        step, zero = (shipped[f"{ranged}_{part}"].reshape(-1, 1) for part in ("scale", "zero_point"))
        steps = shipped[f"{stem}_quantized"].reshape(len(step), -1).astype(float) - zero
        expected = expected.reshape(steps.shape).astype(float)
        assert (abs(steps * step - expected) <= 0.501 * step + 1e-3 * abs(expected)).all(), name
        rounded += 1
    assert rounded > 0


def test_the_shipped_integers_answer_as_the_committed_weights_do(trained):
    torch.manual_seed(0)
    crops = torch.randn(3, 1, 48, 160)
    expected = trained(crops)[0].detach().numpy()
    shipped = onnxruntime.InferenceSession(SHIPPED).run(None, {"crops": crops.numpy()})[0]
    assert np.linalg.norm(shipped - expected) < 0.04 * np.linalg.norm(expected)
    assert (shipped.argmax(2) == expected.argmax(2)).all()
