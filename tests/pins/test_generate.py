from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from support.releases import PINS, first_home

pytest.importorskip("clang.cindex", reason="the generator needs cudalib[generator]")
from cuda_pins import PinError, generate

from cudalib_gen import config, table_file
from cudalib_gen.sharing import share


def test_a_rule_that_matches_nothing_in_any_pin_is_an_error(monkeypatch):
    (nvrtc,) = (library for library in config.shipped() if library.name == "nvrtc")
    extra = [("nvrtcAbsent", "x", "out")]
    only = replace(nvrtc, roles=extra + nvrtc.roles, load=config.Load(), major_macro="")
    monkeypatch.setattr(config, "shipped", lambda: [only])
    monkeypatch.setattr(generate, "ProcessPoolExecutor", ThreadPoolExecutor)
    with pytest.raises(PinError, match=r"nvrtc.toml: roles\[0\]: nvrtcAbsent"):
        generate.expected_files([pin for pin in PINS if pin.major == 13], first_home(13).parent)


def test_a_check_names_changed_and_stray_files_and_writes_nothing(tmp_path):
    generate.write({"a/one": "1", "two": "2"}, tmp_path, check=False)
    with pytest.raises(PinError, match="these differ: a/one, two"):
        generate.write({"a/one": "0"}, tmp_path, check=True)
    generate.write({"a/one": "1", "two": "2"}, tmp_path, check=True)


def test_a_row_that_both_majors_have_is_stored_once():
    name = "tables/libraries/x.table"
    files = share({top: {name: table_file.dumps(["both\t1", f"own\t{top}"])} for top in "ab"})
    assert table_file.rows_in(files[f"common/{name}"]) == ["both\t1"]
    assert table_file.rows_in(files[f"a/{name}"]) == [f"common\t../../../common/{name}", "own\ta"]
