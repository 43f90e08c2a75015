"""All of the manual's code, and the demo."""

import sys

import cudalib
from support.manual import each_page_with, run_cpp, run_python
from support.programs import ROOT, run


@each_page_with("python gpu")
def test_python(page, tmp_path):
    run_python(page, "python|python gpu", tmp_path)


@each_page_with("cpp")
def test_cpp(page, cmake_prefix, tmp_path):
    run_cpp(page, cmake_prefix, cudalib.cuda_major(), tmp_path)


def test_the_demo():
    assert run(sys.executable, ROOT / "examples/demo.py").count("against NumPy") == 2
