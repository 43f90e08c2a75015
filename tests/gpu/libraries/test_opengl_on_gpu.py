import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("module", ["cu", "cuda"])
def test_opengl_reads_what_cuda_wrote(module):
    command = [sys.executable, Path(__file__).with_name("opengl_buffer.py"), module]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    if done.returncode == 77:
        pytest.skip(done.stdout.strip())
    assert done.returncode == 0, done.stderr
