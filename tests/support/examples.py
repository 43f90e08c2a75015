import re
import subprocess
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def build_cpp_examples(prefix, folder):
    configure = ["cmake", "-S", EXAMPLES / "cpp", "-B", folder, f"-DCMAKE_PREFIX_PATH={prefix}"]
    subprocess.run(configure, check=True)
    subprocess.run(["cmake", "--build", folder, "--parallel", "2"], check=True)
    return folder


def assert_reports_success(done):
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"set-up: [\d.]+ ms\n.*kernel: [\d.]+ ms\n", done.stdout)
    assert "result: matches the CPU" in done.stdout
