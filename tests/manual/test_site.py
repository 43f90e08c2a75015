"""The site that `make docs` builds. One build serves all these tests."""

import html
import json
import posixpath
import re
import sys

import pytest

from support.programs import ROOT, run


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    command = (sys.executable, "-m", "mkdocs", "build", "--site-dir", folder)
    run(*command, cwd=ROOT, env={"PYTHONPATH": "scripts:generator"})
    return folder


@pytest.fixture(scope="module")
def pages(site):
    paths = site.rglob("*.html")
    return {path.relative_to(site).as_posix(): path.read_text(encoding="utf-8") for path in paths}


@pytest.fixture(scope="module")
def entries(pages):
    """The HTML of each, by its address."""
    pattern = re.compile(r'<section class="entry" id="(\w+)">(.*?)</section>', re.DOTALL)
    return {
        f"{url}#{symbol}": text for url in pages for symbol, text in pattern.findall(pages[url])
    }


@pytest.fixture(scope="module")
def lines_of(entries):
    """An entry as it is read, with `: ` after each term."""
    by_symbol = {url.partition("#")[2]: text for url, text in entries.items()}

    def lines(symbol):
        text = by_symbol[symbol].replace("</dt>", ": ").replace("<br>", " ")
        return [line.strip() for line in html.unescape(re.sub("<.*?>", "", text)).splitlines()]

    return lambda symbol: list(filter(None, lines(symbol)))


def script_data(path):
    return json.loads(path.read_text(encoding="utf-8").partition(" = ")[2].removesuffix(";\n"))


def test_an_entry_has_its_release_three_signatures_and_checks(lines_of):
    assert lines_of("cufftPlan1d") == [
        "cufftPlan1d",
        "CUDA 12.9 or earlier. From cufft.h.",
        "C: cufftResult cufftPlan1d(cufftHandle *plan, int nx, cufftType type, int batch)",
        "Python: cufft.plan1d(nx: Integer, type: Integer, batch: Integer) -> Handle[cufftHandle]",
        "C++: Owned<cufftHandle> cudalib::cufft::plan1d(int nx, cufftType type, int batch)",
        "plan: Returned: a handle. Yours to destroy, with cufftDestroy. "
        "For later checks, cudalib notes "
        "plan.input = batch * (nx // 2 + 1 if type in (CUFFT_C2R, CUFFT_Z2D) else nx), "
        "plan.output = batch * (nx // 2 + 1 if type in (CUFFT_R2C, CUFFT_D2Z) else nx), "
        "plan.plain = 1.",
    ]


CHECKS = {
    "cublasSgemm_v2": "A: Device array of float32, only read. At least lda * (k - 1) + m elements "
    "if transa == CUBLAS_OP_N; otherwise at least lda * (m - 1) + k elements.",
    "cublasSgemm": "A: Device array of float32, only read. At least lda * (k - 1) + m elements "
    "if transa in ('N', 'n'); otherwise at least lda * (m - 1) + k elements.",
    "cublasSaxpy_v2": "y: Device array of float32, writable. "
    "At least abs(incy) * (n - 1) + 1 elements.",
    "cublasSscal_v2": "alpha: One value of float32, which C takes by pointer. "
    "It may be in device memory.",
    "cublasGemmBatchedEx": "Carray: Batch of device arrays of the type set by Ctype, writable. "
    "At least batchCount arrays. For each array, at least ldc * (n - 1) + m elements.",
    "cublasSetWorkspace_v2": "workspace: Device array of any type, writable. "
    "At least workspaceSizeInBytes bytes. Kept alive by handle.",
    "cuMemcpyHtoD_v2": "srcHost: Host array of any type, only read. At least ByteCount bytes.",
    "nppiAdd_8u_C3RSfs_Ctx": "pDst: Device array of uint8, writable. "
    "At least nDstStep * (oSizeROI.height - 1) + oSizeROI.width * 3 bytes.",
    "cusparseSpMV": "externalBuffer: Device array of any type, writable. "
    "At least cusparseSpMV_bufferSize(...) bytes.",
    "cudnnAddTensor": "aDesc: aDesc.bytes is asked of cudnnGetTensorSizeInBytes. "
    "aDesc.type is asked of cudnnGetTensorNdDescriptor.",
    "cufftExecC2C": "odata: Device array of complex64, writable. "
    "At least plan.output elements if plan.plain; otherwise length not checked.",
    "cusparseSbsr2csr": "csrSortedValC: Device array of float32, writable. Length not checked. "
    "Its length is the last row offset, which is on the device.",
    "cufftDestroy": "plan: Destroyed by the call.",
    "nvrtcGetPTX": "ptx: Returned as text. Its length is asked of nvrtcGetPTXSize.",
}


@pytest.mark.parametrize("symbol", CHECKS)
def test_a_check_is_told_in_words(lines_of, symbol):
    assert CHECKS[symbol] in lines_of(symbol)


RELEASES = {
    "cublasSgemm_v2": "CUDA 12.9 or earlier.",
    "nppiAdd_8u_C1RSfs": "CUDA 12.9 or earlier. Bound for CUDA 12 only.",
    "cuCtxSynchronize_v2": "First seen in CUDA 13.0. Bound for CUDA 13 only.",
    "cudaGreenCtxCreate": "New after CUDA 13.0: CUDA 13.5 has it. Bound for CUDA 13 only.",
    "cudnnCreate": "cuDNN 9.19 or earlier.",
    "ncclCommQueryProperties": "New after NCCL 2.28: NCCL 2.32 has it.",
    "ncclResetDebugInit": "NCCL 2.28 or earlier. Dropped by NCCL 2.32.",
}


@pytest.mark.parametrize("symbol", RELEASES)
def test_an_entry_tells_which_releases_have_it(lines_of, symbol):
    assert lines_of(symbol)[1].partition(" From ")[0] == RELEASES[symbol]


def test_several_outputs_are_a_struct_in_cpp(lines_of):
    expected = "C++: struct { size_t free; size_t total; } cudalib::cu::mem_get_info()"
    assert expected in lines_of("cuMemGetInfo_v2")


def test_a_function_that_changed_is_shown_for_each_major(lines_of):
    lines = lines_of("cudaMemPrefetchAsync")
    new, old = (lines[lines.index(f"With CUDA {major}") + 1] for major in (13, 12))
    assert "cudaMemLocation location" in new
    assert "int dstDevice" in old


def test_each_short_name_is_shown_in_both_languages(entries):
    without = {url for url, text in entries.items() if "<dt>Python<" not in text}
    assert without == {url for url, text in entries.items() if "<dt>C++<" not in text}
    assert without == {url for url, text in entries.items() if "legacy header" in text}


def test_every_function_of_the_tables_has_an_entry(entries):
    tables = (ROOT / "generated").glob("*/tables/libraries/*.table")
    rows = "".join(path.read_text(encoding="utf-8") for path in tables)
    symbols = set(re.findall(r"^function:(\w+)\t", rows, re.MULTILINE))
    twins = re.findall(r"default stream, it is <code>(\w+)<", "".join(entries.values()))
    assert len(symbols) > 19_000
    assert {*(url.partition("#")[2] for url in entries), *twins} == symbols


def test_text_from_the_tables_stays_text(entries):
    tags = set(re.findall(r"<(\w+)", "".join(entries.values())))
    assert tags == {"a", "b", "br", "code", "dd", "dl", "dt", "h2", "h3", "p", "span"}


def test_the_introduction_ends_with_the_libraries(pages):
    assert '<td><a href="reference/cufft.html">cufft</a></td>' in pages["reference.html"]


def test_no_page_is_slow_to_open(pages):
    assert max(map(len, pages.values())) < 400_000


def test_every_file_that_a_page_names_is_in_the_site(site, pages):
    """So none is loaded from the network. Only a plain link may lead out."""
    named = set()
    for url, page in pages.items():
        local = re.sub(r'<a href="(?:https?:|#)', "<a ", page)
        for target in set(re.findall(r' (?:src|href)="(?!data:|#)([^"#]+)', local)):
            named.add(posixpath.normpath(posixpath.join(posixpath.dirname(url), target)))
    assert "assets/search.js" in named
    assert [path for path in named if not (site / path).is_file()] == []


def test_the_theme_loads_nothing_from_the_network(site):
    theme = "".join(path.read_text(encoding="utf-8") for path in site.glob("assets/*"))
    assert re.findall(r"https?:|url\(|@import|fetch\(|XMLHttpRequest|Worker\(", theme) == []


def test_the_search_leads_to_every_entry(site, entries):
    index = script_data(site / "search/functions.js")
    urls = [f"{p['url']}#{re.match(r'[^ |]+', each)[0]}" for p in index for each in p["functions"]]
    assert sorted(urls) == sorted(entries)


def test_the_search_has_the_text_of_the_guides(site):
    sections = {each["location"]: each["text"] for each in script_data(site / "search/text.js")}
    assert "GIL" in sections["python.html#threads"]


def test_the_search_puts_the_function_that_was_meant_first(site, tmp_path):
    spellings = ["cublasSgemm", "sgemm", "cublas.sgemm", "cudalib::cublas::sgemm(", "CUBLAS sgemm"]
    expected = dict.fromkeys(spellings, "cublasSgemm_v2") | {
        "cuMemAlloc": "cuMemAlloc_v2",
        "cuMemcpyHtoD_v2_ptds": "cuMemcpyHtoD_v2",
        "runtime.malloc": "cudaMalloc",
        "cufft.create": "cufftCreate",
        "cufft plan1": "cufftPlan1d",
    }
    scripts = [site / "search/functions.js", site / "assets/ranking.js"]
    program = f"""
        const window = {{}};
        {"".join(path.read_text(encoding="utf-8") for path in scripts)}
        const entries = readFunctions(window.functionIndex);
        for (const query of {list(expected)}) console.log(findFunctions(entries, query)[0].symbol);
    """
    (tmp_path / "search.js").write_text(program, encoding="utf-8")
    assert run("node", tmp_path / "search.js").split() == list(expected.values())
