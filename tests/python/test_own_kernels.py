"""The PTX that is compiled into cudalib is that of its source."""

import ast
import sys

from support.programs import ROOT, run, with_libraries

COMMITTED = (ROOT / "src/compute/transfer/elementwise_ptx.inc").read_text(encoding="utf-8")


def test_it_is_current(cuda_homes):
    found = with_libraries(cuda_homes[12])
    assert run(sys.executable, ROOT / "scripts/compile_kernels.py", env=found) == COMMITTED


def test_it_assembles_under_the_version_that_it_states(cuda_homes):
    ptx = "".join(map(ast.literal_eval, COMMITTED.splitlines()[1:]))
    code = """
import sys
from cudalib import nvjitlink as link
ptx, job = sys.stdin.buffer.read() + bytes(1), link.create(1, ["-arch=sm_90"])
link.add_data(job, link.NVJITLINK_INPUT_PTX, ptx, len(ptx), "kernels")
link.complete(job)
print(b"cudalib_convert" in link.get_linked_cubin(job))"""
    found = with_libraries(cuda_homes[12])
    assert run(sys.executable, "-c", code, input=ptx, env=found).strip() == "True"
