"""python-cuda's starting point for programs on the driver API."""

import os
from typing import Any

import cudalib
from cudalib import _core, cu


class GPUException(cudalib.Error):
    """There is no such device, file or function."""


class cu_CUDA:
    """Makes a device's primary context current, and loads modules into it.

    With no `device`, successive objects take the devices in turn.
    """

    usedDevices = 0

    def __init__(self, device: int | None = None) -> None:
        count = cudalib.device_count()
        if count == 0:
            raise GPUException("there is no usable GPU: `python -m cudalib doctor` says why")
        if device is None:
            device = cu_CUDA.usedDevices % count
            cu_CUDA.usedDevices += 1
        elif not 0 <= device < count:
            raise GPUException(f"there is no device {device}: the last is {count - 1}")
        self.deviceID = device
        self.device = cu.CUdevice(cu.device_get(device))
        # The primary context is the one that the runtime, the libraries and sugar share.
        self.context = cu.CUcontext()
        _check(cu.cuDevicePrimaryCtxRetain(self.context, self.device), "can't start the device")
        cu.ctx_set_current(self.context)
        self.modules: list[cu.CUmodule] = []
        self.functions: dict[str | bytes, cu.CUfunction] = {}
        self.getInfo()

    def getSourceModule(self, name: str | bytes | os.PathLike[str] | None = None) -> "cu.CUmodule":
        """Load a cubin, fatbin or PTX file: by default gpuFunctions.cubin."""
        path = os.fsencode("gpuFunctions.cubin" if name is None else name)
        module = cu.CUmodule()
        _check(cu.cuModuleLoad(module, path), f"can't load {os.fsdecode(path)!r}")
        self.modules.append(module)
        return module

    def getFunction(self, name: str | bytes) -> "cu.CUfunction":
        """Find a kernel in the modules loaded so far, and note it in `functions`."""
        function = cu.CUfunction()
        for module in self.modules:
            status = cu.cuModuleGetFunction(function, module, name)
            if status != cu.CUDA_ERROR_NOT_FOUND:
                _check(status, f"can't get the kernel {name!r}")
                self.functions[name] = function
                return function
        raise GPUException(f"none of the {len(self.modules)} loaded modules has a kernel {name!r}")

    def getInfo(self) -> None:
        """Read `info` afresh."""
        _, name, capability, memory, *_ = _core.part("query").devices()[self.deviceID]
        self.info: dict[str, Any] = {
            "count": cudalib.device_count(),
            "name": name,
            "memory": memory,
            "free": cu.mem_get_info()[0],
            "capability": capability,
            "properties": cu.device_get_properties(self.device.value),
        }

    def __str__(self) -> str:
        info = self.info
        major, minor = info["capability"]
        return (
            f"device {self.deviceID} of {info['count']}: {info['name']},"
            f" capability {major}.{minor}, {info['properties'].clockRate // 1000} MHz,"
            f" {info['free'] >> 20} of {info['memory'] >> 20} MiB free"
        )


def _check(status: int, failure: str) -> None:
    if status != cu.CUDA_SUCCESS:
        raise GPUException(f"{failure}: {cu.get_error_name(status)}")
