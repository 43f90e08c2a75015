"""Fills an OpenGL buffer through `cu` or `cuda`, with no display. Exits with 77 where it can't."""

import ctypes
import sys
from ctypes import byref, c_int, c_ssize_t, c_uint, c_void_p

import numpy as np

from cudalib import cu, cuda

EGL_PLATFORM_DEVICE, EGL_OPENGL_API, EGL_CUDA_DEVICE = 0x313F, 0x30A2, 0x323A
GL_ARRAY_BUFFER, GL_DYNAMIC_DRAW = 0x8892, 0x88E8


def skip(reason):
    print(reason)
    sys.exit(77)


def call(name, *arguments, result=c_uint):
    """Plain ints are passed as C ints."""
    address = egl.eglGetProcAddress(name.encode())
    if not address:
        skip(f"EGL has no {name}")
    return ctypes.CFUNCTYPE(result)(address)(*arguments)


def display_of_first_gpu():
    devices, count, ordinal = (c_void_p * 32)(), c_int(), c_ssize_t()
    call("eglQueryDevicesEXT", len(devices), devices, byref(count))
    for device in map(c_void_p, devices[: count.value]):
        is_cudas = call("eglQueryDeviceAttribEXT", device, EGL_CUDA_DEVICE, byref(ordinal))
        if is_cudas and ordinal.value == 0:
            arguments = EGL_PLATFORM_DEVICE, device, None
            return c_void_p(call("eglGetPlatformDisplayEXT", *arguments, result=c_void_p))
    return skip(f"none of EGL's {count.value} devices is CUDA's first")


def make_context():
    display = display_of_first_gpu()
    if not call("eglInitialize", display, None, None) or not call("eglBindAPI", EGL_OPENGL_API):
        skip(f"EGL can't start OpenGL: {call('eglGetError'):#x}")
    context = c_void_p(call("eglCreateContext", display, None, None, None, result=c_void_p))
    if not context or not call("eglMakeCurrent", display, None, None, context):
        skip(f"EGL gives no context: {call('eglGetError'):#x}")


def fill(module, buffer, values):
    assert module.gl_get_devices(8, cu.CU_GL_DEVICE_LIST_ALL) == [0]
    with module.graphics_gl_register_buffer(buffer, 0) as resource:
        module.graphics_map_resources(1, [resource], None)
        address, size = module.graphics_resource_get_mapped_pointer(resource)
        assert size >= values.nbytes, f"only {size} bytes are mapped"
        if module is cu:
            cu.memcpy_htod(address, values, values.nbytes)
        else:
            cuda.memcpy(address, values, values.nbytes, cuda.cudaMemcpyHostToDevice)
        module.graphics_unmap_resources(1, [resource], None)


try:
    egl = ctypes.CDLL("libEGL.so.1")
except OSError as error:
    skip(error)
egl.eglGetProcAddress.restype = c_void_p
make_context()
cuda.set_device(0)

written, read = np.arange(1024, dtype="int32"), np.zeros(1024, "int32")
name, nbytes = c_uint(), c_ssize_t(written.nbytes)
call("glGenBuffers", 1, byref(name))
call("glBindBuffer", GL_ARRAY_BUFFER, name)
call("glBufferData", GL_ARRAY_BUFFER, nbytes, read.ctypes, GL_DYNAMIC_DRAW)
fill({"cu": cu, "cuda": cuda}[sys.argv[1]], name.value, written)
call("glGetBufferSubData", GL_ARRAY_BUFFER, c_ssize_t(0), nbytes, read.ctypes)
assert call("glGetError") == 0
np.testing.assert_array_equal(read, written)
