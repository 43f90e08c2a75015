"""Enumerations, launch attributes and the text of errors."""

import copy
import enum
import json
import pickle

import pytest

from cudalib import cu, cublas, cuda, testing
from support.call_stand_in import seen_values, stand_in


def test_a_result_is_a_member_that_prints_as_an_int():
    kind = cu.graph_node_get_type(cu.CU_GRAPH_NODE_TYPE_MEMSET)
    assert kind is cu.enums.CUgraphNodeType.CU_GRAPH_NODE_TYPE_MEMSET
    assert isinstance(kind, enum.IntEnum)
    assert (str(kind), repr([kind]), f"{kind} {kind:03d}", json.dumps(kind)) == (
        "2",
        "[2]",
        "2 002",
        "2",
    )
    assert pickle.loads(pickle.dumps(kind)) is copy.deepcopy(kind) is kind


def test_an_unknown_value_is_an_int():
    assert type(cu.graph_node_get_type(999)) is int


def test_flags_combine():
    flags = cu.enums.CUevent_flags
    both = flags.CU_EVENT_BLOCKING_SYNC | flags.CU_EVENT_DISABLE_TIMING
    assert (isinstance(both, enum.IntFlag), repr(both)) == (True, "3")
    assert isinstance(cu.mem_pool_get_access(2, cu.CUmemLocation()), cu.enums.CUmemAccess_flags)


def test_constants_and_the_statuses_of_c_names_stay_plain():
    with testing.fail("cudaGetLastError", 2):
        assert cuda.get_last_error().name == "cudaErrorMemoryAllocation"
    assert {type(x) for x in (cuda.cudaGetLastError(), cu.cuInit(0), cu.CUDA_SUCCESS)} == {int}


def test_an_enumeration_has_all_its_c_names_and_is_shared():
    assert cu.enums.CUresult is cu.enums.cudaError_enum
    assert cublas.enums.cublasDataType_t is cuda.enums.cudaDataType
    assert {"cublasOperation_t", "cudaDataType"} <= {*dir(cublas.enums)} - {"cublasHandle_t"}
    with pytest.raises(AttributeError, match="no enumeration 'dim3'"):
        cuda.enums.dim3  # noqa: B018


def test_a_member_serves_as_an_argument():
    assert cu.graph_node_get_type(cu.enums.CUgraphNodeType(1)) == 1


@pytest.mark.parametrize(
    ("attribute", "value", "words"),
    [
        ("PRIORITY", -2, [-2, 0, 0]),
        ("CLUSTER_DIMENSION", (2, 3, 4), [2, 3, 4]),
        ("MEM_SYNC_DOMAIN_MAP", cu.CUlaunchMemSyncDomainMap(1, 2), [513, 0, 0]),
        ("PRIORITY", cu.CUlaunchAttributeValue(priority=7), [7, 0, 0]),
    ],
)
def test_a_launch_attribute_takes_its_value(attribute, value, words):
    cu.stream_set_attribute(None, getattr(cu, f"CU_LAUNCH_ATTRIBUTE_{attribute}"), value)
    assert seen_values("i4", 3) == words


def test_an_error_has_only_what_the_driver_logged_since_the_last():
    def message(module, logged):
        stand_in().add_to_log(logged)
        failing = testing.fail("cuInit" if module is cu else "cudaMalloc", 1)
        with failing, pytest.raises(module.Error) as failure:
            cu.init(0) if module is cu else cuda.malloc(1)
        assert failure.value.status == 1
        return str(failure.value).splitlines()[1:]

    assert message(cu, b"why\nand how\n") == ["The library's last message:", "  why", "  and how"]
    assert message(cuda, b"another \xff\n")[1:] == ["  another \ufffd"]
    assert message(cu, b"") == []
