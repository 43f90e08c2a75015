"""Callbacks, exit and fork."""

import gc
import os
import subprocess
import sys
import sysconfig
import threading
import weakref

import pytest

from cudalib import cu
from support.call_stand_in import CAPTURING_STREAM


def run(code, **environment):
    command = [sys.executable, "-W", "ignore", "-c", code]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode()


def test_a_synchronize_waits_for_a_callback_on_another_thread():
    calls = []

    def callback(data):
        calls.append((data, threading.get_ident()))

    alive = weakref.ref(callback)
    cu.launch_host_func(None, callback, 42)
    del callback

    class Waits:
        def __del__(self):
            cu.stream_synchronize(None)

    Waits()
    assert calls[0][0] == 42 and calls[0][1] != threading.get_ident()
    assert alive() is None


def test_an_instant_call_keeps_the_gil_only_from_nobody():
    code = """
import threading
from cudalib import cu
print(cu.ctx_get_device())
threading.Thread(target=threading.Event().wait, daemon=True).start()
print(cu.ctx_get_device())
"""
    assert run(code).split() == ["1", "0"]


def test_a_captured_callback_runs_on_every_replay(monkeypatch):
    reported = []
    monkeypatch.setattr(sys, "unraisablehook", lambda event: reported.append(event.exc_type))
    cu.launch_host_func(CAPTURING_STREAM, lambda _: 1 / 0, None)
    gc.collect()
    for stream in (CAPTURING_STREAM, CAPTURING_STREAM, None):
        cu.stream_synchronize(stream)
    assert reported == [ZeroDivisionError] * 3


def test_exit_with_live_objects_and_daemon_threads():
    code = """
import threading, time
from cudalib import cu, cublas
handle = cublas.create()
cycle = [cu.stream_create(0), cu.CUDA_MEMCPY2D(srcHost=bytearray(8))]
cycle.append(cycle)
cu.launch_host_func(None, print, None)
def spin():
    while True:
        cu.ctx_synchronize()
        cu.memcpy_htod(0, bytearray(8), 8)
for _ in range(4):
    threading.Thread(target=spin, daemon=True).start()
time.sleep(0.05)
"""
    assert [run(code) for _ in range(5)] == [""] * 5


@pytest.mark.parametrize("started", [False, True])
def test_fork(started):
    code = f"""
import os, cudalib
from cudalib import cu
if {started}:
    cu.init(0)
if os.fork() == 0:
    try:
        with cudalib.testing.fail("cuInit", 3):
            cu.init(0)
    except cu.Error as error:
        print(error, flush=True)
    os._exit(0)
os.wait()
"""
    message = run(code)
    assert "CUDA_ERROR_NOT_INITIALIZED" in message and ("fork" in message) == started


@pytest.mark.parametrize(("switch", "expected"), [("0", "0"), ("1", "2")])
def test_the_per_thread_default_stream_switch(switch, expected):
    code = "import cudalib; cudalib.cu.memcpy_htod(0, 0, 0)\n"
    code += "print(cudalib.get_lib('cuda').seen_word(0))"
    assert run(code, CUDALIB_PER_THREAD_DEFAULT_STREAM=switch).strip() == expected


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="Python has a GIL")
def test_the_gil_stays_off():
    assert run("import sys, cudalib.cu; print(sys._is_gil_enabled())").strip() == "False"
