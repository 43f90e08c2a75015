import os

import pytest

ran = []


def test_passes():
    ran.append("test_passes")
    assert os.environ["COLOUR"] == "green"


def test_fails():
    print("printed before failing")
    assert ran == ["something else"]


def test_skips():
    pytest.skip("no such device")


@pytest.fixture
def spoiled():
    yield
    raise RuntimeError("spoiled at teardown")


def test_fails_at_teardown(spoiled):
    assert spoiled is None


class TestGroup:
    @pytest.mark.parametrize("number", [1, 2])
    def test_is_odd(self, number):
        assert number % 2


def test_follows_the_first():
    assert ran == ["test_passes"]
