"""cuFFT, NCCL, the driver and the runtime."""

import numpy as np
import pytest

import cudalib
from cudalib import cu, cuda, cufft, nccl
from support.families import each
from support.guard_zones import Filled, Like, prove

KINDS = ["C2C", "R2C", "C2R", "Z2Z", "D2Z", "Z2D"]
EMPTY = Filled(np.zeros)


@pytest.fixture(autouse=True)
def context():
    cuda.free(None)


def transform(plan, kind, **given):
    return prove(getattr(cufft, f"exec_{kind.lower()}"), {"plan": plan, "direction": -1} | given)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("shape", [(10,), (7,), (5, 6), (3, 4, 7)])
def test_plain_plans(own, kind, shape):
    code, batch = getattr(cufft, f"CUFFT_{kind}"), (3,) * (len(shape) == 1)
    plan = own(getattr(cufft, f"plan{len(shape)}d")(*shape, code, *batch))
    transform(plan, kind)
    many = own(cufft.plan_many(len(shape), shape, None, 9, 9, None, 9, 9, code, 2))
    transform(many, kind)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("rank", [1, 2, 3])
@pytest.mark.parametrize("maker", ["make_plan_many", "make_plan_many64"])
def test_embedded_plans(own, kind, rank, maker):
    plan = own(cufft.create())
    layout = [3, 4, 6][-rank:], [4, 5, 7][-rank:], 2, 400, [5, 6, 8][-rank:], 3, 900
    getattr(cufft, maker)(plan, rank, *layout, getattr(cufft, f"CUFFT_{kind}"), 2)
    transform(plan, kind)


def test_a_real_transform_in_place(own):
    plan = own(cufft.plan2d(5, 6, cufft.CUFFT_R2C))
    assert transform(plan, "R2C", odata=Like("idata")) == {"idata": 5 * 8}


@pytest.mark.parametrize(("source", "target"), ["RC", "CR", "CC"])
def test_plans_by_data_type(own, source, target):
    plan, types = own(cufft.create()), {"R": cuda.CUDA_R_32F, "C": cuda.CUDA_C_32F}
    cufft.set_auto_allocation(plan, 0)
    layout = None, 1, 1, types[source], None, 1, 1, types[target]
    cufft.xt_make_plan_many(plan, 2, [5, 131], *layout, 3, types["C"])

    def program(call):
        call(cufft.set_work_area)
        call(cufft.xt_exec)

    dtypes = {"R": "float32", "C": "complex64"}
    arrays = {"input": Filled(None, dtypes[source]), "output": Filled(None, dtypes[target])}
    prove(program, {"plan": plan, "direction": 1 if target == "R" else -1} | arrays)


@each("nccl", "reduce|broadcast|all_reduce|reduce_scatter|all_gather|all_to_all|gather|scatter")
def test_collectives_of_one_rank(name):
    if not cudalib.available("nccl") or (
        nccl.get_version() < 22800 and name in ("all_to_all", "gather", "scatter")
    ):
        pytest.skip("no NCCL has it here")
    (comm,) = nccl.comm_init_all(1, [0])
    given = dict.fromkeys(("count", "sendcount", "recvcount"), 7) | {"datatype": nccl.ncclFloat32}
    with comm:
        given |= {"op": nccl.ncclSum, "root": 0, "comm": comm, "stream": None, "recvbuff": EMPTY}
        assert prove(getattr(nccl, name), given) == {"sendbuff": 7, "recvbuff": 7}


def test_pitched_copies_and_fills():
    given = {
        "dpitch": 48,
        "spitch": 32,
        "pitch": 48,
        "width": 20,
        "height": 3,
        "value": 1,
        "stream": None,
    }
    given |= {
        "kind": cuda.cudaMemcpyDefault,
        "dstPitch": 48,
        "Width": 5,
        "Height": 3,
        "uc": 1,
        "us": 1,
        "ui": 1,
    }
    assert prove(cuda.memcpy_2d, given) == {"dst": 29, "src": 21}
    assert prove(cuda.memset_2d_async, given) == {"devPtr": 29}
    for bits, dtype in ((8, "uint8"), (16, "uint16"), (32, "uint32")):
        lengths = prove(getattr(cu, f"memset_d2d{bits}"), given, dtype)
        assert lengths == {"dstDevice": 96 * 8 // bits + 5}
