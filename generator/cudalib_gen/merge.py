"""Adds a newer release of a header to what the earlier ones came to, and takes nothing away."""

import re
from dataclasses import replace
from functools import partial

from cudalib_gen.errors import Conflict, GeneratorError
from cudalib_gen.merge_functions import merge_function
from cudalib_gen.merge_names import Respelling
from cudalib_gen.merge_records import RecordMerger
from cudalib_gen.model import (
    Change,
    ChangeKind,
    Constant,
    Definition,
    Enumeration,
    Function,
    Header,
    Named,
    Record,
    Scope,
    Span,
    Typedef,
    Value,
)
from cudalib_gen.plain_types import plain

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_WORDS_OF_COUNTS = {"max", "count", "counts", "num", "end", "last"}


def is_count(name: str) -> bool:
    words = {word.lower() for word in _WORD.findall(name)}
    return bool(words & _WORDS_OF_COUNTS) and "version" not in words


class Merger:
    """Merges the headers that one library reaches. `after` is the newer `release`."""

    def __init__(self, before: Scope, after: Scope, previous: str, release: str) -> None:
        self._previous, self._release = previous, release
        self._spelling = Respelling(before, after)
        self._as_written = after
        self._before, self._after = before, Scope(list(map(self._spelling.header, after.headers)))
        self._spans = {name: h.span(name) for h in before.headers for name in h.declared()}
        self._functions = {f.symbol: f for header in before.headers for f in header.functions}
        self._constants = {c.name: c for header in before.headers for c in header.constants}
        self._symbols = {f.symbol for header in after.headers for f in header.functions}
        self._declared = {
            name for h in (*after.headers, *self._after.headers) for name in h.declared()
        }
        # By the name that each has now.
        self._ancestors: dict[str, list[Record | Enumeration]] = {}
        for name, old in before.tags.items():
            if heir := self._heir(name):
                self._ancestors.setdefault(heir.name, []).append(old)
        self._changes: list[Change] = []

    def merge(self, name: str) -> Header:
        """A header that one of the two lacks counts as empty there."""
        old = self._before.by_name.get(name, Header(name))
        empty = Header(name, namespace=old.namespace, folder=old.folder)
        new = self._after.by_name.get(name, empty)
        self._changes = list(old.changes)
        merged = replace(
            new,
            includes=list(dict.fromkeys([*new.includes, *old.includes])),
            defined_before=old.defined_before | new.defined_before,
            definitions=[*map(self._definition, new.definitions), *self._gone_definitions(old)],
            functions=[*map(self._function, new.functions)]
            + [function for function in old.functions if function.symbol not in self._symbols],
            constants=[*map(self._constant, new.constants)]
            + [constant for constant in old.constants if self._is_gone_value(constant.name)],
            aliases=self._aliases(old.aliases, new.aliases),
            per_thread_aliases=self._aliases(old.per_thread_aliases, new.per_thread_aliases),
            initializer_macros=old.initializer_macros | new.initializer_macros,
            variables=old.variables | new.variables,
            struct_constants=new.struct_constants | old.struct_constants,
            initial_values=old.initial_values | new.initial_values,
            first_versions=dict(old.first_versions),
            release=self._release,
            changes=self._changes,
        )
        for record in old.initial_values.keys() & new.initial_values.keys():
            self._merge_initial_values(record, old.initial_values[record], merged)
        merged.spans = {name: self._span(name) for name in merged.declared()}
        bound = {
            *merged.spans,
            *merged.initializer_macros,
            *merged.struct_constants,
            *merged.variables,
        }
        merged.skipped = new.skipped | {n: why for n, why in old.skipped.items() if n not in bound}
        for function in merged.functions:
            merged.skipped.pop(function.symbol, None)
        return merged

    def _note(self, kind: ChangeKind, name: str, detail: str = "") -> None:
        self._changes.append(Change(self._release, kind, name, detail))

    def _conflict(self, name: str, problem: object) -> GeneratorError:
        earlier = self._spans[name].last
        return GeneratorError(f"{name} can't serve both {earlier} and {self._release}: {problem}")

    def _span(self, name: str) -> Span:
        span = self._spans.get(name)
        if not span:
            self._note("new", name)
            return Span(self._release, self._release, lacking_before=self._previous)
        if name in self._declared:
            return replace(span, last=self._release, lacking_after="")
        if not span.lacking_after:
            self._note("dropped", name)
        return replace(span, lacking_after=span.lacking_after or self._release)

    def _heir(self, tag: str) -> Record | Enumeration | None:
        """The struct, union or enum that the newer release has in the place of one."""
        name = tag if tag in self._after.homes else self._spelling.successors.get(tag)
        heir = name and (self._after.tags.get(name) or self._after.resolve(Named(name)))
        return heir if isinstance(heir, Record | Enumeration) else None

    def _definition(self, new: Definition) -> Definition:
        if isinstance(new, Enumeration):
            return self._enumeration(new)
        if isinstance(new, Typedef) or self._after.tags[new.name] is not new:
            return new  # or a declaration ahead of the definition
        for old in self._ancestors.get(new.name, []):
            records = RecordMerger(
                self._before, self._after, partial(self._note, "changed", old.name)
            )
            try:
                if not isinstance(old, Record):
                    raise Conflict("it was an enum")
                new = records.merge(old, new)
            except Conflict as problem:
                raise self._conflict(old.name, problem) from None
        return new

    def _enumeration(self, new: Enumeration) -> Enumeration:
        values = [(name, int(self._value(name, value))) for name, value in new.values]
        for old in self._ancestors.get(new.name, []):
            if not isinstance(old, Enumeration) or old.size != new.size:
                raise self._conflict(old.name, "its size or its kind has changed")
            values += [pair for pair in old.values if self._is_gone_value(pair[0])]
        return replace(new, values=tuple(values))

    def _constant(self, new: Constant) -> Constant:
        """A value that is kept keeps its type."""
        value = self._value(new.name, new.value)
        kept = self._constants.get(new.name, new) if value != new.value else new
        return replace(kept, value=value)

    def _value(self, name: str, new: Value) -> Value:
        """A count follows its list. Any other value may be one that an older library refuses."""
        old = self._before.values.get(name, self._before.byte_strings.get(name, new))
        if old == new:
            return new
        if is_count(name) and isinstance(old, int) and isinstance(new, int) and new > old:
            self._note("changed", name, f"grows from {old} to {new}")
            return new
        self._note("kept", name, f"stays {old!r}, where this release has {new!r}")
        return old

    def _is_gone_value(self, name: str) -> bool:
        return name not in self._after.values and name not in self._after.byte_strings

    def _gone_definitions(self, old: Header) -> list[Definition]:
        gone: list[Definition] = []
        for definition in old.definitions:
            name = definition.name
            if name in self._spelling.repointed and isinstance(definition, Typedef):
                was, now = plain(Named(name), self._before), plain(Named(name), self._as_written)
                self._note("kept", name, f"stays {was}, where this release has {now}")
                gone.append(definition)
            elif name and name in self._after.homes:
                continue
            elif heir := self._heir(name):
                keyword = getattr(heir, "keyword", "enum") if heir.tagged else ""
                gone.append(Typedef(name, Named(heir.name, keyword)))
            elif isinstance(definition, Enumeration):
                if values := tuple(p for p in definition.values if self._is_gone_value(p[0])):
                    gone.append(replace(definition, values=values))
            else:
                gone.append(definition)
        return gone

    def _function(self, new: Function) -> Function:
        old = self._functions.get(new.symbol)
        if not old:
            return new
        note = partial(self._note, "changed", new.symbol)
        try:
            return merge_function(old, self._before, new, self._after, note)
        except Conflict as problem:
            raise self._conflict(new.symbol, problem) from None

    def _aliases(self, old: dict[str, str], new: dict[str, str]) -> dict[str, str]:
        """A name goes on calling the symbol that it called."""
        merged = {}
        for name, target in new.items():
            was_plain = name in self._functions and name not in self._symbols
            meant = old.get(name, name if was_plain else target)
            if meant != target:
                self._note("kept", name, f"stays {meant}, where this release has {target}")
            if meant != name:
                merged[name] = meant
        defined = self._after.values.keys() | self._after.homes.keys()
        return merged | {name: target for name, target in old.items() if name not in defined}

    def _merge_initial_values(self, record: str, old: dict[str, int], merged: Header) -> None:
        """A size and a version follow the layout: by them a library knows which fields to read."""
        new, was = dict(merged.initial_values[record]), self._before.tags[record]
        assert isinstance(was, Record) and was.layout
        for name in (name for name in old if new.get(name) != old[name]):
            if name in new and "version" in name.lower():
                first = merged.first_versions.get(record, {})
                merged.first_versions[record] = {name: old[name]} | first
            elif name not in new or old[name] != was.layout.size:
                self._note("kept", record, f"{name} starts as {old[name]}")
                new[name] = old[name]
        merged.initial_values[record] = new
