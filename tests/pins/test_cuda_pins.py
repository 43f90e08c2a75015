"""scripts/cuda_pins, against an index that the tests serve."""

import os
import random
import re
import threading
import zipfile
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from types import SimpleNamespace

import pytest
from cuda_pins import PinError
from cuda_pins.exports import EXPORTS, Exports, read_list, write_list
from cuda_pins.fetch import Fetcher
from cuda_pins.index import Index
from cuda_pins.pins import Pin, Wheel, read_pins
from cuda_pins.renew import pinned_files, renew

from cudalib_gen import config
from support.stand_ins import compile_library

HEADER, LIBRARY = "nvidia/toy/include/toy.h", "nvidia/toy/lib/libtoy.so.1"
NOISE = random.Random(0).randbytes(2_000_000)
TOY = SimpleNamespace(
    name="toy", files={"cuda13": SimpleNamespace(package="toy", linux="libtoy.so.1")}
)


class RangeHandler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=server.folder)

    def do_GET(self):
        asked = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
        if not (asked and self.server.answers_ranges):
            return super().do_GET()
        data = Path(self.translate_path(self.path)).read_bytes()
        self.send_response(206)
        self.send_header("Content-Range", f"bytes {asked[1]}-{asked[2]}/{len(data)}")
        self.end_headers()
        self.wfile.write(data[int(asked[1]) : int(asked[2]) + 1])


@pytest.fixture
def server(tmp_path, monkeypatch):
    """The only index that pip knows."""
    with HTTPServer(("127.0.0.1", 0), RangeHandler) as server:
        server.folder, server.answers_ranges = tmp_path / "index", True
        (server.folder / "toy").mkdir(parents=True)
        for name in [name for name in os.environ if name.startswith("PIP_")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def publish(server):
    def add(members, version="1.0"):
        path = server.folder / f"toy/toy-{version}-py3-none-any.whl"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        return path

    return add


@pytest.fixture
def fetcher(server, tmp_path):
    return Fetcher(Index(), tmp_path / "mes données", [tmp_path])


def pin(version="1.0", called=False, minor=0):
    return Pin(13, minor, (Wheel("toy", version, called),))


def fetched(fetcher):
    home = fetcher.root / "13.0"
    files = filter(Path.is_file, home.glob("nvidia/**/*"))
    return {path.relative_to(home).as_posix(): path.read_bytes() for path in files}


def test_headers_come_without_the_librarys_bytes(publish, fetcher):
    publish({HEADER: "int f();", LIBRARY: NOISE})
    fetcher.fetch(pin())
    assert fetched(fetcher) == {HEADER: b"int f();"}
    assert 0 < fetcher.index.bytes_fetched < len(NOISE) / 4


def test_a_called_wheel_brings_only_the_libraries_that_are_loaded(publish, fetcher):
    publish({LIBRARY: NOISE, "nvidia/toy/lib/libtoy.alt.so.1": "", "nvidia/toy/bin/toy": ""})
    fetcher.fetch(pin(called=True))
    assert fetched(fetcher) == {LIBRARY: NOISE}


def test_everything_adds_the_libraries(publish, fetcher):
    publish({HEADER: "", LIBRARY: NOISE})
    fetcher.fetch(pin())
    fetcher.fetch(pin(), everything=True)
    assert fetched(fetcher) == {HEADER: b"", LIBRARY: NOISE}


def test_a_second_run_needs_no_index(publish, fetcher):
    wheel = publish({LIBRARY: "code"})
    fetcher.fetch(pin(), everything=True)
    wheel.unlink()
    fetcher.fetch(pin())
    assert fetched(fetcher) == {LIBRARY: b"code"}


def test_a_changed_pin_leaves_no_old_file(publish, fetcher):
    publish({HEADER: "old", "nvidia/toy/include/gone.h": ""})
    publish({HEADER: "new"}, "2.0")
    fetcher.fetch(pin())
    fetcher.fetch(pin("2.0"))
    assert fetched(fetcher) == {HEADER: b"new"}


@pytest.mark.parametrize("same", [True, False])
def test_an_installed_library_serves_only_if_it_is_the_pinned_one(publish, fetcher, tmp_path, same):
    publish({LIBRARY: NOISE})
    (tmp_path / "libtoy.so.1").write_bytes(NOISE if same else NOISE[::-1])
    fetcher.fetch(pin(called=True))
    assert fetched(fetcher) == {LIBRARY: NOISE}
    assert (fetcher.index.bytes_fetched < len(NOISE)) == same


def test_a_damaged_download_is_refused_and_fetched_again(publish, fetcher):
    wheel = publish({LIBRARY: NOISE})
    wheel.write_bytes(wheel.read_bytes().replace(NOISE[1000:1008], bytes(8)))
    with pytest.raises(PinError, match=r"toy==1\.0: Bad CRC"):
        fetcher.fetch(pin(called=True))
    publish({LIBRARY: NOISE})
    fetcher.fetch(pin(called=True))
    assert fetched(fetcher) == {LIBRARY: NOISE}


def test_a_member_outside_the_folder_is_refused(publish, fetcher):
    publish({"../include/toy.h": ""})
    with pytest.raises(PinError, match="outside"):
        fetcher.fetch(pin())


def test_a_missing_version_is_named(publish, fetcher):
    publish({HEADER: ""})
    with pytest.raises(PinError, match=r"toy==2\.0: pip finds no"):
        fetcher.fetch(pin("2.0"))


def test_an_index_without_ranges_gets_advice_that_works(server, publish, fetcher, monkeypatch):
    wheel = publish({HEADER: "int f();"})
    server.answers_ranges = False
    with pytest.raises(PinError, match="PIP_FIND_LINKS"):
        fetcher.fetch(pin())
    monkeypatch.setenv("PIP_FIND_LINKS", str(wheel.parent))
    Fetcher(Index(), fetcher.root, []).fetch(pin())
    assert fetched(fetcher) == {HEADER: b"int f();"}


def test_pins_are_read_in_order_of_release(tmp_path):
    (tmp_path / "13.10.txt").write_bytes(b"# A note.\r\n\r\ntoy==2.0  # called\r\n")
    (tmp_path / "13.9.txt").write_text("toy==1.0\n")
    assert read_pins(tmp_path) == [pin(minor=9), pin("2.0", called=True, minor=10)]


@pytest.mark.parametrize(
    ("name", "line", "message"),
    [
        ("13.0.txt", "toy>=1", "13.0.txt:2: expected"),
        ("13.0.txt", "toy==1 # caled", "13.0.txt:2: expected"),
        ("new.txt", "toy==1", "new.txt: a pin is named"),
    ],
)
def test_a_mistake_in_a_pin_is_located(tmp_path, name, line, message):
    (tmp_path / name).write_text(f"\n{line}\n")
    with pytest.raises(PinError, match=message):
        read_pins(tmp_path)


@pytest.fixture
def two_releases(publish, tmp_path):
    for version, source in [("1.0", "int kept, gone, _Z1f;"), ("2.0", "int kept, added;")]:
        compile_library(tmp_path / "toy.so", source)
        publish({LIBRARY: (tmp_path / "toy.so").read_bytes()}, version)
    return [pin(), pin("2.0", minor=1)]


def test_a_new_pin_joins_the_list_and_no_other_is_fetched(two_releases, fetcher, tmp_path):
    known = Exports("toy==1.0", frozenset({"kept", "gone"}))
    write_list(tmp_path / "toy.json", {"13.0": known})
    renew(TOY, two_releases, fetcher, tmp_path, check=False)
    assert read_list(tmp_path / "toy.json") == {
        "13.0": known,
        "13.1": Exports("toy==2.0", frozenset({"kept", "added"})),
    }
    assert (tmp_path / "toy.json").read_text().count("kept") == 1
    assert not (fetcher.root / "13.0").exists()


def test_a_check_finds_a_wrong_list(two_releases, fetcher, tmp_path):
    path = tmp_path / "toy.json"
    renew(TOY, two_releases, fetcher, tmp_path, check=False)
    renew(TOY, two_releases, fetcher, tmp_path, check=True)
    assert read_list(path)["13.0"].names == {"kept", "gone"}
    path.write_text(path.read_text().replace("added", "invented"))
    with pytest.raises(PinError, match=r"toy\.json is wrong for 13\.1:"):
        renew(TOY, two_releases, fetcher, tmp_path, check=True)


@pytest.mark.parametrize("text", ['{"format": 2}', '{"format": 1, "whe', "[]"])
def test_a_damaged_or_later_list_is_refused(tmp_path, text):
    (tmp_path / "toy.json").write_text(text)
    with pytest.raises(PinError, match=r"toy\.json is no list"):
        read_list(tmp_path / "toy.json")


def test_the_committed_lists_come_from_the_pins():
    for library in config.shipped():
        pinned = {pin.release: str(wheel) for pin, wheel, _ in pinned_files(library, read_pins())}
        listed = read_list(EXPORTS / f"{library.name}.json")
        assert {key: each.wheel for key, each in listed.items()} == pinned, "run `make exports`"
