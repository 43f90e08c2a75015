"""What a binary for both majors needs beyond the later one's files."""

from collections.abc import Iterator

from cudalib_gen import c_syntax
from cudalib_gen.bridges import Argument, Bridge, Bridges
from cudalib_gen.render import Files, render


def _adapter(bridge: Bridge, found: Bridges) -> dict[str, object]:
    assert bridge.earlier
    later, earlier = (
        found.later.shapes[bridge.later.shape],
        found.earlier.shapes[bridge.earlier.shape],
    )

    def passed(argument: Argument) -> str:
        if argument.position is None:
            return "&unwanted"
        return f"{'c' if argument.change else 'a'}{argument.position}"

    return {
        "symbol": bridge.symbol,
        "result": later.result,
        "parameters": ", ".join(f"{code} a{i}" for i, code in enumerate(later.parameters)),
        "earlier_parameters": ", ".join(earlier.parameters),
        "arguments": ", ".join(map(passed, bridge.arguments)),
        "converted": [argument for argument in bridge.arguments if argument.change],
        "has_unwanted": any(argument.position is None for argument in bridge.arguments),
    }


def _refused_by_header(libraries: list[Bridges]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each header with the refused names that including it brings."""
    arguments = (a for found in libraries for bridge in found.functions for a in bridge.arguments)
    converted = {argument.change.name for argument in arguments if argument.change}
    for found in libraries:
        scope = found.later.api.scope
        names = {name: why for name, why in found.refused_names.items() if name not in converted}
        for header in found.later.api.own_headers if names else ():
            reached = (scope.by_name[name].declared() for name in scope.reach(header))
            declared = {name for each in reached for name in each}
            if refused := {name: names[name] for name in sorted(declared & names.keys())}:
                yield header.path, refused


def _describe(bridge: Bridge) -> str:
    if bridge.refusal:
        return f"refused {bridge.symbol}: {bridge.refusal}"
    steps = [f"calls {bridge.earlier_symbol}"] * (bridge.earlier_symbol != bridge.symbol)
    for argument in bridge.arguments:
        steps += ["drops an output"] * (argument.position is None)
        steps += [f"copies {argument.change.name} field by field"] if argument.change else []
    return f"converted {bridge.symbol}: {', '.join(steps)}"


def render_bridges(libraries: list[Bridges]) -> Files:
    """For the later major's folder."""
    earlier, later = libraries[0].earlier.api.major, libraries[0].later.api.major
    bridges = [(bridge, found) for found in libraries for bridge in found.functions]
    changes = (a.change for bridge, _ in bridges for a in bridge.arguments if a.change)
    headers = dict(_refused_by_header(libraries))
    refused = {name: why for names in headers.values() for name, why in names.items()}
    marks = (found.later.library.mark_of.get(f"cuda{earlier}") for found in libraries)
    majors = {"earlier": earlier, "later": later}
    return {
        "any/bridges.inc": render(
            "bridges.inc",
            libraries=libraries,
            changes={change.name: change for change in changes},
            adapters=[_adapter(bridge, found) for bridge, found in bridges if bridge.arguments],
            **majors,
        ),
        "any/marks.cmake": render("marks.cmake", marks=list(filter(None, marks)), **majors),
        "any/report.txt": render(
            "bridges.txt", lines=[_describe(b) for b, _ in bridges], refused=refused, **majors
        ),
        **{
            f"include/cudalib/any/{c_syntax.identifier(path)}.h": render(
                "refused.h", names=names, **majors
            )
            for path, names in headers.items()
        },
    }
