"""A pytest plugin for suites that need a process of their own, as one has only one CUDA.

A test module names a suite, and the fixture that gives its process's environment:

    numbers = ChildSuite(SUITES / "number_suite.py", "on_stand_in")

Each test of that file becomes an item, `test_calls.py::numbers::test_sizes_arrive_exactly[7]`. The
first item to run starts the child, and each asks it for one test. The file is imported here too, to
list its tests, so it must not need its environment until they run.
"""

from dataclasses import dataclass, field
from pathlib import Path

import pytest

from support.child_pytest import ChildPytest, name_in_module

SUITES = Path(__file__).parents[1] / "python/suites"


@dataclass
class ChildSuite:
    file: Path
    environment_fixture: str
    variables: dict = field(default_factory=dict)  # added to the fixture's
    only: tuple = ()  # names of functions and classes; by default, all
    may_skip: bool = True


def pytest_pycollect_makeitem(collector, name, obj):
    if isinstance(obj, ChildSuite):
        return Suite.from_parent(collector, name=name, declared=obj)
    return None


class Suite(pytest.Collector):
    def __init__(self, *, declared, **arguments):
        super().__init__(**arguments)
        self.declared, self.names, self.child = declared, [], None

    def collect(self):
        # An id of its own keeps the file's fixtures from the items of this process.
        module = pytest.Module.from_parent(self, path=self.declared.file, nodeid=f"{self.nodeid}::")
        try:
            nodes = {node.name: node for node in module.collect()}
        except pytest.skip.Exception as skip:
            if self.declared.may_skip:
                raise
            raise self.CollectError(f"this suite may not skip: {skip}") from None
        only = self.declared.only
        chosen = [node for name, node in nodes.items() if not only or name.split("[")[0] in only]
        if not chosen:
            raise self.CollectError(f"found no tests in {self.declared.file}")
        self.names = []
        return [self.mirror(node, self) for node in chosen]

    def mirror(self, original, parent):
        if isinstance(original, pytest.Item):
            self.names.append(name_in_module(original))
            return ForwardedTest.from_parent(parent, name=original.name, original=original)
        group = Group.from_parent(parent, name=original.name)
        group.members = [self.mirror(member, group) for member in original.collect()]
        return group

    def run(self, name, request):
        declared = self.declared
        environment = request.getfixturevalue(declared.environment_fixture) | declared.variables
        if not self.child:
            targets = [f"{declared.file}::{part}" for part in declared.only] or [declared.file]
            self.child = ChildPytest(targets, self.names, environment)
        outcome, text = self.child.run(name)
        if outcome == "passed":
            return
        if outcome == "failed":
            pytest.fail(text, pytrace=False)
        if not declared.may_skip:
            pytest.fail(f"this suite may not skip: {text}", pytrace=False)
        pytest.skip(f"{self.nodeid}: {text}")

    def teardown(self):
        child, self.child = self.child, None
        if child and (complaint := child.finish()):
            pytest.fail(complaint, pytrace=False)


class Group(pytest.Collector):
    """Stands for a class of tests."""

    def collect(self):
        return self.members


class ForwardedTest(pytest.Function):
    def __init__(self, *, original, **arguments):
        name, self.source = name_in_module(original), original.reportinfo()

        def forward(request):
            self.getparent(Suite).run(name, request)

        super().__init__(callobj=forward, **arguments)

    def reportinfo(self):
        return self.source
