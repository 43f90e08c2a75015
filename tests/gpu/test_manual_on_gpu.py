"""All of the manual's code, and the demo."""

import re
import sys

import pytest

import cudalib
from support.manual import (
    blocks,
    each_page_with,
    follow_cpp_tutorial,
    run_cpp,
    run_program,
    run_python,
)
from support.programs import ROOT, run

MIGRATING = ROOT / "docs/migrating.md"
# What the table's "you wrote" column takes for granted.
PEERS = {
    "cuda-bindings": "from cuda.bindings import driver, runtime",
    "nvmath-python": """
import cupy
import nvmath
from nvmath.bindings import cublas
x, handle, two, norm = cupy.asarray(host), cublas.create(), *np.float32([[2], [0]])
""",
    "CuPy": "import cupy",
}


@each_page_with("python gpu")
def test_python(page, tmp_path):
    run_python(page, "python|python gpu", tmp_path)


@each_page_with("cpp")
def test_cpp(page, cmake_prefix, tmp_path):
    run_cpp(page, cmake_prefix, cudalib.cuda_major(), tmp_path)


def test_the_cpp_tutorial_uses_the_gpu_unless_told_not_to(cmake_prefix, tmp_path):
    output = follow_cpp_tutorial(cmake_prefix, tmp_path)
    assert re.findall(r"([CG]PU): 14", output) == ["GPU", "CPU", "GPU", "GPU"]
    assert "cublasSdot_v2(" in output


def migration_rows():
    """The peer, its code and cudalib's."""
    rows = r"^\| ?([^|]*?) \| `(.+)` \| .*`(.+)` \|$"
    peer = None
    for name, theirs, ours in re.findall(rows, MIGRATING.read_text(encoding="utf-8"), re.MULTILINE):
        yield (peer := name or peer), theirs, ours


def test_cudalibs_side_of_the_migration_table(tmp_path):
    ours = [ours for _, _, ours in migration_rows()]
    check = "np.testing.assert_allclose([norm, x.to_numpy()[7, 7]], [16, 2], rtol=1e-6)"
    run_program("\n".join([*blocks(MIGRATING, "python gpu"), *ours, check]), tmp_path)


@pytest.mark.parametrize("peer", PEERS)
def test_a_peers_side_of_the_migration_table(peer, tmp_path):
    theirs = [theirs for name, theirs, _ in migration_rows() if name == peer]
    assert theirs
    run_program("\n".join([*blocks(MIGRATING, "python gpu"), PEERS[peer], *theirs]), tmp_path)


def test_the_demo():
    assert run(sys.executable, ROOT / "examples/demo.py").count("against NumPy") == 2
