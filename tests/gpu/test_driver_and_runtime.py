import ctypes
import os
import subprocess
import sys
import textwrap

import numpy as np
import pytest

from cudalib import cu, cuda, nvrtc
from support.compiling import compiled, linked_scale_kernel
from support.device_buffers import DeviceBuffer, random_values

ADD = 'extern "C" __global__ void add(double* data, double amount) { data[threadIdx.x] += amount; }'


@pytest.fixture(autouse=True)
def primary_context():
    cuda.set_device(0)


@pytest.fixture
def architecture():
    properties = cuda.get_device_properties(0)
    return 10 * properties.major + properties.minor


def output_of(program, **env):
    command = [sys.executable, "-W", "ignore", "-c", textwrap.dedent(program)]
    done = subprocess.run(command, env=os.environ | env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def test_driver_and_runtime_describe_one_device():
    device, properties = cu.device_get(0), cuda.get_device_properties(0)
    assert cu.device_get_name(256, device) == properties.name.decode()
    assert cu.device_compute_capability(device) == (properties.major, properties.minor)
    assert bytes(cu.device_get_uuid(device)) == bytes(properties.uuid)
    assert cuda.device_get_by_pci_bus_id(cu.device_get_pci_bus_id(32, device)) == 0


def test_total_memory_above_4_gib():
    expected, total = cuda.get_device_properties(0).totalGlobalMem, ctypes.c_size_t()
    if expected <= 4 << 30:
        pytest.skip("the device has at most 4 GiB")
    assert cu.cuDeviceTotalMem(ctypes.byref(total), 0) == 0
    assert total.value == cu.device_total_mem(0) == cu.mem_get_info()[1] == expected


def test_copies_and_pointer_attributes():
    values = random_values(1000, np.float32)
    result = np.empty_like(values)
    address = cu.mem_alloc(values.nbytes)
    cu.memcpy_htod(address, values, values.nbytes)
    cu.memset_d32(address, 0, 10)
    cu.memcpy_dtoh(result, address, values.nbytes)
    with pytest.raises(ValueError, match="dstHost"):
        cu.memcpy_dtoh(result[1:], address, values.nbytes)
    for attribute, expected in {
        cu.CU_POINTER_ATTRIBUTE_MEMORY_TYPE: cu.CU_MEMORYTYPE_DEVICE,
        cu.CU_POINTER_ATTRIBUTE_CONTEXT: int(cu.ctx_get_current()),
        cu.CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: address,
        cu.CU_POINTER_ATTRIBUTE_IS_MANAGED: 0,
    }.items():
        assert cu.pointer_get_attribute(attribute, address + 8) == expected
    cu.mem_free(address)
    values[:10] = 0
    np.testing.assert_array_equal(result, values)


def test_a_pools_attributes_have_their_own_widths():
    properties = cuda.cudaMemPoolProps(allocType=cuda.cudaMemAllocationTypePinned)
    properties.location.type = cuda.cudaMemLocationTypeDevice
    with cuda.mem_pool_create(properties) as pool:
        for attribute, value in [
            (cuda.cudaMemPoolAttrReleaseThreshold, 2**40 + 1),
            (cuda.cudaMemPoolReuseAllowOpportunistic, 0),
        ]:
            cuda.mem_pool_set_attribute(pool, attribute, value)
            assert cuda.mem_pool_get_attribute(pool, attribute) == value


def test_a_context_of_ones_own():
    primary = cu.ctx_get_current()
    with cu.ctx_create(None, 0, cu.device_get(0)) as context:
        assert cu.ctx_get_current() == context != primary
    assert cu.ctx_get_current() == primary


def test_nvrtc_and_nvjitlink_and_a_launch(architecture):
    values = random_values(1000, np.float32)
    data = DeviceBuffer(values)
    with cu.module_load_data(linked_scale_kernel(architecture)) as module:
        (scale,) = cu.module_enumerate_functions(1, module)
        assert cu.func_get_name(scale) == "scale"
        arguments = [data, np.float32(2.5), ctypes.c_int(values.size)]
        cu.launch_kernel(scale, 4, 1, 1, 256, 1, 1, 0, None, arguments, None)
        np.testing.assert_array_equal(data.get(), values * np.float32(2.5))


def test_the_drivers_linker_and_the_runtimes_launch(architecture):
    ptx = compiled(ADD, nvrtc.get_ptx, f"-arch=compute_{architecture}")
    if cu.driver_get_version() < 1000 * nvrtc.version()[0] + 10 * nvrtc.version()[1]:
        pytest.skip("the driver is too old for this NVRTC's PTX")
    with cu.link_create(1, [cu.CU_JIT_OPTIMIZATION_LEVEL], np.array([3], np.uint64)) as linker:
        cu.link_add_data(linker, cu.CU_JIT_INPUT_PTX, ptx, len(ptx) + 1, "add", 0, None, None)
        cubin = cu.link_complete(linker)
    assert cubin.startswith(b"\x7fELF")
    data = DeviceBuffer(np.arange(32.0))
    for image in (cubin, ptx):
        with cuda.library_load_data(image, None, None, 0, None, None, 0) as library:
            add = cuda.library_get_kernel(library, "add")
            cuda.launch_kernel(add, cuda.dim3(1), cuda.dim3(32), [data, np.float64(0.25)], 0, None)
            cuda.device_synchronize()
    np.testing.assert_array_equal(data.get(), np.arange(32.0) + 0.5)


def test_a_synchronize_and_a_query_beside_a_python_callback():
    program = """
        import threading, time
        from cudalib import cu, cuda

        go, seen = threading.Event(), []
        def slow(data):
            go.wait()
            time.sleep(0.05)
            seen.append((data, threading.current_thread() is threading.main_thread()))

        with cuda.stream_create() as stream, cuda.event_create() as event:
            cuda.launch_host_func(stream, slow, 7)
            cu.stream_add_callback(stream, lambda stream, status, data: seen.append(status), 0, 0)
            cuda.event_record(event, stream)
            print(cuda.stream_query(stream), cu.event_query(event))
            go.set()
            cuda.stream_synchronize(stream)
            print(cu.stream_query(stream), cuda.event_query(event), seen)
    """
    assert output_of(program) == "False False\nTrue True [(7, False), 0]"


@pytest.mark.parametrize(
    ("switch", "stream"), [("0", "CU_STREAM_LEGACY"), ("1", "CU_STREAM_PER_THREAD")]
)
def test_the_per_thread_default_stream_switch(switch, stream):
    program = f"""
        from cudalib import cu, cuda
        cuda.set_device(0)
        expected = cu.stream_get_id(cu.{stream})
        print(cu.stream_get_id(None) == expected, cuda.stream_get_id(None) == expected)
    """
    assert output_of(program, CUDALIB_PER_THREAD_DEFAULT_STREAM=switch) == "True True"


def test_fork_after_cuda_has_started():
    program = """
        import os, sys
        import cudalib
        from cudalib import cu, cuda

        address, result = cuda.malloc(4), bytearray(4)
        cuda.memset(address, 9, 4)
        if os.fork() == 0:
            for allocate in (cuda.malloc, cu.mem_alloc):
                try:
                    allocate(4)
                except cudalib.Error as error:
                    print("explained" if "fork" in str(error) else error)
            sys.exit()
        status = os.wait()[1]
        cuda.memcpy(result, address, 4, cuda.cudaMemcpyDeviceToHost)
        print(status, list(result))
    """
    assert output_of(program) == "explained\nexplained\n0 [9, 9, 9, 9]"
