"""NVML comes with the driver, so the calls here go to a stand-in."""

import ctypes
import os
import sys
import textwrap

import pytest

from cudalib import nvml
from support.programs import run
from support.stand_ins import STAND_INS, compile_library

PRELUDE = """
import os, pytest, cudalib
from cudalib import nvml
nvml.init()
gpu = nvml.device_get_handle_by_index(1)
"""


@pytest.fixture(scope="module")
def on_stand_in(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nvml")
    compile_library(folder / "libnvidia-ml.so.1", STAND_INS / "nvml.c")
    env = os.environ | {"CUDALIB_PATH": folder.as_posix(), "CUDALIB_ONLY_PATH": "1"}
    return lambda script: run(sys.executable, "-c", PRELUDE + textwrap.dedent(script), env=env)


def test_new_structs_have_their_size_and_version():
    checked = 0
    for name in dir(nvml):
        stem, _, number = name.removesuffix("_t").rpartition("_v")
        if stem and number.isdigit() and name.endswith("_t"):
            kind = getattr(nvml, name)
            if hasattr(kind, "version"):
                assert kind().version == ctypes.sizeof(kind) | int(number) << 24, name
                checked += 1
    assert checked > 40


def test_gpm_structs_have_plain_versions():
    assert nvml.nvmlGpmSupport_t().version == nvml.nvmlGpmMetricsGet_t().version == 1


def test_a_returned_struct_was_sent_with_its_version(on_stand_in):
    on_stand_in("assert nvml.device_get_memory_info_v2(gpu).total == 1001")


def test_text_is_returned(on_stand_in):
    on_stand_in("assert nvml.device_get_uuid(gpu, 96) == 'GPU-a1-ff'")


def test_a_list_is_cut_to_its_count(on_stand_in):
    on_stand_in("assert nvml.device_get_supported_memory_clocks(gpu, 8) == (3, [101, 201, 301])")


def test_too_small_a_capacity_raises(on_stand_in):
    on_stand_in("""
        with pytest.raises(nvml.Error, match="NVML_ERROR_INSUFFICIENT_SIZE"):
            nvml.device_get_supported_memory_clocks(gpu, 2)
    """)


def test_visible_gpus_are_counted(on_stand_in):
    on_stand_in("""
        os.environ.pop("CUDA_VISIBLE_DEVICES", None)
        assert cudalib.visible_device_count() == 2
        cases = {"": 0, "1": 1, "1,0": 2, "0,5,1": 1, "0,0": 0, "GPU-a1": 1, "GPU-a": 0, "x": 0}
        for value, count in cases.items():
            os.environ["CUDA_VISIBLE_DEVICES"] = value
            assert cudalib.visible_device_count() == count, value
    """)


def test_too_few_field_values_are_refused():
    with pytest.raises(ValueError, match="'values'"):
        nvml.device_get_field_values(0, 3, (nvml.nvmlFieldValue_t * 2)())


def test_a_struct_of_another_type_is_refused():
    with pytest.raises(TypeError, match="'temperature'"):
        nvml.device_get_temperature_v(0, nvml.nvmlMemory_t())
