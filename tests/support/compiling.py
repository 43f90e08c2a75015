"""Kernels built through the plain bindings of NVRTC and nvJitLink."""

from cudalib import nvjitlink, nvrtc

CALLER = """
__device__ float scaled(float value, float factor);
extern "C" __global__ void scale(float* data, float factor, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) data[i] = scaled(data[i], factor);
}
"""
CALLEE = "__device__ float scaled(float value, float factor) { return value * factor; }"


def compiled(source, read, *options):
    with nvrtc.create_program(source, "kernel.cu", 0, None, None) as program:
        nvrtc.compile_program(program, len(options), options)
        return read(program)


def linked_scale_kernel(architecture):
    """A cubin of `scale`, whose two halves meet only at link time."""
    options = [f"-arch=sm_{architecture}", "-lto"]
    with nvjitlink.create(len(options), options) as linker:
        for source in (CALLER, CALLEE):
            flags = (f"-arch=compute_{architecture}", "-dlto", "-rdc=true")
            code = compiled(source, nvrtc.get_ltoir, *flags)
            nvjitlink.add_data(linker, nvjitlink.NVJITLINK_INPUT_LTOIR, code, len(code), "half")
        nvjitlink.complete(linker)
        return nvjitlink.get_linked_cubin(linker)
