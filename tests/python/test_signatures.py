"""Roles, short names and the frozen API, read from the generated files of both majors."""

import re

import pytest

from support import signatures
from support.signatures import MAJORS, ROOT

# The library, its module, and how many functions CUDA 13.0 has. Pins only add to them.
LIBRARIES = [
    ("cuda", "cu", 452),
    ("cudart", "cuda", 312),
    ("cublas", "cublas", 747),
    ("cublasLt", "cublaslt", 49),
    ("cufft", "cufft", 56),
    ("curand", "curand", 27),
    ("cusolver", "cusolver", 461),
    ("cusparse", "cusparse", 423),
    ("nvrtc", "nvrtc", 24),
    ("nvJitLink", "nvjitlink", 14),
    ("nccl", "nccl", 41),
    ("cudnn", "cudnn", 220),
]
each_library = pytest.mark.parametrize("library", [row[0] for row in LIBRARIES])
each_module = pytest.mark.parametrize("module", [row[1] for row in LIBRARIES])
each_major = pytest.mark.parametrize("major", MAJORS)


def report(library, major):
    return (ROOT / f"generated/cuda{major}/reports/{library}.txt").read_text(encoding="utf-8")


def listed(library, major, heading):
    (section,) = [part for part in report(library, major).split("\n\n") if part.startswith(heading)]
    return {line.strip() for line in section.splitlines()[1:]} - {"none"}


@pytest.fixture(scope="module")
def api():
    return {major: signatures.modules(major) for major in MAJORS}


def short_names(declarations):
    return {
        name: text for name, text in declarations.items() if text.startswith("(") and name.islower()
    }


def outline(signature):
    """A signature without its arguments' types."""
    arguments, result = signature.split(" -> ")
    return f"({', '.join(re.findall(r'([A-Za-z0-9_]+): ', arguments))}) -> {result}"


@each_library
@each_major
def test_every_pointer_has_a_role(library, major):
    assert listed(library, major, "Pointers with no role") == set()


@each_major
def test_nearly_every_array_has_a_length_and_the_rest_a_reason(major):
    reports = [report(library, major) for library, *_ in LIBRARIES]
    counts = [re.search(r"Arrays: (\d+) have a length, (\d+) lack", text) for text in reports]
    known, lacking = (sum(int(count[column]) for count in counts) for column in (1, 2))
    assert known > 0.95 * (known + lacking)
    assert not any("No rule gives one" in text for text in reports)


@pytest.mark.parametrize(("library", "module", "count"), LIBRARIES)
def test_function_counts(library, module, count):
    assert int(re.search(r"\n(\d+) functions,", report(library, 13))[1]) >= count


@each_module
def test_a_short_name_has_one_signature(api, module):
    old, new = (short_names(api[major][module]) for major in MAJORS)
    shared = old.keys() & new.keys()
    assert len(shared) > len(new) / 2
    assert {name: old[name] for name in shared} == {name: new[name] for name in shared}


@each_module
@each_major
def test_no_short_name_splits_a_word(api, module, major):
    split = re.compile(r"__|opti_x|gp_us|p2_p|\d_d(_|$)|_s_mem|_[adh]to_[adh]|\dasync|allto_")
    assert [name for name in short_names(api[major][module]) if split.search(name)] == []


@each_major
def test_names_that_the_manual_promises(api, major):
    for module, names in {
        "cu": "memcpy_htod memset_d32_async ctx_create graph_instantiate stream_get_ctx_v2",
        "cuda": "get_device_properties mem_prefetch_async device_get_p2p_attribute",
        "cublas": "sgemm sgemm_64 cublasSgemm cublasSgemm_v2",
        "cufft": "get_version plan1d exec_c2c destroy cufftPlan1d xt_set_jit_callback",
        "curand": "create_generator_host",
        "cusolver": "dn_sgetrf_buffer_size",
        "nccl": "get_unique_id",
        "nvrtc": "get_ptx get_program_log get_optix_ir",
    }.items():
        assert set(names.split()) <= api[major][module].keys()
    assert ("ctx_synchronize_v2" in api[major]["cu"]) == (major == 13)


@each_major
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        # Arrays that look like one output.
        ("cu.tex_ref_get_border_color", "(hTexRef) -> list[float]"),
        ("nvrtc.get_supported_archs", "() -> list[int]"),
        ("nccl.comm_init_all", "(ndev, devlist) -> list[Handle[ncclComm]]"),
        # Inputs that look like outputs.
        ("cu.ctx_create", "(ctxCreateParams, flags, dev) -> Handle[CUctx_st]"),
        ("cu.mem_pool_get_access", "(memPool, location) -> int"),
        ("cuda.thread_exchange_stream_capture_mode", "(mode) -> int"),
        ("nccl.group_simulate_end", "(simInfo) -> None"),
        # Size, then fill.
        ("cuda.graph_get_nodes", "(graph) -> list[Handle[CUgraphNode_st]]"),
        ("cu.link_complete", "(state) -> bytes"),
        ("nvrtc.get_ptx", "(prog) -> str"),
        ("nvrtc.get_cubin", "(prog) -> bytes"),
        # CUDA 12's header differs.
        ("cuda.mem_prefetch_async", "(devPtr, count, location, flags, stream) -> None"),
        ("cuda.graph_kernel_node_copy_attributes", "(hDst, hSrc) -> None"),
        ("cuda.memcpy_3d_batch_async", "(numOps, opList, flags, stream) -> None"),
        # Statuses that are answers, and a Python keyword.
        ("cu.stream_query", "(hStream) -> bool"),
        ("cuda.get_last_error", "() -> int"),
        ("curand.generate_poisson", "(generator, outputPtr, n, lambda_) -> None"),
    ],
)
def test_signatures_that_are_easy_to_get_wrong(api, major, name, expected):
    module, function = name.split(".")
    assert outline(api[major][module][function]) == expected


@each_major
def test_nothing_public_is_removed_or_changed(api, major):
    committed = signatures.snapshot(major)
    assert {module for _, module, _ in LIBRARIES} <= committed.keys()
    assert signatures.breaks(committed, api[major]) == []


def test_the_snapshot_allows_only_additions_and_moves():
    old = {"m": {"f": "(a) -> int", "*_one": ""}, "_one": {"A": ""}}
    grown = {"m": {"f": "(a) -> int", "g": "() -> int", "*_two": ""}, "_two": {"A": "", "B": ""}}
    assert signatures.breaks(old, grown) == []
    assert signatures.breaks(old, {"m": {"f": "(b) -> int"}}) == [
        "m.f has become f(b) -> int, which doesn't serve (a) -> int",
        "m.A is gone",
    ]
