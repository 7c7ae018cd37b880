"""Writes a network as ONNX, with its weights stored in half precision or, where it is asked, as bytes."""

import logging
import re
import tempfile
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from onnxruntime.quantization import QuantType, quantize_static
from torch import Tensor, nn

from models.arrays import Array

LEAST_VALUES_TO_HALVE = 1024
HALF_FRACTION_BITS = 10


@dataclass
class Quantised:
    """The part of a network that is to run in 8-bit integers."""

    nodes: str  # a pattern for their names
    inputs: Callable[[], Iterator[dict[str, Array]]]  # typical ones, which fix the range of each layer
    fraction_bits: int = HALF_FRACTION_BITS  # of the other weights; with fewer, the file compresses better


@dataclass
class _Reader:
    get_next: Callable[[], dict[str, Array] | None]


def _quantise(path: Path, part: Quantised) -> None:
    names = [node.name for node in onnx.load(path).graph.node if re.search(part.nodes, node.name)]
    inputs = part.inputs()
    logging.getLogger().setLevel(logging.ERROR)
    # In WebAssembly, unsigned weights are the faster kind.
    quantize_static(
        path,
        path,
        _Reader(lambda: next(inputs, None)),
        op_types_to_quantize=["Conv", "Add", "Relu", "MaxPool"],
        nodes_to_quantize=names,
        per_channel=True,
        activation_type=QuantType.QUInt8,
        weight_type=QuantType.QUInt8,
        # The runtime wants one zero point for all channels, also for those that are dead.
        extra_options={"WeightSymmetric": True, "MinimumRealRange": 1e-4},
    )


def _halve(model: onnx.ModelProto, fraction_bits: int) -> None:
    """ONNX Runtime folds these casts away when it loads the model, so the arithmetic stays fp32."""
    for tensor in model.graph.initializer:
        values = numpy_helper.to_array(tensor)
        if values.dtype == np.float32 and values.size >= LEAST_VALUES_TO_HALVE:
            name = tensor.name
            fractions, exponents = np.frexp(values)
            rounded = np.ldexp(np.ldexp(fractions, fraction_bits + 1).round(), exponents - fraction_bits - 1)
            tensor.CopyFrom(numpy_helper.from_array(rounded.astype(np.float16), f"{name}.half"))
            model.graph.node.insert(0, onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT))


def export(
    network: nn.Module,
    example: dict[str, Tensor],
    outputs: list[str],
    axes: dict[str, dict[int, str]],
    path: Path,
    quantised: Quantised | None = None,
) -> None:
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        traced = Path(folder) / path.name
        torch.onnx.export(
            network,
            tuple(example.values()),
            traced,
            input_names=list(example),
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
        if quantised:
            _quantise(traced, quantised)
        model = onnx.load(traced)
    _halve(model, quantised.fraction_bits if quantised else HALF_FRACTION_BITS)
    model.graph.ClearField("value_info")
    onnx.save(model, path)
