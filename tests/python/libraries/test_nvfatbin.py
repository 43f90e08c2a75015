import struct

import pytest

import cudalib
from cudalib import nvfatbin
from support.libraries import needed_by_every_test

PTX = b".version 7.0\n.target sm_80\n.address_size 64\n.visible .entry nothing() { ret; }\n"


needs_library = needed_by_every_test("nvfatbin")


def test_version():
    assert nvfatbin.version()[0] == cudalib.cuda_major()


def test_a_fatbin_holds_its_ptx():
    with nvfatbin.create(["-compress=false"], 1) as handle:
        nvfatbin.add_ptx(handle, PTX, len(PTX), "80", "nothing", "")
        fatbin = nvfatbin.get(handle)
        assert len(fatbin) == nvfatbin.size(handle)
    magic, _, header_size, content_size = struct.unpack_from("<IHHQ", fatbin)
    assert (magic, header_size + content_size) == (0xBA55ED50, len(fatbin))
    assert b".entry nothing" in fatbin


def test_code_is_copied_when_it_is_added(own):
    handle, code = own(nvfatbin.create(["-compress=false"], 1)), bytearray(PTX + b"\0")
    nvfatbin.add_ptx(handle, code, len(code), "80", "nothing", "")
    code[:] = bytes(len(code))
    assert b".entry nothing" in nvfatbin.get(handle)


def test_an_unknown_option_is_an_error():
    with pytest.raises(nvfatbin.Error, match="NVFATBIN_ERROR_UNRECOGNIZED_OPTION"):
        nvfatbin.create(["-nonsense"], 1)


def test_short_code_is_refused(own):
    with pytest.raises(ValueError, match="'code'"):
        nvfatbin.add_cubin(own(nvfatbin.create([], 0)), b"\x7fELF", 64, "80", "short")
