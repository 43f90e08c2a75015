"""What the parent reports of the tests that run in a child process."""

import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from support.child_suites import SUITES
from support.programs import run

PARENT = Path(__file__).parent / "data/parent.py"


def results_of(folder, *arguments):
    """The outcome and the text of each test, by its name within the parent."""
    report = folder / "report.xml"
    options = ["-pno:cacheprovider", f"--junit-xml={report}", "-ojunit_logging=system-out"]
    command = [sys.executable, "-m", "pytest", *options, *arguments]
    run(*command, env={"PYTEST_DISABLE_PLUGIN_AUTOLOAD": 1}, succeeds=False)
    results = {}
    for case in ElementTree.parse(report).iter("testcase"):
        name = f"{case.get('classname').partition('parent.')[2]}.{case.get('name')}"
        outcome = next((part.tag for part in case if part.tag != "system-out"), "passed")
        results[name] = outcome, "".join(case.itertext())
    return results


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return results_of(tmp_path_factory.mktemp("all"), PARENT)


def test_tests_share_one_process_that_has_the_fixtures_environment(results):
    assert results["outcomes.test_passes"][0] == "passed"
    assert results["outcomes.test_follows_the_first"][0] == "passed"


def test_each_case_of_a_method_has_its_own_outcome(results):
    outcomes = [results[f"outcomes.TestGroup.test_is_odd[{number}]"][0] for number in (1, 2)]
    assert outcomes == ["passed", "failure"]


@pytest.mark.parametrize(
    ("name", "outcome", "text"),
    [
        ("outcomes.test_fails", "failure", "assert ['test_passes'] == ['something else']"),
        ("outcomes.test_fails", "failure", "-\nprinted before failing"),
        ("outcomes.test_fails_at_teardown", "failure", "spoiled at teardown"),
        ("outcomes.test_skips", "skipped", "no such device"),
        ("strict.test_skips", "failure", "may not skip: no such device"),
        ("crash.test_step[1]", "passed", ""),
        ("crash.test_step[2]", "failure", "status -9 in test_step[2]\nlast words"),
        ("crash.test_step[3]", "failure", "not run: the child process ended"),
        ("bad_import.test_step[1]", "failure", "ImportError: only in the child"),
        ("bad_import.test_step[3]", "failure", "before its first test"),
        ("bad_exit.test_step[3]", "error", "status 9 at exit"),
        ("other_tests.test_step[1]", "failure", "collected ['test_step[4]']"),
    ],
    ids=[
        "a failure",
        "a failure's output",
        "a failed teardown",
        "a skip",
        "a forbidden skip",
        "before a crash",
        "a crash",
        "after a crash",
        "a failed import",
        "after a failed import",
        "a failed exit",
        "a test that only the child has",
    ],
)
def test_it_is_reported_under_its_own_name(results, name, outcome, text):
    assert results[name][0] == outcome
    assert text in results[name][1]


def test_a_node_id_and_a_keyword_choose_what_the_child_runs(tmp_path):
    selection = [f"{PARENT}::outcomes", "-k", "test_fails and not teardown"]
    ((name, (_, text)),) = results_of(tmp_path, *selection).items()
    assert name == "outcomes.test_fails"
    assert "assert [] == ['something else']" in text


def test_every_suite_is_named_by_a_test_module():
    modules = "".join(path.read_text(encoding="utf-8") for path in SUITES.parent.glob("test_*.py"))
    assert [path.name for path in SUITES.glob("*.py") if f'"{path.name}"' not in modules] == []
