import weakref

import numpy as np
import pytest

import cudalib
from cudalib import nvjitlink, nvvm
from support.device_code import compiled_ir, ir_kernel, ir_module
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("nvvm")


def test_versions():
    major, minor = nvvm.version()
    assert cudalib.get_lib("nvvm").version == 1000 * major + 10 * minor
    assert nvvm.ir_version()[0] == 2


def test_ir_becomes_ptx():
    ptx = compiled_ir(ir_kernel(), "-arch=compute_80")
    assert b".target sm_80" in ptx
    assert b".entry store" in ptx
    assert b"4711" in ptx
    assert ptx.index(b"\0") == len(ptx) - 1


def test_lto_ir_comes_whole():
    if not cudalib.available("nvJitLink"):
        pytest.skip("there is no nvJitLink")
    code = compiled_ir(ir_kernel(), "-arch=compute_80", "-gen-lto")
    with nvjitlink.create(3, ["-arch=sm_80", "-lto", "-ptx"]) as linker:
        nvjitlink.add_data(linker, nvjitlink.NVJITLINK_INPUT_LTOIR, code, len(code), "store")
        nvjitlink.complete(linker)
        assert "4711" in nvjitlink.get_linked_ptx(linker)


def test_the_log_explains_a_failure(own):
    program, module = own(nvvm.create_program()), ir_kernel("add i32 %missing, 1")
    nvvm.add_module_to_program(program, module, len(module), "broken")
    with pytest.raises(nvvm.Error, match="NVVM_ERROR_"):
        nvvm.compile_program(program, 0, None)
    assert "%missing" in nvvm.get_program_log(program)


def test_a_lazy_module_lives_as_long_as_its_program():
    library = np.frombuffer(ir_module("define i32 @answer() { ret i32 815 }"), "uint8").copy()
    alive = weakref.ref(library)
    with nvvm.create_program() as program:
        nvvm.lazy_add_module_to_program(program, library, library.size, "library")
        del library
        assert alive() is not None
    assert alive() is None


def test_a_short_module_is_refused(own):
    with pytest.raises(ValueError, match="'buffer'"):
        nvvm.add_module_to_program(own(nvvm.create_program()), b"short", 6, "module")


def test_too_few_options_are_refused(own):
    with pytest.raises(ValueError, match="'options'"):
        nvvm.verify_program(own(nvvm.create_program()), 2, ["-g"])
