"""A convolution through cuDNN's graph API, whose descriptors are set attribute by attribute."""

from contextlib import ExitStack
from typing import Any

import example
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cudalib import cudnn
from cudalib.sugar.memory import Linear


def describe(kind: str, **attributes: object) -> Any:
    """A finished descriptor. Each keyword is the end of an attribute's name."""
    kind_code = getattr(cudnn, f"CUDNN_BACKEND_{kind}_DESCRIPTOR")
    descriptor = handles.enter_context(cudnn.backend_create_descriptor(kind_code))
    for name, value in attributes.items():
        attribute = getattr(cudnn, f"CUDNN_ATTR_{kind}_{name.upper()}")
        cudnn.backend_set_attribute(descriptor, attribute, value)
    cudnn.backend_finalize(descriptor)
    return descriptor


def tensor(number: int, shape: tuple[int, ...]) -> Any:
    return describe(
        "TENSOR",
        unique_id=number,
        data_type=cudnn.CUDNN_DATA_FLOAT,
        dimensions=shape,
        strides=[int(np.prod(shape[axis + 1 :])) for axis in range(len(shape))],
        byte_alignment=16,
    )


def best_plan(graph: Any) -> Any:
    heuristic = describe("ENGINEHEUR", operation_graph=graph, mode=cudnn.CUDNN_HEUR_MODE_A)
    engines = cudnn.backend_get_attribute(heuristic, cudnn.CUDNN_ATTR_ENGINEHEUR_RESULTS)
    for engine in [handles.enter_context(engine) for engine in engines]:
        try:
            return describe("EXECUTION_PLAN", handle=handle, engine_config=engine)
        except cudnn.Error as refusal:
            print("an engine declines:", refusal)
    raise SystemExit("cuDNN has no engine for this convolution.")


args = example.options(__doc__).parse_args()
random = np.random.default_rng(0)
x = random.standard_normal((4, 8, 32, 32), np.float32)
w = random.standard_normal((16, 8, 3, 3), np.float32)

began = example.start(args.device)
y = Linear((4, 16, 30, 30))
with ExitStack() as handles:
    handle = handles.enter_context(cudnn.create())
    convolution = describe(
        "CONVOLUTION",
        comp_type=cudnn.CUDNN_DATA_FLOAT,
        conv_mode=cudnn.CUDNN_CROSS_CORRELATION,
        spatial_dims=2,
        pre_paddings=[0, 0],
        post_paddings=[0, 0],
        dilations=[1, 1],
        filter_strides=[1, 1],
    )
    operation = describe(
        "OPERATION_CONVOLUTION_FORWARD",
        x=tensor(0, x.shape),
        w=tensor(1, w.shape),
        y=tensor(2, y.shape),
        conv_desc=convolution,
        alpha=0.5,
        beta=0.0,
    )
    plan = best_plan(describe("OPERATIONGRAPH", handle=handle, ops=[operation]))
    size = cudnn.backend_get_attribute(plan, cudnn.CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE)
    # The pack keeps these arrays alive.
    arrays = describe(
        "VARIANT_PACK",
        unique_ids=[0, 1, 2],
        data_pointers=[Linear(x.shape).from_numpy(x), Linear(w.shape).from_numpy(w), y],
        workspace=Linear(size, "uint8"),
    )
    example.measure(lambda: cudnn.backend_execute(handle, plan, arrays), began, args.iterations)

windows = sliding_window_view(x, (3, 3), axis=(2, 3))
example.check(y.to_numpy(), 0.5 * np.einsum("ncyxij,kcij->nkyx", windows, w), tolerance=0.05)
