import re
import shutil
import sys
from pathlib import Path

from support.programs import ROOT, run

GENERATED = ROOT / "generated"


def test_check_writes_nothing_and_names_what_differs(gadget):
    assert "differs" in gadget.generate("--check", status=1)
    assert not gadget.out.exists()
    gadget.generate()
    gadget.generate("--check")
    before = gadget.output()
    gadget.declare("#define GADGET_NEW 1")
    assert "include/cudalib/gadget.h" in gadget.generate("--check", status=1)
    assert gadget.output() == before


def test_a_missing_include_names_file_and_line_and_writes_nothing(gadget):
    gadget.edit(gadget.header, "<stddef.h>", "<absent.h>")
    assert f"{gadget.header}:4: 'absent.h' file not found" in gadget.generate(status=2)
    assert not gadget.out.exists()


def test_an_error_leaves_the_output_as_it_was(gadget):
    gadget.generate()
    before = gadget.output()
    gadget.declare("#define GADGET_NEW 1\nint broken(unknown_t value);")
    assert re.search(r"gadget.h:\d+: unknown type name", gadget.generate(status=2))
    assert gadget.output() == before


def test_a_folder_that_cannot_be_made_leaves_the_output_as_it_was(gadget):
    gadget.generate()
    shutil.rmtree(gadget.out / "tables")
    (gadget.out / "tables").write_text("in the way")
    before = gadget.output()
    gadget.declare("#define GADGET_NEW 1")
    assert "tables" in gadget.generate(status=2)
    assert gadget.output() == before


def test_stale_files_go_and_other_peoples_stay(gadget):
    gadget.generate()
    (gadget.out / "python/mine.py").write_text("kept")
    gadget.edit(gadget.toml, '"gizmos"', '"widgets"')
    gadget.generate()
    assert {path.stem for path in (gadget.out / "python").glob("*.py")} == {
        "gadgets",
        "widgets",
        "mine",
    }


def test_equal_headers_in_two_folders_give_equal_bytes(gadget, own_library):
    other = own_library("Zoë's [copy] 2")
    for library in (gadget, other):
        library.declare("struct gadgetAny { union { int i; float f; }; struct { char c; } s; };")
        library.generate()
    assert gadget.output() == other.output()


def test_crlf_and_a_byte_order_mark_change_nothing(gadget, own_library):
    other = own_library("windows")
    for file in [other.toml, *other.folder.rglob("*.h")]:
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    gadget.generate()
    other.generate()
    assert gadget.output() == other.output()


def test_only_gives_the_bytes_of_a_whole_run(gen, slim_cuda13, tmp_path):
    places = ["--cuda-home", slim_cuda13, "--out", tmp_path / "cuda{major}"]
    gen(*places)
    printed = gen(*places, "--only", "cufft, nccl", "--check")
    assert re.findall(r"^(\w+): \d+ functions", printed, re.MULTILINE) == ["cufft", "nccl"]


def test_only_brings_what_an_empty_folder_needs(gen, cuda_homes, tmp_path):
    gen("--cuda-home", cuda_homes[13], "--out", tmp_path, "--only", "nvrtc")
    assert {path.stem for path in (tmp_path / "stubs").iterdir()} == {"cuda", "nvrtc"}


def test_wrong_options_are_named(gen, gadget, cuda_homes, tmp_path):
    assert "'cuft' is not one of" in gadget.generate("--only", "cuft", status=2)
    out = ["--out", tmp_path / "out"]
    assert "is not a folder" in gen("--cuda-home", tmp_path / "none", *out, status=2)
    assert "none of the libraries" in gen("--cuda-home", gadget.folder, *out, status=2)
    gadget.generate()
    printed = gen("--cuda-home", cuda_homes[12], "--out", gadget.out, status=2)
    assert "holds CUDA 13, and these headers are 12's" in printed


def test_diff_finds_what_changed_between_the_majors(gen):
    lines = gen("diff", GENERATED / "cuda12", GENERATED / "cuda13").splitlines()
    assert {
        "changed function cudaMemPrefetchAsync",
        "changed layout cudaDeviceProp",
        "changed constant CUDART_VERSION",
        "removed function cudaThreadExit",
        "added function cuCtxGetDevice_v2",
    } <= set(lines)
    assert any(line.startswith("    - int clockRate at") for line in lines)
    assert "changed function cublasSgemm_v2" not in lines
    assert gen("diff", GENERATED / "cuda13", GENERATED / "cuda13") == ""
    assert "not an output folder" in gen("diff", GENERATED, GENERATED, status=2)


def test_without_the_extra_diff_works_and_generating_says_what_to_install(tmp_path):
    command = [sys.executable, "-S", "-m", "cudalib_gen"]
    env = {"PYTHONPATH": ROOT / "generator"}
    assert run(*command, "diff", GENERATED / "cuda13", GENERATED / "cuda13", env=env) == ""
    printed = run(*command, "--cuda-home", Path(), "--out", tmp_path, env=env, succeeds=False)
    assert 'pip install "cudalib[generator]"' in printed and "Traceback" not in printed
