import os
import re
import sys
import uuid

import pytest

import cudalib
from cudalib import cu, cuda, nvml
from support.programs import ROOT, run


@pytest.fixture(autouse=True)
def started():
    if not cudalib.available("nvml"):
        pytest.skip("NVML is not installed")
    cu.init(0)
    nvml.init()
    yield
    nvml.shutdown()


@pytest.fixture
def gpu():
    """CUDA's first device."""
    return nvml.device_get_handle_by_uuid(first_uuid())


@pytest.fixture
def pynvml():
    module = pytest.importorskip("pynvml")
    module.nvmlInit()
    yield module
    module.nvmlShutdown()


@pytest.fixture
def theirs(pynvml):
    return pynvml.nvmlDeviceGetHandleByUUID(first_uuid())


def first_uuid():
    return f"GPU-{uuid.UUID(bytes=bytes(cu.device_get_uuid(0)))}"


def alone(script):
    return run(sys.executable, "-c", script, env=os.environ, timeout=60)


def test_the_name_and_uuid_are_the_drivers(gpu):
    assert nvml.device_get_name(gpu, 96) == cu.device_get_name(96, 0)
    assert nvml.device_get_uuid(gpu, 96) == first_uuid()


def test_the_pci_bus_is_the_drivers(gpu):
    domain, bus, rest = cu.device_get_pci_bus_id(32, 0).split(":")
    expected = int(domain, 16), int(bus, 16), int(rest.split(".")[0], 16)
    for pci in (nvml.device_get_pci_info(gpu), nvml.device_get_pci_info_ext(gpu)):
        assert (pci.domain, pci.bus, pci.device) == expected, type(pci).__name__


def test_the_memory_is_the_drivers(gpu):
    memory = nvml.device_get_memory_info_v2(gpu)
    assert memory.total == nvml.device_get_memory_info(gpu).total
    assert memory.total - memory.reserved == pytest.approx(cu.device_total_mem(0), rel=0.02)


def test_the_versions_are_the_drivers(gpu):
    assert nvml.system_get_cuda_driver_version() == cu.driver_get_version()
    properties = cuda.get_device_properties(0)
    assert nvml.device_get_cuda_compute_capability(gpu) == (properties.major, properties.minor)


def test_a_failure_is_named():
    with pytest.raises(nvml.Error, match="NVML_ERROR_INVALID_ARGUMENT"):
        nvml.device_get_handle_by_index(nvml.device_get_count())


def test_text_is_pynvmls(gpu, pynvml, theirs):
    assert nvml.system_get_driver_version(80) == pynvml.nvmlSystemGetDriverVersion()
    assert nvml.device_get_vbios_version(gpu, 32) == pynvml.nvmlDeviceGetVbiosVersion(theirs)


def test_a_list_with_a_capacity_is_pynvmls(gpu, pynvml, theirs):
    expected = pynvml.nvmlDeviceGetSupportedMemoryClocks(theirs)
    assert nvml.device_get_supported_memory_clocks(gpu, 64) == (len(expected), expected)


def test_a_list_measured_in_bytes_is_pynvmls(gpu, pynvml, theirs):
    states = nvml.device_get_supported_performance_states(gpu, 4 * nvml.NVML_MAX_GPU_PERF_PSTATES)
    expected = pynvml.nvmlDeviceGetSupportedPerformanceStates(theirs)
    assert [state for state in states if state != nvml.NVML_PSTATE_UNKNOWN] == expected


def test_a_list_that_tells_its_length_holds_power_samples(gpu):
    kind, samples = nvml.device_get_samples(gpu, nvml.NVML_TOTAL_POWER_SAMPLES, 0)
    assert kind == nvml.NVML_VALUE_TYPE_UNSIGNED_INT
    assert 0 < samples[-1].sampleValue.uiVal < 2 * nvml.device_get_enforced_power_limit(gpu)


def test_a_struct_with_an_input_is_filled(gpu, pynvml, theirs):
    reading = nvml.nvmlTemperature_t(sensorType=nvml.NVML_TEMPERATURE_GPU)
    nvml.device_get_temperature_v(gpu, reading)
    expected = pynvml.nvmlDeviceGetTemperature(theirs, pynvml.NVML_TEMPERATURE_GPU)
    assert reading.temperature == pytest.approx(expected, abs=5)


def test_an_array_of_fields_is_filled(gpu):
    fields = (nvml.nvmlFieldValue_t * 1)()
    fields[0].fieldId = nvml.NVML_FI_DEV_ECC_CURRENT
    nvml.device_get_field_values(gpu, 1, fields)
    assert (fields[0].nvmlReturn, fields[0].value.uiVal) == (0, nvml.device_get_ecc_mode(gpu)[0])


def test_an_event_set_times_out_and_is_freed():
    with nvml.event_set_create() as events, pytest.raises(nvml.Error, match="TIMEOUT"):
        nvml.event_set_wait(events, 1)


def test_every_function_of_the_first_release_resolves():
    if cudalib.cuda_major() != 13 or cu.driver_get_version() < 13000:
        pytest.skip("needs CUDA 13 and its driver")
    lines = (ROOT / "generated/cuda13/reports/nvml.txt").read_text(encoding="utf-8").splitlines()
    later = {line.split()[1].rstrip(":") for line in lines if line.startswith("  new ")}
    names = [name for name in dir(nvml) if name.startswith("nvml") and name not in later]
    functions = [name for name in names if isinstance(getattr(nvml, name), type(nvml.nvmlShutdown))]
    assert len(functions) > 350
    library = cudalib.get_lib("nvml")
    symbols = {re.search(r"(\w+)\(", getattr(nvml, name).__doc__)[1] for name in functions}
    assert sorted(symbol for symbol in symbols if not library.has(symbol)) == []


@pytest.mark.parametrize(
    "value",
    [None, "", "0", "1", "0,0", "0,5", "-1", "5,0", " 0", "{}", "{:.12}", "junk", "0,junk"],
    ids=repr,
)
def test_the_visible_count_is_cudas(value, monkeypatch):
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    if value is not None:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", value.format(first_uuid()))
    output = alone("import cudalib; print(cudalib.visible_device_count(), cudalib.device_count())")
    by_nvml, by_cuda = output.split()[-2:]
    assert by_nvml == by_cuda, f"NVML counts {by_nvml} and CUDA {by_cuda}"


def test_a_child_can_use_the_gpu_after_the_visible_count():
    alone("""
import os
import cudalib
from cudalib import cu

assert cudalib.visible_device_count() > 0
if os.fork() == 0:
    cu.init(0)
    cu.ctx_set_current(cu.device_primary_ctx_retain(0))
    cu.mem_free(cu.mem_alloc(1024))
    os._exit(0)
assert os.wait()[1] == 0, "the child failed"
""")
