"""cuDNN's graph API through typed attributes. cuDNN takes a scale of the wrong width silently."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from cudalib import cudnn
from cudalib.sugar.memory import Linear

RANDOM = np.random.default_rng(0)
CODES = {"float32": cudnn.CUDNN_DATA_FLOAT, "float64": cudnn.CUDNN_DATA_DOUBLE}


class Graph:
    def __init__(self, own, dtype):
        self._own, self.dtype, self._arrays = own, dtype, {}
        self._handle, self._tensors = own(cudnn.create()), 0

    def describe(self, kind, **attributes):
        code = getattr(cudnn, f"CUDNN_BACKEND_{kind.replace('BWD', 'BACKWARD')}_DESCRIPTOR")
        made = self._own(cudnn.backend_create_descriptor(code))
        for name, value in attributes.items():
            attribute = getattr(cudnn, f"CUDNN_ATTR_{kind}_{name.upper()}")
            cudnn.backend_set_attribute(made, attribute, value)
        cudnn.backend_finalize(made)
        return made

    def tensor(self, values, is_virtual=False):
        self._tensors += 1
        if not is_virtual:
            self._arrays[self._tensors] = Linear(values.shape, self.dtype).from_numpy(values)
        return self.describe(
            "TENSOR",
            unique_id=self._tensors,
            data_type=CODES[self.dtype],
            dimensions=values.shape,
            strides=[stride // values.itemsize for stride in values.strides],
            byte_alignment=16,
            is_virtual=is_virtual,
        )

    def convolution(self):
        return self.describe(
            "CONVOLUTION",
            comp_type=CODES[self.dtype],
            conv_mode=cudnn.CUDNN_CROSS_CORRELATION,
            spatial_dims=2,
            **dict.fromkeys(("pre_paddings", "post_paddings"), (0, 0)),
            **dict.fromkeys(("dilations", "filter_strides"), (1, 1)),
        )

    def run(self, *operations):
        """Gives the values of the last tensor that was made."""
        plan = self._plan(self.describe("OPERATIONGRAPH", handle=self._handle, ops=operations))
        size = cudnn.backend_get_attribute(plan, cudnn.CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE)
        pack = self.describe(
            "VARIANT_PACK",
            unique_ids=list(self._arrays),
            data_pointers=list(self._arrays.values()),
            workspace=Linear(size, "uint8"),
        )
        cudnn.backend_execute(self._handle, plan, pack)
        return self._arrays[self._tensors].to_numpy()

    def _plan(self, graph):
        for mode in (cudnn.CUDNN_HEUR_MODE_A, cudnn.CUDNN_HEUR_MODE_FALLBACK):
            search = self.describe("ENGINEHEUR", operation_graph=graph, mode=mode)
            engines = cudnn.backend_get_attribute(search, cudnn.CUDNN_ATTR_ENGINEHEUR_RESULTS)
            for engine in [self._own(engine) for engine in engines]:
                try:
                    return self.describe(
                        "EXECUTION_PLAN", handle=self._handle, engine_config=engine
                    )
                except cudnn.Error:
                    continue
        raise AssertionError("cuDNN has no engine for it")


@pytest.fixture(params=CODES)
def graph(request, own):
    return Graph(own, request.param)


def operands(dtype):
    """Small integers, which TF32 holds exactly."""
    shapes = (2, 8, 6, 6), (8, 8, 3, 3), (2, 8, 4, 4)
    return [RANDOM.integers(-3, 4, shape).astype(dtype) for shape in shapes]


def windows(x):
    return sliding_window_view(x, (3, 3), axis=(2, 3))


def correlate(x, w):
    return np.einsum("ncyxij,kcij->nkyx", windows(x), w)


def assert_close(found, expected):
    tolerance = 1e-3 if found.dtype == "float32" else 1e-11
    np.testing.assert_allclose(found, expected, rtol=0, atol=tolerance)


def test_the_scales_of_a_convolution(graph):
    x, w, y = operands(graph.dtype)
    tensors = {"x": graph.tensor(x), "w": graph.tensor(w), "y": graph.tensor(y)}
    operation = graph.describe(
        "OPERATION_CONVOLUTION_FORWARD",
        **tensors,
        conv_desc=graph.convolution(),
        alpha=0.3,
        beta=0.7,
    )
    assert_close(graph.run(operation), 0.3 * correlate(x, w) + 0.7 * y)


def test_the_scales_of_a_data_gradient(graph):
    x, w, y = operands(graph.dtype)
    tensors = {"dy": graph.tensor(y), "w": graph.tensor(w), "dx": graph.tensor(x)}
    operation = graph.describe(
        "OPERATION_CONVOLUTION_BWD_DATA",
        **tensors,
        conv_desc=graph.convolution(),
        alpha=0.3,
        beta=0.7,
    )
    padded = np.pad(y, [(0, 0), (0, 0), (2, 2), (2, 2)])
    gradient = correlate(padded, w.transpose(1, 0, 2, 3)[..., ::-1, ::-1])
    assert_close(graph.run(operation), 0.3 * gradient + 0.7 * x)


def test_the_scales_of_a_filter_gradient(graph):
    x, w, y = operands(graph.dtype)
    tensors = {"dy": graph.tensor(y), "x": graph.tensor(x), "dw": graph.tensor(w)}
    operation = graph.describe(
        "OPERATION_CONVOLUTION_BWD_FILTER",
        **tensors,
        conv_desc=graph.convolution(),
        alpha=0.3,
        beta=0.7,
    )
    gradient = np.einsum("ncyxij,nkyx->kcij", windows(x), y)
    assert_close(graph.run(operation), 0.3 * gradient + 0.7 * w)


def test_the_scales_of_a_fused_sum(graph):
    x, w, z = operands(graph.dtype)
    bias = np.arange(8, dtype=graph.dtype).reshape(1, 8, 1, 1)
    convolved, added, biased = (graph.tensor(z, is_virtual=True) for _ in range(3))

    def pointwise(mode, **attributes):
        rule = graph.describe("POINTWISE", mode=mode, math_prec=CODES[graph.dtype])
        return graph.describe("OPERATION_POINTWISE", pw_descriptor=rule, **attributes)

    tensors = {"x": graph.tensor(x), "w": graph.tensor(w), "y": convolved}
    add = cudnn.CUDNN_POINTWISE_ADD
    found = graph.run(
        graph.describe(
            "OPERATION_CONVOLUTION_FORWARD",
            **tensors,
            conv_desc=graph.convolution(),
            alpha=1,
            beta=0,
        ),
        pointwise(add, xdesc=convolved, bdesc=graph.tensor(z), ydesc=added, alpha1=1, alpha2=0.7),
        pointwise(add, xdesc=added, bdesc=graph.tensor(bias), ydesc=biased),
        pointwise(cudnn.CUDNN_POINTWISE_RELU_FWD, xdesc=biased, ydesc=graph.tensor(z)),
    )
    assert_close(found, np.maximum(correlate(x, w) + 0.7 * z + bias, 0))
