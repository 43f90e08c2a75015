"""The shipped nvJPEG serves every program that was written for the example's."""

import ast

import pytest

from support.programs import ROOT
from support.releases import first_home


@pytest.fixture(scope="module")
def bindings():
    """The example's, and the shipped one."""
    pytest.importorskip("clang.cindex", reason="the generator needs cudalib[generator]")
    from cudalib_gen import config
    from cudalib_gen.annotate import annotate
    from cudalib_gen.manifest import Manifest
    from cudalib_gen.namespaces import Reader
    from cudalib_gen.toolkit import Toolkit

    home = first_home(13)
    if not any(home.glob("**/nvjpeg.h")):
        pytest.skip(f"{home} has no nvJPEG")

    def bind(own):
        libraries = config.with_shipped(own)
        every = list(libraries.values())
        api = Reader(Toolkit.at(home), every, Manifest(13)).read(libraries["nvjpeg"])
        return annotate(api, every)

    return bind([config.load(ROOT / "examples/own_library/nvjpeg.toml")]), bind([])


def signatures(binding):
    """The parameters' names and the result of each function in the type stub."""
    from cudalib_gen.render.python import render_module_stub

    stub = ast.parse(render_module_stub(binding, binding.api.headers))
    return {
        node.name: ([argument.arg for argument in node.args.args], ast.unparse(node.returns))
        for node in stub.body
        if isinstance(node, ast.FunctionDef)
    }


def pairs_of_parameters(example, shipped):
    for symbol, function in example.functions.items():
        for was, now in zip(function.parameters, shipped.functions[symbol].parameters, strict=True):
            yield f"{symbol}.{was.name}", was, now


def test_names_parameters_and_results_are_the_examples(bindings):
    example, shipped = bindings
    assert shipped.short_names == example.short_names
    assert signatures(shipped) == signatures(example)
    assert signatures(shipped)["get_image_info"][0] == ["handle", "data", "length"]


def test_only_a_pointer_with_no_role_gains_one(bindings):
    for name, was, now in pairs_of_parameters(*bindings):
        allowed = {"host", "device"} if was.role.kind == "any" else {was.role.kind}
        assert now.role.kind in allowed, name


def test_read_only_arrays_and_lists_still_pass(bindings):
    for name, was, now in pairs_of_parameters(*bindings):
        assert was.role.flags <= now.role.flags, name
        if was.takes_sequence:
            # A list of structs can't be kept.
            is_refused = "kept" in now.role.flags and now.element.kind == "record"
            assert now.takes_sequence and not is_refused, name


def test_with_destroys_the_same_handles(bindings):
    example, shipped = bindings
    assert shipped.destroyers == example.destroyers
