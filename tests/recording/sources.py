"""Writes the recording library. It compiles only if each prototype is exactly NVIDIA's."""

from dataclasses import dataclass, field, replace

from cudalib_gen.api import versioned_symbol
from cudalib_gen.c_syntax import declare, prototype


@dataclass
class Unit:
    """Functions whose headers can be included together."""

    defines: list = field(default_factory=list)
    system_headers: list = field(default_factory=list)
    headers: list = field(default_factory=list)
    functions: list = field(default_factory=list)
    wrapped: set = field(default_factory=set)  # declared as inline wrappers of other symbols

    def includes(self, folder=""):
        lines = [f"#define {name}" for name in dict.fromkeys(self.defines)]
        lines += [f"#include <{header}>" for header in self.system_headers if not folder]
        return lines + [f"#include <{folder}{header}>" for header in dict.fromkeys(self.headers)]


def units(bindings):
    found = {"plain": Unit(), "per_thread": Unit(), "legacy": Unit(), "add_ons": Unit()}
    for binding in bindings:
        library, twins = binding.library, set(binding.api.per_thread.values())
        reached = {header.name for header in binding.api.headers}
        optional = [header for header in library.optional_headers if header in reached]
        headers = [*library.headers, *optional, *library.type_headers]
        usual = "add_ons" if library.load.add_on else "plain"
        found[usual].defines += library.defines
        found[usual].system_headers += library.system_headers
        found[usual].headers += headers
        found["plain"].wrapped.update(binding.api.exported)
        found["legacy"].headers += library.legacy_headers
        if twins:
            found["per_thread"].defines.append(library.per_thread_define)
            found["per_thread"].system_headers += library.system_headers
            found["per_thread"].headers += headers
        for function in binding.api.functions:
            name = "legacy" if function.header in library.legacy_headers else usual
            found["per_thread" if function.symbol in twins else name].functions.append(function)
    return found


def recorder_source(name, unit):
    lines = [*unit.includes(), '#include "recorder.hpp"', 'extern "C" {']
    if name == "plain":
        lines.append("void (*recorder_hook)(const char*, void**);")
    for function in unit.functions:
        lines += _recorded_and_caller(function, function.symbol in unit.wrapped)
    lines.append(f"Entry entries_{name}[] = {{")
    for symbol in (function.symbol for function in unit.functions):
        types = f"Signature<decltype(recorded_{symbol})>::types"
        lines.append(f'{{"{symbol}", call_{symbol}, {types}}},')
    return "\n".join([*lines, "{}};", "}", ""])


def _recorded_and_caller(function, wrapped):
    symbol, result = function.symbol, declare(function.result)
    slots = "".join(f", (void*)&{parameter.name}" for parameter in function.parameters)
    values = ", ".join(
        f"*(Passed<void({declare(parameter.type)})>*)slots[{index}]"
        for index, parameter in enumerate(function.parameters, start=1)
    )
    returns = result != "void"
    # A wrapper may differ from its symbol in constness.
    cast = f"(decltype(&recorded_{symbol}))" if wrapped else ""
    return [
        prototype(replace(function, symbol=f"recorded_{symbol}")) + " {",
        f"  {result if returns else 'char'} result_{{}};",
        f"  void* slots_[] = {{&result_{slots}}};",
        f'  recorder_hook("{symbol}", slots_);',
        "  return result_;" * returns + "}",
        f"static void call_{symbol}(void** slots) {{",
        f"  decltype(recorded_{symbol})* declared = {cast}{symbol};",
        f"  *({result}*)slots[0] =" * returns + f"  declared({values});}}",
    ]


def exports(bindings):
    """Each name under which a release of a library exports a function, with its symbol."""
    found = {}
    for api in (binding.api for binding in bindings):
        for symbol in (function.symbol for function in api.functions):
            found[symbol] = symbol
            for minor in range(20 if symbol in api.exported else 0):
                template = api.library.versioned_symbols
                found[versioned_symbol(template, symbol, api.major, minor)] = symbol
    return found


def export_script(bindings):
    return "".join(f"{name} = recorded_{symbol};\n" for name, symbol in exports(bindings).items())
