"""What differs when `scripts/gpu-check sanitize` runs the tests under compute-sanitizer."""

import os

# The tool takes time and memory of its own, and runs kernels one at a time.
SANITIZED = os.environ.get("UNDER_COMPUTE_SANITIZER") == "1"
_ITS_VARIABLES = ("NV_SANITIZER_", "NVIDIA_PROCESS_INJECTION_", "NVTX_INJECTION", "CUDA_INJECTION")


def leave_children_alone():
    """Call it once CUDA has started. With these, a child that starts NCCL times out."""
    for name in [name for name in os.environ if SANITIZED and name.startswith(_ITS_VARIABLES)]:
        del os.environ[name]
