import os
from pathlib import Path

import pytest

from support.child_suites import ChildSuite

OUTCOMES = Path(__file__).with_name("outcome_suite.py")
ACCIDENTS = Path(__file__).with_name("accident_suite.py")


@pytest.fixture
def green():
    return os.environ | {"COLOUR": "green"}


outcomes = ChildSuite(OUTCOMES, "green")
strict = ChildSuite(OUTCOMES, "green", only=("test_skips",), may_skip=False)
crash = ChildSuite(ACCIDENTS, "green", {"ACCIDENT": "crash"})
bad_import = ChildSuite(ACCIDENTS, "green", {"ACCIDENT": "import"})
bad_exit = ChildSuite(ACCIDENTS, "green", {"ACCIDENT": "exit"})
other_tests = ChildSuite(ACCIDENTS, "green", {"ACCIDENT": "collection"})
