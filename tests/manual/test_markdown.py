"""The site reads a page as GitHub does, and brings in the files that it links to."""

import re
from textwrap import dedent

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from support.programs import ROOT


@pytest.fixture
def site_of(tmp_path):
    """Builds a repository with the project's settings, less its navigation and its reference."""

    def build_site(page, other_files=None):
        for name, text in {"docs/index.md": dedent(page), **(other_files or {})}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        hooks = [ROOT / f"scripts/manual_site/{n}.py" for n in ("linked_files", "github_markdown")]
        config = load_config(
            str(ROOT / "mkdocs.yml"),
            docs_dir=str(tmp_path / "docs"),
            site_dir=str(tmp_path / "site"),
            nav=["index.md"],
            hooks=list(map(str, hooks)),
            extra={},
        )
        build(config)
        return lambda name="index.html": (tmp_path / "site" / name).read_text(encoding="utf-8")

    return build_site


def outline(html):
    """The page's own lists, paragraphs and code, with their first words."""
    main = re.search(r"<main>(.*)<footer>", html, re.DOTALL)[1]
    return "".join(map("".join, re.findall(r"(</?(?:ul|ol|li|p|pre)>)\s*(\w*)", main)))


def test_anchors_are_githubs(site_of):
    page = site_of("# C and C++\n## `sugar.fft`: FFTs\n## A - B\n## Errors\n## Errors\n")()
    expected = ["c-and-c", "sugarfft-ffts", "a---b", "errors", "errors-1"]
    assert re.findall(r'<h\d id="(.*?)"', page) == expected


def test_a_list_nests_by_two_spaces(site_of):
    page = site_of("- one\n  more\n  - inner\n- two\n")()
    assert outline(page) == "<ul><li>one<ul><li>inner</li></ul></li><li>two</li></ul>"


def test_a_list_may_follow_a_paragraph_directly(site_of):
    assert outline(site_of("Steps\n- one\n")()) == "<p>Steps</p><ul><li>one</li></ul>"


def test_an_item_holds_its_code_and_paragraphs(site_of):
    page = site_of("1. one\n\n   ```sh\n   make\n   ```\n\n   more\n\nafter\n")()
    assert outline(page) == "<ol><li><p>one</p><pre></pre><p>more</p></li></ol><p>after</p>"


def test_code_needs_no_blank_lines_around_it(site_of):
    page = site_of("Run\n```sh\nmake\n```\n```text\ndone\n```\nafter\n")()
    assert outline(page) == "<p>Run</p><pre></pre><pre></pre><p>after</p>"


def test_code_is_left_as_it_is(site_of):
    assert "<code>a\n- b\n  - c\n| `\\|`\n</code>" in site_of("```\na\n- b\n  - c\n| `\\|`\n```")()


@pytest.mark.parametrize(
    ("fence", "classes"), [("python gpu", "gpu highlight"), ("py", "highlight")]
)
def test_python_is_highlighted_and_its_need_of_a_gpu_marked(site_of, fence, classes):
    page = site_of(f"```{fence}\nimport cudalib\n```\n")()
    assert f'<div class="{classes}">' in page
    assert '<span class="kn">import</span>' in page


def test_an_escaped_bar_in_a_table_is_a_bar(site_of):
    assert "<td><code>m|n</code></td>" in site_of("| a | b |\n| - | - |\n| `m\\|n` | c |\n")()


def test_a_linked_file_becomes_a_page(site_of):
    read = site_of("[licence](../LICENSE)", {"LICENSE": "By <someone>\n```\n"})
    assert 'href="repository/LICENSE.html"' in read()
    assert "By &lt;someone&gt;\n```\n" in read("repository/LICENSE.html")


def test_the_links_of_a_linked_page_are_followed(site_of):
    files = {"more/README.md": "[a](a.py) [back](../docs/index.md#top)", "more/a.py": "pass"}
    read = site_of("# Top\n[more](../more/README.md)", files)
    page = read("repository/more/index.html")
    assert '<a href="a.py.html">a</a> <a href="../../index.html#top">back</a>' in page
    assert '<span class="k">pass</span>' in read("repository/more/a.py.html")


@pytest.mark.parametrize("target", ["absent.md", "../absent.py", "#absent", "../other.md#absent"])
def test_a_broken_link_fails_the_build(site_of, target):
    with pytest.raises(Abort, match="1 warnings in strict mode"):
        site_of(f"[link]({target})", {"other.md": "# Other"})
