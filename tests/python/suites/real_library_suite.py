"""Real calls that need no GPU. test_role_calls.py runs them once for each CUDA release."""

import ctypes
import os

import numpy as np
import pytest
from scipy import stats

import cudalib
from cudalib import cuda, cufft, curand, nccl, nvjitlink, nvrtc
from support.compiling import CALLEE, CALLER, compiled, linked_scale_kernel

EMPTY_KERNEL = 'extern "C" __global__ void nothing() {}'


@pytest.fixture
def release():
    return tuple(map(int, os.environ["EXPECTED_CUDA"].split(".")))


class TestRuntime:
    def test_version(self, release):
        major, minor = release
        version = ctypes.c_int()
        assert cuda.cudaRuntimeGetVersion(ctypes.byref(version)) == cuda.cudaSuccess
        assert cuda.runtime_get_version() == version.value == 1000 * major + 10 * minor
        assert cudalib.cuda_major() == major
        assert cudalib.get_lib("cudart").path.startswith(
            tuple(os.environ["CUDALIB_PATH"].split(os.pathsep))
        )

    def test_error_strings(self):
        assert cuda.get_error_name(cuda.cudaErrorMemoryAllocation) == "cudaErrorMemoryAllocation"
        assert cuda.get_error_string(cuda.cudaErrorMemoryAllocation) == "out of memory"
        assert cuda.cudaGetErrorString(cuda.cudaSuccess) == b"no error"

    def test_a_struct_is_returned_by_value(self):
        made = cuda.create_channel_desc(8, 16, 32, 0, cuda.cudaChannelFormatKindFloat)
        assert isinstance(made, cuda.cudaChannelFormatDesc)
        assert (made.x, made.y, made.z, made.w) == (8, 16, 32, 0)
        assert made.f == cuda.cudaChannelFormatKindFloat

    def test_a_newer_function_harms_only_its_callers(self, release):
        is_there = release >= (12, 3)
        assert cudalib.get_lib("cudart").has("cudaFuncGetName") == is_there
        with pytest.raises(cuda.Error if is_there else cudalib.SymbolNotFound, match="FuncGetName"):
            cuda.func_get_name(None)
        assert cuda.runtime_get_version() // 1000 == release[0]


class TestNvrtc:
    def test_version_and_architectures(self, release):
        assert nvrtc.version() == release
        architectures = nvrtc.get_supported_archs()
        assert len(architectures) == nvrtc.get_num_supported_archs()
        assert {75, 80, 90} <= set(architectures)

    def test_text_is_str_and_code_is_bytes(self):
        def outputs(program):
            return nvrtc.get_ptx(program), nvrtc.get_cubin(program), nvrtc.get_cubin_size(program)

        ptx, cubin, size = compiled(EMPTY_KERNEL, outputs, "-arch=sm_80")
        assert ".entry nothing" in ptx
        assert "\0" not in ptx
        assert (cubin[:4], len(cubin)) == (b"\x7fELF", size)

    def test_headers_and_lowered_names(self):
        header = "template <int N> __global__ void fill(int* p) { *p = N; }"
        with nvrtc.create_program('#include "é.h"', "a.cu", 1, [header], ["é.h"]) as program:
            nvrtc.add_name_expression(program, "fill<7>")
            nvrtc.compile_program(program, numOptions=0, options=None)
            assert nvrtc.get_lowered_name(program, "fill<7>") == "_Z4fillILi7EEvPi"
            assert nvrtc.get_program_log(program) == ""

    def test_a_failure_raises_and_leaves_a_log(self):
        with nvrtc.create_program("__global__ void f() { oops; }", "a.cu", 0, [], []) as program:
            with pytest.raises(nvrtc.Error) as caught:
                nvrtc.compile_program(program, 0, [])
            assert '"oops" is undefined' in nvrtc.get_program_log(program)
        assert caught.value.status == nvrtc.NVRTC_ERROR_COMPILATION
        assert caught.value.name == nvrtc.get_error_string(caught.value.status)
        assert caught.value.function == "nvrtcCompileProgram"
        with pytest.raises(ValueError, match="destroyed"):
            nvrtc.get_program_log(program)

    def test_a_count_beyond_the_list_is_refused(self):
        with pytest.raises(ValueError, match="headers"):
            nvrtc.create_program("", "a.cu", 2, ["int one;"], ["one.h", "two.h"])

    def test_c_names(self):
        program, size = nvrtc.nvrtcProgram(), ctypes.c_size_t()
        assert nvrtc.nvrtcCreateProgram(program, EMPTY_KERNEL, b"a.cu", 0, None, None) == 0
        assert nvrtc.nvrtcCompileProgram(program, 1, (ctypes.c_char_p * 1)(b"-lineinfo")) == 0
        assert nvrtc.nvrtcGetPTXSize(program, size) == 0
        ptx = ctypes.create_string_buffer(size.value)
        assert nvrtc.nvrtcGetPTX(program, ptx) == 0
        assert ptx.value.decode() == nvrtc.get_ptx(program)
        assert nvrtc.nvrtcDestroyProgram(ctypes.byref(program)) == 0
        assert not program

    def test_a_python_callback_cancels_a_compilation(self, release):
        with nvrtc.create_program(EMPTY_KERNEL, "a.cu", 0, None, None) as program:
            if release < (12, 8):
                with pytest.raises(cudalib.SymbolNotFound, match="nvrtcSetFlowCallback"):
                    nvrtc.set_flow_callback(program, lambda payload, reserved: 1, None)
                return
            nvrtc.set_flow_callback(program, lambda payload, reserved: 1, None)
            assert nvrtc.nvrtcCompileProgram(program, 0, None) == nvrtc.NVRTC_ERROR_CANCELLED


class TestNvJitLink:
    def test_version(self, release):
        if release < (12, 3):
            with pytest.raises(cudalib.SymbolNotFound, match="nvJitLinkVersion"):
                nvjitlink.version()
        else:
            assert nvjitlink.version() == release

    def test_link_time_optimisation(self):
        cubin = linked_scale_kernel(80)
        assert cubin[:4] == b"\x7fELF"
        assert b"scale\0" in cubin

    def test_ptx_goes_in_as_it_came_out(self):
        with nvjitlink.create(1, ["-arch=sm_80"]) as linker:
            for source in (CALLER, CALLEE):
                ptx = compiled(source, nvrtc.get_ptx, "-arch=compute_80", "-rdc=true")
                nvjitlink.add_data(linker, nvjitlink.NVJITLINK_INPUT_PTX, ptx, len(ptx), "half")
            nvjitlink.complete(linker)
            cubin = nvjitlink.get_linked_cubin(linker)
            assert len(cubin) == nvjitlink.get_linked_cubin_size(linker) > 0
            assert nvjitlink.get_error_log(linker) == ""

    def test_a_failure_raises_and_leaves_a_log(self):
        ptx = compiled(CALLER, nvrtc.get_ptx, "-arch=compute_80", "-rdc=true").encode()
        with nvjitlink.create(1, ["-arch=sm_80"]) as linker:
            nvjitlink.add_data(linker, nvjitlink.NVJITLINK_INPUT_PTX, ptx, len(ptx), "half")
            with pytest.raises(nvjitlink.Error):
                nvjitlink.complete(linker)
            assert "error" in nvjitlink.get_error_log(linker).lower()


class TestCurand:
    @pytest.fixture
    def generator(self):
        with curand.create_generator_host(curand.CURAND_RNG_PSEUDO_PHILOX4_32_10) as generator:
            curand.set_pseudo_random_generator_seed(generator, 2**40 + 7)
            yield generator

    def test_distributions(self, generator):
        uniform, normal = np.empty(20_000, np.float32), np.empty(20_000)
        counts = np.empty(20_000, np.uint32)
        curand.generate_uniform(generator, uniform, uniform.size)
        curand.generate_normal_double(generator, normal, normal.size, mean=3, stddev=0.5)
        curand.generate_poisson(generator, counts, counts.size, lambda_=4.5)
        assert stats.kstest(uniform, "uniform").pvalue > 0.001
        assert stats.kstest(normal, stats.norm(3, 0.5).cdf).pvalue > 0.001
        assert (counts.mean(), counts.var()) == pytest.approx((4.5, 4.5), rel=0.05)

    def test_sobol_points_are_scipys(self):
        points = np.empty(64)
        with curand.create_generator_host(curand.CURAND_RNG_QUASI_SOBOL64) as generator:
            curand.generate_uniform_double(generator, points, points.size)
        expected = stats.qmc.Sobol(1, scramble=False).random(64)[:, 0]
        np.testing.assert_allclose(points, expected, atol=1e-9)

    def test_c_names_give_the_same_numbers(self, generator):
        other, ours, theirs = curand.curandGenerator_t(), *np.zeros((2, 8), np.uint32)
        assert curand.curandCreateGeneratorHost(other, curand.CURAND_RNG_PSEUDO_PHILOX4_32_10) == 0
        assert curand.curandSetPseudoRandomGeneratorSeed(other, 2**40 + 7) == 0
        assert curand.curandGenerate(other, theirs, 8) == 0
        assert curand.curandDestroyGenerator(other) == 0
        curand.generate(generator, ours, 8)
        assert ours.all()
        assert ours.tolist() == theirs.tolist()

    @pytest.mark.parametrize(
        "array", [np.empty(7, np.float32), np.empty(8), np.empty(16, np.float32)[::2], bytes(32)]
    )
    def test_an_unfit_array_is_refused(self, generator, array):
        with pytest.raises((TypeError, ValueError), match="outputPtr"):
            curand.generate_uniform(generator, array, 8)

    def test_the_librarys_own_table(self):
        address = curand.get_direction_vectors32(curand.CURAND_DIRECTION_VECTORS_32_JOEKUO6)
        assert list((ctypes.c_uint * 3).from_address(address)) == [1 << 31, 1 << 30, 1 << 29]

    def test_version(self):
        assert curand.get_version() == curand.CURAND_VERSION
        assert curand.get_property(curand.MAJOR_VERSION) == 10


class TestCufft:
    def test_version(self, release):
        assert cufft.get_version() == cufft.CUFFT_VERSION
        assert cufft.get_property(cufft.MAJOR_VERSION) == {12: 11, 13: 12}[release[0]]

    def test_fewer_sizes_than_the_rank_are_refused(self):
        with pytest.raises(ValueError, match=r"\bn\b"):
            cufft.plan_many(3, [8, 8], None, 1, 0, None, 1, 0, cufft.CUFFT_C2C, 1)


class TestNccl:
    def test_version_and_error_strings(self):
        assert nccl.get_version() == nccl.NCCL_VERSION_CODE
        assert nccl.get_error_string(nccl.ncclSuccess) == "no error"

    def test_a_new_config_has_the_headers_defaults(self):
        config = nccl.ncclConfig_t()
        assert (config.size, config.magic) == (ctypes.sizeof(config), 0xCAFEBEEF)
        assert config.version == nccl.NCCL_VERSION_CODE
        assert config.blocking == config.maxCTAs == nccl.NCCL_CONFIG_UNDEF_INT

    def test_an_empty_group(self):
        nccl.group_start()
        nccl.group_end()
        with pytest.raises(nccl.Error) as caught:
            nccl.group_end()
        assert caught.value.status == nccl.ncclInvalidUsage
