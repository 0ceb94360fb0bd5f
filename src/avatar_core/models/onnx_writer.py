"""Writes an ONNX graph one operator at a time."""

import itertools
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

_PAGE = 65536  # onnxruntime maps weights that begin on a page, and need not copy them
_LARGEST_INLINE_BYTES = 16384


class OnnxWriter:
    def __init__(self, path: Path, *, one_file: bool = False) -> None:
        """Unless it is to be `one_file`, weights go straight to a second one, so a large model needs little memory."""
        self._one_file = one_file
        self._path, self._weights_path = path, path.with_suffix(".weights")
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []
        self._names = (f"v{number}" for number in itertools.count())

    def input(self, name: str, shape: list[int | str], *, integers: bool = False) -> str:
        kind = TensorProto.INT64 if integers else TensorProto.FLOAT
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def op(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """Gives the name of its result. An input is a name, or else a constant."""
        return self.outputs_of(operator, 1, *inputs, **attributes)[0]

    def outputs_of(self, operator: str, count: int, *inputs: Any, **attributes: Any) -> list[str]:
        """As `op`, for an operator with several results."""
        names = [each if isinstance(each, str) else self._constant(np.asarray(each)) for each in inputs]
        outputs = [next(self._names) for _ in range(count)]
        self._nodes.append(helper.make_node(operator, names, outputs, **attributes))
        return outputs

    def split(self, value: str, parts: int) -> list[str]:
        """Along the last axis."""
        return self.outputs_of("Split", parts, value, axis=-1)

    def linear(self, value: str, weight: Any, bias: Any = None) -> str:
        """In 8 bits. `weight` is shaped (outputs, inputs)."""
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-12) / np.float32(127)
        levels = np.rint(weight / scale[:, None]).astype(np.int8).T
        # The operator has one scale for all its input. With rows of equal range, a loud one costs the others nothing.
        ranges = self.op("Max", self.op("ReduceMax", self.op("Abs", value), axes=[1]), np.float32(1e-12))
        inputs = [self.op("Div", value, ranges), levels, scale]
        result = self.op("Mul", self.op("DynamicQuantizeMatMul", *inputs, domain="com.microsoft"), ranges)
        return result if bias is None else self.op("Add", result, bias)

    def save(self, *outputs: str) -> None:
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, self._path.stem, self._inputs, results, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=8), self._path)

    def _constant(self, array: Any) -> str:
        name = next(self._names)
        if self._one_file or array.nbytes <= _LARGEST_INLINE_BYTES:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        tensor = TensorProto(name=name, dims=array.shape, data_type=helper.np_dtype_to_tensor_dtype(array.dtype))
        tensor.data_location = TensorProto.EXTERNAL
        with self._weights_path.open("ab") as file:
            file.write(bytes(-file.tell() % _PAGE))
            place = {"location": self._weights_path.name, "offset": file.tell(), "length": array.nbytes}
            file.write(array.tobytes())
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._constants.append(tensor)
        return name
