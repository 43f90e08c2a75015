"""Writes a program that prints every size, alignment, offset and constant of a set of headers."""

from cudalib_gen.libclang import STAND_INS
from cudalib_gen.model import (
    Array,
    Builtin,
    Enumeration,
    Named,
    Prototype,
    Record,
    Typedef,
    is_incomplete,
)

_PRELUDE = r"""
#include <stddef.h>
#include <stdio.h>
#ifndef __cplusplus
#include <stdalign.h>
#endif
#define QUOTE(...) #__VA_ARGS__
#define SIZE(name, type) \
  printf("size %s %zu\nalign %s %zu\n", name, sizeof(type), name, alignof(type));
#define FIELD(name, type, path) printf("offset %s.%s %zu\nsize %s.%s %zu\n", \
  name, #path, offsetof(type, path), name, #path, sizeof(((type*)0)->path));
#define SIGNED(type) printf("signed %s %d\n", #type, (type)-1 < 0);
#define INTEGER(name) printf((__int128)(name) < 0 ? "int %s %lld\n" : "int %s %llu\n", \
  #name, (long long)(name));
#define WIDTH(name) printf("width %s %zu\n", #name, sizeof(name));
#define REAL(name) printf("float %s %.17g\n", #name, (double)(name));
#define TEXT(name) printf("str %s %s\n", #name, name);
#define ALIAS(name) printf("alias %s %s\n", #name, QUOTE(name));
int main(void) {
"""


def facts_source(unit, bindings, folder=""):
    reached = {h.name: (h, b.api.scope) for b in bindings for h in b.api.headers}
    names = list(dict.fromkeys(unit.headers))
    for name in names:
        names += [included for included in reached[name][0].includes if included not in names]
    lines = [line for name in names for line in _header(*reached[name])]
    return "\n".join([*unit.includes(folder), _PRELUDE, *dict.fromkeys(lines), "}", ""])


def _header(header, scope):
    for constant in header.constants:
        macro = {int: "INTEGER", float: "REAL", str: "TEXT"}[type(constant.value)]
        yield f"{macro}({constant.name}) WIDTH({constant.name})"
    for name, target in (header.aliases | header.per_thread_aliases).items():
        if target:
            yield f"ALIAS({name})"
    # C++ hides a tag that is defined inside a struct, so such a type goes by its member.
    inner = {
        member.type.name: f"__typeof__((({_spell(record)}*)0)->{member.name})"
        for record in header.definitions
        if isinstance(record, Record)
        for member in record.fields
        if isinstance(member.type, Named) and member.type.keyword
    }
    for definition in header.definitions:
        if isinstance(definition, Enumeration):
            yield from (f"INTEGER({name})" for name, _ in definition.values)
        if definition.name:
            yield from _type(definition, inner.get(definition.name), header, scope)


def _spell(definition):
    if isinstance(definition, Typedef) or not definition.tagged:
        return definition.name
    return f"{getattr(definition, 'keyword', 'enum')} {definition.name}"


def _type(definition, spelled, header, scope):
    name, spelled = definition.name, spelled or _spell(definition)
    resolved = scope.resolve(Named(name)) if isinstance(definition, Typedef) else definition
    if is_incomplete(resolved) or isinstance(resolved, Prototype) or _is(resolved, "void"):
        return
    yield f'SIZE("{name}", {spelled})'
    if _is(resolved, "int") or _is(resolved, "long"):
        yield f"SIGNED({name})"
    # In NVIDIA's own versions of the stand-ins, members are private.
    if isinstance(definition, Record) and not (STAND_INS / header.name).exists():
        yield from (f'FIELD("{name}", {spelled}, {path})' for path in _paths(definition))


def _is(ctype, word):
    return isinstance(ctype, Builtin) and word in ctype.name


def _paths(record):
    for member in record.fields:
        if member.bits is not None:
            continue
        path, ctype = member.name, member.type
        if path:
            yield path
        while isinstance(ctype, Array):
            path, ctype = f"{path}[0]", ctype.target
        if isinstance(ctype, Record):
            yield from (f"{path}.{inner}".lstrip(".") for inner in _paths(ctype))
