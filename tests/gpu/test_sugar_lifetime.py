"""Resets, forks, interruption and exit, each in a process of its own."""

import os

import pytest

from support.sugar import run_alone


@pytest.mark.parametrize("current", [False, True])
def test_a_reset_between_calls(current):
    run_alone(f"""
        cu.init(0)
        if {current}:
            cu.ctx_push_current(cu.device_primary_ctx_retain(0))
        for _ in range(2):
            assert works()
            earlier, array = fft.fft(x), fft.fft(x, leave_on_device=True)
            cu.device_primary_ctx_reset(0)
            assert np.allclose(earlier, spectrum, atol=1e-2)
            assert works()
            assert "device was reset" in failure(array.to_numpy)
            assert np.allclose(fft.ifft(earlier), x, atol=1e-4)
            del earlier, array
        memory.clear_caches()
        assert not any(memory.cache_usage())
    """)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_fork_before_and_after_cuda_has_started():
    run_alone("""
        import warnings
        warnings.simplefilter("ignore", DeprecationWarning)  # of fork with threads

        old_kernel = [int(part) for part in os.uname().release.split(".")[:2]] < [5, 13]

        def in_child(check):
            if os.fork() == 0:
                sys.exit(0 if check() else 1)
            status = os.wait()[1]
            assert status == 0, (check.__name__, status)

        def after():
            explained = ["fork" in failure(call) for call in (works, held[0].to_numpy)]
            readable = old_kernel or np.allclose(held[1], spectrum, atol=1e-2)
            held.clear()
            memory.clear_caches()
            return all(explained) and readable

        in_child(works)
        held = [fft.fft(x, leave_on_device=True), fft.fft(x)]
        in_child(after)
        assert np.array_equal(held[0].to_numpy(), held[1])
        assert works()
    """)


def test_exit_with_live_objects():
    run_alone("""
        held = [fft.fft(x, leave_on_device=True), fft.fft(x), memory.Linear(9).__dlpack__()]
        held.append(held)
        ready = threading.Event()

        def hold():
            array = memory.Linear(1000)
            ready.set()
            time.sleep(100)

        threading.Thread(target=hold, daemon=True).start()
        ready.wait()
    """)


@pytest.mark.parametrize("delay", [0, 0.3])
def test_exit_in_mid_work(delay):
    run_alone(f"""
        def work():
            large = np.ones(1 << 20, "float32")
            while True:
                fft.fft(x, leave_on_device=True)
                blas.gpu_saxpy(large, large, 2)

        assert not {delay} or works()
        for _ in range(4):
            threading.Thread(target=work, daemon=True).start()
        time.sleep({delay})
    """)


def test_interruption_in_mid_work():
    run_alone("""
        signal.signal(signal.SIGINT, signal.default_int_handler)
        large = np.ones(1 << 22, "float32")
        try:
            threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
            while True:
                blas.gpu_saxpy(large, large, 2)
        except KeyboardInterrupt:
            pass
        assert works()
        memory.clear_caches()
        assert not any(memory.cache_usage())
    """)
