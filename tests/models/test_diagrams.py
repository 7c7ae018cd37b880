import json

import cv2
import numpy as np
import onnxruntime
import pytest
import torch
from chesslens_views import TYPE_SIGNS, cut_type_line, diagram_crops, edge_strips
from safetensors.torch import load_file

from models.diagrams.scene import compose
from models.paths import MODELS
from models.render.positions import game_position
from models.train.caption import Caption
from models.train.coordinates import Coordinates
from models.train.diagram_network import Diagram
from models.train.photos import Photo, plane_of
from models.train.weights import weights_path


def answers(name, network, view):
    (corners,) = json.loads((MODELS.parent / "tests/fixtures/diagrams.json").read_text())["screenshot.jpg"]["corners"]
    inputs = view(
        Photo(MODELS.parent / "web/public/samples/screenshot.jpg", None).pixels(), plane_of(np.array(corners))
    )
    network.eval().load_state_dict(load_file(weights_path(name)))
    session = onnxruntime.InferenceSession(MODELS / f"{name}.onnx")
    with torch.no_grad():
        return session.run(None, {session.get_inputs()[0].name: inputs})[0], network(torch.from_numpy(inputs))


def test_the_shipped_classifier_answers_as_its_weights_do():
    shipped, (expected, _, _) = answers("diagram", Diagram(), lambda *board: diagram_crops(*board, list(range(64))))
    np.testing.assert_allclose(torch.from_numpy(shipped).softmax(1), expected.softmax(1), atol=0.1)


def test_the_shipped_reader_of_coordinates_answers_as_its_weights_do():
    shipped, expected = answers("coordinates", Coordinates(), edge_strips)
    np.testing.assert_allclose(shipped, expected, atol=1.5)
    # The sample is shown from Black's side, and has digits on the right and letters below.
    assert shipped[[1, 2]].argmax(axis=1).tolist() == [3, 0]


@pytest.mark.parametrize("ground", [255, 40])
def test_the_shipped_reader_of_captions_spells_a_line_as_its_weights_do(ground):
    page, text = np.full((60, 420), ground, np.uint8), "42. Black to move"
    cv2.putText(page, text, (20, 42), cv2.FONT_HERSHEY_COMPLEX, 1, 255 - ground, 2, cv2.LINE_AA)
    strips = cut_type_line(page, cv2.boundingRect(cv2.absdiff(page, ground)))[None, None]
    network = Caption().eval()
    network.load_state_dict(load_file(weights_path("caption")))
    (shipped,) = onnxruntime.InferenceSession(MODELS / "caption.onnx").run(None, {"strips": strips})
    for logits in (torch.from_numpy(shipped), network(torch.from_numpy(strips))):
        assert "".join(TYPE_SIGNS[index - 1] for index in logits[0].argmax(1).unique_consecutive() if index) == text


@pytest.mark.needs_data
@pytest.mark.parametrize("seed", range(6))
def test_a_seed_names_a_page_whose_pieces_are_where_its_labels_say(seed):
    jpeg, labels = compose(seed, layout="within", pitch=40, position=game_position)
    assert (jpeg, labels) == compose(seed, layout="within", pitch=40, position=game_position)
    (board,) = labels["boards"]
    pixels = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR_RGB)
    crops = diagram_crops(pixels, plane_of(np.array(board["corners"])), list(range(64)))
    middles = crops[:, :, 18:28, 17:23].mean(axis=(1, 2, 3))
    shown = board["squares"][:: -1 if board["from_black"] else 1]
    assert middles[[sign.isupper() for sign in shown]].mean() > middles[[sign.islower() for sign in shown]].mean()
