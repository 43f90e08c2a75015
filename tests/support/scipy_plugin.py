"""A pytest plugin that makes sugar.fft SciPy's first backend, and counts what it serves."""

from collections import Counter

import scipy.fft

from cudalib.sugar import fft

counts = Counter()


class Counted:
    __ua_domain__ = fft.__ua_domain__

    @staticmethod
    def __ua_function__(method, args, kwargs):
        result = fft.__ua_function__(method, args, kwargs)
        counts["declined" if result is NotImplemented else "served"] += 1
        return result


def pytest_configure():
    scipy.fft.register_backend("scipy")
    scipy.fft.set_global_backend(Counted)


def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(f"calls served: {counts['served']}, declined: {counts['declined']}")
