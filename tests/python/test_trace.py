"""cudalib.trace() and CUDALIB_TRACE from Python, on real cuFFT and NVRTC calls that need no GPU."""

import ctypes
import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cudalib
from cudalib import cufft, cusparse, nvrtc, testing

pytestmark = pytest.mark.skipif(
    not (cudalib.available("cufft") and cudalib.available("nvrtc")), reason="needs cuFFT and NVRTC"
)

PROGRAM = """
from cudalib import cufft, nvrtc
for _ in range(3):
    cufft.get_property(cufft.MINOR_VERSION)
nvrtc.nvrtcVersion(None, None)
print("ran on")
"""


def run(mode, program=PROGRAM):
    environment = {**os.environ, "CUDALIB_TRACE": str(mode)}
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert done.stdout == "ran on\n"
    return done.stderr.splitlines()


def read_calls(path):
    document = json.loads(path.read_text(encoding="utf-8"))
    assert document["otherData"] == {"format": "cudalib-trace", "version": 1}
    return [event for event in document["traceEvents"] if event["ph"] == "X"]


def test_a_block_gives_its_calls_as_data():
    value = ctypes.c_int()
    cufft.get_version()
    with cudalib.trace() as t:
        cufft.cufftGetProperty(cufft.MINOR_VERSION, value)
        nvrtc.nvrtcVersion(None, None)
    cufft.get_version()

    good, bad = t.calls
    assert (good.library, good.function) == ("cufft", "cufftGetProperty")
    assert good.arguments == {"type": "MINOR_VERSION", "value": ctypes.addressof(value)}
    assert (good.result, good.status, good.failed) == ("CUFFT_SUCCESS", 0, False)
    assert (bad.result, bad.status, bad.failed) == ("NVRTC_ERROR_INVALID_INPUT", 3, True)
    assert good.thread == threading.get_native_id()
    assert good.start + good.duration <= bad.start
    assert t.kernels == []


def test_limit_nesting_and_threads():
    with cudalib.trace(limit=5) as outer:
        with cudalib.trace() as inner, ThreadPoolExecutor(4) as threads:
            list(threads.map(lambda _: cufft.get_version(), range(100)))
        cufft.get_version()
    assert (len(inner.calls), len(outer.calls), outer.dropped) == (100, 5, 96)
    assert [(total.name, total.count) for total in outer.call_totals] == [("cufftGetVersion", 101)]
    assert outer.summary().splitlines()[1].split()[0] == "101"


def test_misuse_is_explained():
    with pytest.raises(ValueError, match="limit"):
        cudalib.trace(limit=-1)
    t = cudalib.trace()
    with pytest.raises(RuntimeError, match="not started"):
        t.summary()
    with pytest.raises(ZeroDivisionError), t:
        _ = 1 / 0
    cufft.get_version()
    assert t.calls == []
    with pytest.raises(RuntimeError, match="has been used"), t:
        pass


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.binary() | st.text().map(str.encode))
def test_any_string_stays_text_in_the_file(tmp_path_factory, text):
    text = text.replace(b"\0", b"")[:40]
    with cudalib.trace() as t:
        nvrtc.nvrtcAddNameExpression(None, text)
    path = tmp_path_factory.getbasetemp() / "é trace.json"
    t.save(path)
    saved = read_calls(path)[0]["args"]["name_expression"]
    assert saved == t.calls[0].arguments["name_expression"]
    assert saved.replace("\ufffd", "") == text.decode(errors="ignore").replace("\ufffd", "")


def test_calls_mode():
    lines = run("calls")
    assert len(lines) == 4
    assert "cufftGetProperty(type=MINOR_VERSION, value=0x" in lines[0]
    assert "nvrtcVersion(major=0x0, minor=0x0) = NVRTC_ERROR_INVALID_INPUT <" in lines[3]


def test_summary_mode_merges_both_spellings():
    rows = {row.split()[-1]: row.split() for row in run("summary", PROGRAM + "nvrtc.version()")}
    assert (rows["cufftGetProperty"][0], rows["cufftGetProperty"][-2]) == ("3", "0")
    assert (rows["nvrtcVersion"][0], rows["nvrtcVersion"][-2]) == ("2", "1")


def test_file_mode_never_overwrites(tmp_path):
    path = tmp_path / "résultat 1.json"
    assert run(path) == []
    first = read_calls(path)
    assert [call["name"] for call in first] == ["cufftGetProperty"] * 3 + ["nvrtcVersion"]
    assert first[3]["args"] == {
        "major": "0x0",
        "minor": "0x0",
        "return": "NVRTC_ERROR_INVALID_INPUT",
    }
    assert first[0]["ts"] + first[0]["dur"] <= first[1]["ts"]

    (message,) = run(path)
    (second,) = set(tmp_path.iterdir()) - {path}
    assert message.endswith(str(second))
    assert read_calls(path) == first
    assert len(read_calls(second)) == 4


def test_exit_inside_a_trace_with_daemon_threads_at_work(tmp_path):
    program = """
import threading, cudalib
from cudalib import cufft

def work():
    while True:
        with cudalib.trace():
            cufft.get_version()

unfinished = cudalib.trace().__enter__()
for _ in range(3):
    threading.Thread(target=work, daemon=True).start()
while len(unfinished.calls) < 20:
    pass
print("ran on")
"""
    assert run(tmp_path / "t.json", program) == []
    assert len(read_calls(tmp_path / "t.json")) >= 20


def test_a_forked_worker_that_makes_the_first_call_loses_none(tmp_path):
    program = """
import multiprocessing
def work():
    from cudalib import cufft
    for _ in range(50):
        cufft.get_version()
worker = multiprocessing.get_context("fork").Process(target=work)
worker.start()
worker.join()
print("ran on")
"""
    assert run(tmp_path / "t.json", program) == []
    assert len(read_calls(tmp_path / "t.json")) == 50


def test_a_zero_pivot_is_an_answer():
    statuses = cusparse.CUSPARSE_STATUS_ZERO_PIVOT, cusparse.CUSPARSE_STATUS_INVALID_VALUE
    with cudalib.trace() as t:
        for status in statuses:
            with testing.fail("cusparseXcsrilu02_zeroPivot", status):
                cusparse.cusparseXcsrilu02_zeroPivot(None, None, None)
    assert [call.failed for call in t.calls] == [False, True]


def test_metrics_that_cannot_be_had_are_refused():
    with pytest.raises(ValueError, match="need CUPTI"):
        cudalib.trace(metrics="default", events=True)
    with pytest.raises(TypeError, match="names"):
        cudalib.trace(metrics=[1])
    with pytest.raises(ValueError, match="at most 1024"), cudalib.trace(metrics=["a"] * 2000):
        pass
    if not cudalib.available("cuda"):
        with (
            pytest.raises(cudalib.Error, match="no NVIDIA driver"),
            cudalib.trace(metrics="default"),
        ):
            pass
