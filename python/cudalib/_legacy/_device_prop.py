"""The fields that CUDA 13 dropped from cudaDeviceProp, read from device attributes."""

from typing import Any

import cudalib

_ATTRIBUTES = {
    "clockRate": "CLOCK_RATE",
    "computeMode": "COMPUTE_MODE",
    "cooperativeMultiDeviceLaunch": "COOPERATIVE_MULTI_DEVICE_LAUNCH",
    "deviceOverlap": "GPU_OVERLAP",
    "kernelExecTimeoutEnabled": "KERNEL_EXEC_TIMEOUT",
    "maxTexture1DLinear": "MAXIMUM_TEXTURE1D_LINEAR_WIDTH",
    "memoryClockRate": "MEMORY_CLOCK_RATE",
    "singleToDoublePrecisionPerfRatio": "SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO",
}


def _field(attribute: str) -> property:
    def read(properties: Any) -> int:
        cu = cudalib.cu
        # Only its UUID tells which device a struct describes.
        for device in range(cudalib.device_count()):
            if bytes(cu.device_get_uuid(device)) == bytes(properties.uuid):
                return cu.device_get_attribute(getattr(cu, attribute), device)
        return 0  # like the other fields of a struct that was never filled

    return property(read, doc=f"The device's {attribute}.")


FIELDS = {name: _field(f"CU_DEVICE_ATTRIBUTE_{suffix}") for name, suffix in _ATTRIBUTES.items()}
