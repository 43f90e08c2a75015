"""`python -m cudalib doctor` and `devices`."""

import json
import os

import pytest

import cudalib
from cudalib.cli import main
from support.stand_in_installs import Machine


@pytest.fixture
def machine(tmp_path):
    machine = Machine(tmp_path)
    machine.search_only("a", "b")
    return machine


def report(machine, command):
    return json.loads(machine.output("-m", "cudalib", command, "--json"))


def warning(machine, kind):
    (found,) = [each for each in report(machine, "doctor")["warnings"] if each["kind"] == kind]
    text = machine.output("-m", "cudalib", "doctor")
    assert found["message"] in text
    return f"{found['message']} {found['advice']}"


def test_with_no_cuda_both_commands_say_what_to_install(machine):
    doctor = report(machine, "doctor")
    assert [each["kind"] for each in doctor["warnings"]] == ["no_driver", "missing"]
    assert doctor["libraries"]["cublas"]["path"] is None
    assert "pip install nvidia-cublas" in machine.output("-m", "cudalib")
    assert str(machine.root / "b/libcufft.so.12") in machine.output("-m", "cudalib", "doctor", "-v")
    assert report(machine, "devices")["devices"] == []
    assert "libcuda.so.1" in machine.output("-m", "cudalib", "devices")


def test_a_sound_install_is_described(machine):
    machine.add("b", "driver13")
    path = machine.add("a", "cudart13")
    unused = machine.add("b", "cudart13")
    doctor = report(machine, "doctor")
    runtime = doctor["libraries"]["cudart"]
    assert (runtime["path"], runtime["found_by"]) == (path, "CUDALIB_PATH")
    assert (runtime["version"], runtime["version_text"]) == (13000, "13.0")
    assert [copy["path"] for copy in runtime["other_copies"]] == [unused]
    assert (doctor["cuda_major"], doctor["driver"]["version"]) == (13, 13000)
    assert [each["kind"] for each in doctor["warnings"]] == ["missing"]


def test_devices_are_listed(machine):
    machine.add("a", "driver13")
    assert report(machine, "devices")["devices"][1] == {
        "index": 1,
        "name": 'Card "A"',
        "compute_capability": "9.0",
        "total_memory": 80 << 30,
        "multiprocessors": 132,
        "pci_bus_id": "0000:1b:00.0",
    }
    assert machine.output("-m", "cudalib", "devices").count("80.0 GiB") == 2


def test_a_driver_without_devices_gives_its_status(machine):
    machine.add("a", "driver13")
    machine.env["NO_DEVICE"] = "1"
    assert "CUDA_ERROR_NO_DEVICE" in warning(machine, "no_device")


def test_a_stub_is_reported_even_where_the_real_driver_is_found(machine):
    stub = machine.add("a", "stub")
    machine.add("b", "driver13")
    assert stub in warning(machine, "stub")


def test_a_driver_that_is_too_old(machine):
    machine.add("a", "driver12")
    machine.add("a", "cudart13")
    text = warning(machine, "driver_too_old")
    assert "12.4" in text
    assert "cudalib[cu12]" in text


@pytest.mark.parametrize("installed", [[], ["cudart13"], ["cudart12", "nvrtc13"]], ids="+".join)
def test_all_advice_suits_a_cuda_12_driver(machine, installed):
    for stand_in in ("driver12", *installed):
        machine.add("a", stand_in)
    advice = [each["advice"] for each in report(machine, "doctor")["warnings"]]
    lines = [line for line in "\n".join(advice).splitlines() if "pip install" in line]
    assert lines
    assert all("cu12" in line for line in lines)
    assert "CUDALIB_CUDA_MAJOR=13" not in str(advice)


def test_a_driver_older_than_nvrtc(machine):
    machine.add("a", "driver12")
    machine.add("a", "nvrtc12")
    assert "NVRTC 12.9" in warning(machine, "driver_older_than_nvrtc")


def test_libraries_of_two_installs(machine):
    machine.add("a", "cudart13")
    machine.add("b", "nvrtc13")
    assert f"nvrtc from {machine.root / 'b'}" in warning(machine, "mixed_install")


def test_libraries_of_two_majors(machine):
    machine.add("a", "cudart13")
    other = machine.add("a", "nvrtc12")
    assert other in warning(machine, "mixed_majors")


def test_a_damaged_file(machine):
    path = machine.add("a", "cudart13")
    os.truncate(path, 1000)
    assert "cut short" in warning(machine, "unusable_file")


def test_a_path_that_is_not_text_is_still_printed(machine):
    folder = os.fsdecode(b"caf\xe9")
    path = machine.add(folder, "cudart13")
    machine.search_only(folder)
    machine.env["PYTHONIOENCODING"] = "ascii"
    assert report(machine, "doctor")["libraries"]["cudart"]["path"] == path
    assert "libcudart.so.13" in machine.output("-m", "cudalib", "doctor", "-v")


def test_a_bad_major_is_one_line(machine):
    machine.env["CUDALIB_CUDA_MAJOR"] = "eleven"
    done = machine.run("-m", "cudalib", "doctor")
    assert done.returncode == 1
    assert done.stderr.startswith('cudalib: CUDALIB_CUDA_MAJOR is "eleven"')


@pytest.mark.skipif(not cudalib.available("cupti"), reason="CUPTI is not installed")
def test_metrics_are_listed_for_a_chip(capsys):
    assert main(["metrics", "dram__bytes", "--chip", "gh100"]) == 0
    assert capsys.readouterr().out.startswith("dram__bytes.sum  [byte]  ")
    assert main(["metrics", "dram__bytes.sum", "--chip", "GH100", "--json"]) == 0
    assert ".sum.per_second" in json.loads(capsys.readouterr().out)["metrics"][0]["suffixes"]
    assert main(["metrics", "--chip", "H100"]) == 1
    assert "GH100" in capsys.readouterr().err
