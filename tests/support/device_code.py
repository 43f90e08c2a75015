"""Small pieces of device code, made by NVVM and by MathDx."""

from cudalib import mathdx, nvjitlink, nvrtc, nvvm

_PREAMBLE = """
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-\
f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"
!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
"""


def ir_module(text):
    return (_PREAMBLE + text).encode()


def ir_kernel(value="add i32 4700, 11"):
    """The kernel `store`, which writes one int."""
    return ir_module(f"""
        define void @store(i32* %out) {{
          %value = {value}
          store i32 %value, i32* %out
          ret void
        }}
        @llvm.used = appending global [1 x i8*] [i8* bitcast (void (i32*)* @store to i8*)]
        !nvvm.annotations = !{{!1}}
        !1 = !{{void (i32*)* @store, !"kernel", i32 1}}
    """)


def compiled_ir(module, *options):
    with nvvm.create_program() as program:
        nvvm.add_module_to_program(program, module, len(module), "module")
        nvvm.compile_program(program, len(options), options)
        return nvvm.get_compiled_result(program)


def describe_fft(descriptor, size, architecture):
    """One forward complex64 FFT of a block, in shared memory, as the device function `fft`."""
    for operator, value in [
        (mathdx.CUFFTDX_OPERATOR_API, mathdx.CUFFTDX_API_SMEM),
        (mathdx.CUFFTDX_OPERATOR_EXECUTION, mathdx.COMMONDX_EXECUTION_BLOCK),
        (mathdx.CUFFTDX_OPERATOR_SIZE, size),
        (mathdx.CUFFTDX_OPERATOR_TYPE, mathdx.CUFFTDX_TYPE_C2C),
        (mathdx.CUFFTDX_OPERATOR_DIRECTION, mathdx.CUFFTDX_DIRECTION_FORWARD),
        (mathdx.CUFFTDX_OPERATOR_PRECISION, mathdx.COMMONDX_PRECISION_F32),
        (mathdx.CUFFTDX_OPERATOR_SM, 10 * architecture),
        (mathdx.CUFFTDX_OPERATOR_ELEMENTS_PER_THREAD, 4),
        (mathdx.CUFFTDX_OPERATOR_FFTS_PER_BLOCK, 1),
    ]:
        mathdx.cufftdx_set_operator_int64(descriptor, operator, value)
    mathdx.cufftdx_set_option_str(descriptor, mathdx.COMMONDX_OPTION_SYMBOL_NAME, "fft")
    return descriptor


def fft_ltoirs(descriptor, architecture):
    with mathdx.commondx_create_code() as code:
        target = mathdx.COMMONDX_OPTION_TARGET_SM
        mathdx.commondx_set_code_option_int64(code, target, 10 * architecture)
        mathdx.cufftdx_finalize_code(code, descriptor)
        count = mathdx.commondx_get_code_num_ltoirs(code)
        chunks = [bytearray(size) for size in mathdx.commondx_get_code_ltoir_sizes(code, count)]
        mathdx.commondx_get_code_ltoirs(code, count, chunks)
        return chunks


def linked_fft_kernel(chunks, architecture):
    """A cubin with the kernel `transform(data, size)`, which calls `fft`."""
    source = """
        extern "C" __device__ void fft(float2*);
        extern "C" __global__ void transform(float2* data, int size) {
          extern __shared__ __align__(16) float2 shared[];
          for (int i = threadIdx.x; i < size; i += blockDim.x) shared[i] = data[i];
          __syncthreads();
          fft(shared);
          __syncthreads();
          for (int i = threadIdx.x; i < size; i += blockDim.x) data[i] = shared[i];
        }
    """
    target = f"-arch=sm_{architecture}"
    with nvrtc.create_program(source, "transform.cu", 0, None, None) as program:
        nvrtc.compile_program(program, 3, [target, "-dlto", "-rdc=true"])
        kernel = nvrtc.get_ltoir(program)
    with nvjitlink.create(2, [target, "-lto"]) as linker:
        for chunk in (kernel, *chunks):
            nvjitlink.add_data(linker, nvjitlink.NVJITLINK_INPUT_ANY, chunk, len(chunk), "chunk")
        nvjitlink.complete(linker)
        return nvjitlink.get_linked_cubin(linker)
