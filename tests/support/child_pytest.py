"""pytest in a child process that runs one test at a time, on request. Both ends are here."""

import os
import subprocess
import sys
import tempfile
from multiprocessing.connection import Connection, Pipe
from pathlib import Path

import pytest


def name_in_module(item):
    chain = item.listchain()
    return "::".join(node.name for node in chain[chain.index(item.getparent(pytest.Module)) + 1 :])


class ChildPytest:
    """The parent's end. `names` are the tests that the child must find in `targets`."""

    def __init__(self, targets, names, environment):
        self.names, self.greeted, self.lost = names, False, None
        self.connection, childs_end = Pipe()
        self.output, self.output_read = tempfile.TemporaryFile(), 0  # noqa: SIM115
        environment = {name: str(value) for name, value in environment.items()}
        environment.pop("PYTEST_ADDOPTS", None)
        # The parent keeps the time, and pytest is slow to import a package that has a plugin.
        environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        folders = [str(Path(__file__).parents[1]), environment.get("PYTHONPATH")]
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
        with childs_end:
            self.process = subprocess.Popen(
                [sys.executable, "-u", "-m", __name__, str(childs_end.fileno()), *targets],
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=self.output,
                stderr=subprocess.STDOUT,
                pass_fds=[childs_end.fileno()],
            )

    def run(self, name):
        """The test's outcome, which is passed, failed or skipped, and the reason."""
        if self.lost:
            return "failed", f"not run: {self.lost}"
        try:
            return self._ask(name)
        except (EOFError, ConnectionError):
            place = f"in {name}" if self.greeted else "before its first test"
            self.lost = f"the child process ended with status {self.process.wait()} {place}"
            return "failed", f"{self.lost}\n{self._new_output()}"
        except BaseException:  # a timeout or Ctrl-C, after which the answers would be out of step
            self.lost = f"the child process was stopped in {name}"
            self.process.kill()
            raise
        finally:
            print(self._new_output(), end="")

    def _ask(self, name):
        if not self.greeted:
            differing = set(self.connection.recv()) ^ set(self.names)
            self.greeted = True
            if differing:
                self.lost = f"only one of the two processes collected {sorted(differing)}"
                return "failed", self.lost
        self.connection.send(name)
        return self.connection.recv()

    def finish(self):
        """Ends the child. Says what went wrong at its exit, if anything did."""
        with self.output:
            self.connection.close()
            try:
                status = self.process.wait()
            finally:
                self.process.kill()
            if status == 0 or self.lost:
                return None
            return f"the child process ended with status {status} at exit\n{self._new_output()}"

    def _new_output(self):
        file = self.output.fileno()  # whose position the child shares
        data = os.pread(file, os.fstat(file).st_size - self.output_read, self.output_read)
        self.output_read += len(data)
        return data.decode(errors="replace")


def _failure_text(report):
    """Opens on the error, since pytest's summary shows the first line."""
    crash = getattr(report.longrepr, "reprcrash", None)
    headline = crash.message.partition("\n")[0] if crash else ""
    return f"{headline}\n\n{report.longreprtext}".lstrip()


class ServeParent:
    """The child's end, a plugin."""

    def __init__(self, connection):
        self.connection, self.reports = connection, []

    def pytest_runtestloop(self, session):
        if session.testsfailed:
            raise session.Interrupted("collection failed")
        items = {name_in_module(item): item for item in session.items}
        self.connection.send(list(items))
        for name in self.requests():
            self.reports.clear()
            # The next test is unknown. Naming the module keeps the fixtures of its scope.
            module = items[name].getparent(pytest.Module)
            session.config.hook.pytest_runtest_protocol(item=items[name], nextitem=module)
            self.connection.send(self.result())
        session.testsfailed = 0  # the parent has them, and the status is to tell of the exit alone
        return True

    def requests(self):
        try:
            while True:
                yield self.connection.recv()
        except EOFError:
            return

    def result(self):
        if failures := [report for report in self.reports if report.failed]:
            return "failed", "\n".join(map(_failure_text, failures))
        for report in self.reports:
            if hasattr(report, "wasxfail"):
                return "skipped", f"expected to fail: {report.wasxfail}"
            if report.skipped:
                return "skipped", report.longrepr[2].removeprefix("Skipped: ")
        return "passed", ""

    def pytest_runtest_logreport(self, report):
        self.reports.append(report)

    def pytest_report_teststatus(self):
        return "", "", ""  # leaves the output to the tests


if __name__ == "__main__":
    descriptor, *targets = sys.argv[1:]
    os.set_inheritable(int(descriptor), False)
    options = ["-qq", "--capture=no", "-pno:cacheprovider"]
    sys.exit(pytest.main([*options, *targets], plugins=[ServeParent(Connection(int(descriptor)))]))
