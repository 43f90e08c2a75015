"""CUDA installs made of stand-ins, and a Python process that sees no other."""

import json
import os
import subprocess
import sys
from pathlib import Path

import cudalib
from support.stand_ins import compile_library

DRIVER = r"""
#include <stdlib.h>
#include <string.h>
int cuInit(unsigned flags) { return getenv("NO_DEVICE") ? 100 : STATUS; }
int cuDriverGetVersion(int* version) { *version = VERSION; return STATUS; }
int cuDeviceGetCount(int* count) { *count = 2; return STATUS; }
int cuDeviceGet(int* device, int index) { *device = index; return STATUS; }
int cuDeviceGetName(char* name, int size, int device) { strcpy(name, "Card \"A\""); return 0; }
int cuDeviceTotalMem(unsigned* bytes, int device) { *bytes = -1; return 0; }
int cuDeviceTotalMem_v2(size_t* bytes, int device) { *bytes = 80ull << 30; return 0; }
int cuDeviceGetAttribute(int* value, int which, int device) {
  *value = which == 75 ? 9 : which == 16 ? 132 : which == 33 ? 0x1a + device : 0;
  return 0;
}
"""
RUNTIME = "int cudaRuntimeGetVersion(int* version) { *version = VERSION; return 0; }"
NVRTC = """
int nvrtcVersion(int* major, int* minor) {
  *major = VERSION / 1000;
  *minor = VERSION % 1000 / 10;
  return 0;
}
"""
STAND_INS = {
    "driver12": ("libcuda.so.1", DRIVER, 12040),
    "driver13": ("libcuda.so.1", DRIVER, 13000),
    "stub": ("libcuda.so.1", DRIVER, 0),
    "cudart12": ("libcudart.so.12", RUNTIME, 12090),
    "cudart13": ("libcudart.so.13", RUNTIME, 13000),
    "nvrtc12": ("libnvrtc.so.12", NVRTC, 12090),
    "nvrtc13": ("libnvrtc.so.13", NVRTC, 13000),
    "cudnn": ("libcudnn.so.9", "long cudnnGetVersion(void) { return VERSION; }", 91000),
    "nccl": ("libnccl.so.2", "int ncclGetVersion(int* v) { *v = VERSION; return 0; }", 22800),
}


class Machine:
    """A folder of installs, and the environment of the processes that run there."""

    def __init__(self, root):
        self.root = root / "mes données"
        self.python = Path(sys.executable)
        # A site-packages folder of its own keeps this Python's real wheels out of the search.
        self.site = self.root / "site-packages"
        self.site.mkdir(parents=True)
        (self.site / "cudalib").symlink_to(Path(cudalib.__file__).parent)
        hidden = ("CUDA", "CUDNN", "NCCL", "CONDA", "PYTHON")
        self.env = {key: value for key, value in os.environ.items() if not key.startswith(hidden)}
        self.env["PYTHONPATH"] = str(self.site)

    def add(self, folder, stand_in):
        soname, source, version = STAND_INS[stand_in]
        status = 34 if stand_in == "stub" else 0
        options = [f"-DVERSION={version}", f"-DSTATUS={status}"]
        return compile_library(self.root / folder / soname, source, *options)

    def search_only(self, *folders):
        self.env["CUDALIB_PATH"] = os.pathsep.join(str(self.root / folder) for folder in folders)
        self.env["CUDALIB_ONLY_PATH"] = "1"

    def use_conda_python(self, folder):
        prefix = self.root / folder
        (prefix / "conda-meta").mkdir(parents=True)
        (prefix / "bin").mkdir()
        base = self.python.resolve()
        (prefix / "pyvenv.cfg").write_text(f"home = {base.parent}\n")
        self.python = prefix / "bin/python"
        self.python.symlink_to(base)

    def run(self, *arguments):
        return subprocess.run(
            [self.python, "-s", *self.isolation(), *arguments],
            env=self.env,
            cwd=self.root,
            capture_output=True,
            text=True,
            timeout=60,
        )

    def isolation(self):
        return ["-S"] if self.python == Path(sys.executable) else []

    def output(self, *arguments):
        done = self.run(*arguments)
        assert (done.returncode, done.stderr) == (0, ""), done.stderr
        return done.stdout

    def evaluate(self, expression, first=""):
        code = f"{first}\nimport cudalib, json\nprint(json.dumps({expression}))"
        return json.loads(self.output("-c", code))
