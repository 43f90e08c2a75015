"""Respells a newer release, so that each name of a type keeps the meaning that it had."""

from dataclasses import replace

from cudalib_gen.model import (
    Array,
    CType,
    Definition,
    Enumeration,
    Header,
    Named,
    Pointer,
    Prototype,
    Record,
    Scope,
    Typedef,
)
from cudalib_gen.plain_types import plain


class Respelling:
    def __init__(self, before: Scope, after: Scope) -> None:
        self._after = after
        # Each tag that the newer release has no more, with the one that has taken its place.
        self.successors = _successors(before, after)
        self.old_tags = {
            new: old
            for old, new in self.successors.items()
            if new not in before.tags and before.tags[old].tagged and after.tags[new].tagged
        }
        # Typedefs that stand for something else now. The newer release does without them.
        self.repointed: set[str] = set()
        renamed = Scope([self.header(header) for header in after.headers])
        self.repointed = {
            name
            for name in before.typedefs.keys() & after.typedefs.keys()
            if not isinstance(before.resolve(Named(name)), Enumeration)
            and plain(Named(name), before) != plain(Named(name), renamed)
        }

    def header(self, header: Header) -> Header:
        if not self.old_tags and not self.repointed:
            return header
        tags = self.old_tags
        defined = {definition.name for definition in header.definitions}
        kept = (
            d
            for d in header.definitions
            if not isinstance(d, Typedef) or d.name not in self.repointed
        )
        functions = [
            replace(
                function,
                result=self._type(function.result),
                parameters=tuple(replace(p, type=self._type(p.type)) for p in function.parameters),
            )
            for function in header.functions
        ]
        return replace(
            header,
            definitions=list(map(self._definition, kept)),
            functions=functions,
            aliases=header.aliases | {new: old for new, old in tags.items() if new in defined},
            initial_values={tags.get(n, n): each for n, each in header.initial_values.items()},
            initializer_macros={m: tags.get(n, n) for m, n in header.initializer_macros.items()},
        )

    def _definition(self, definition: Definition) -> Definition:
        if isinstance(definition, Typedef):
            return replace(definition, type=self._type(definition.type))
        if isinstance(definition, Record):
            definition = self._record(definition)
        return replace(definition, name=self.old_tags.get(definition.name, definition.name))

    def _record(self, record: Record) -> Record:
        fields = tuple(replace(member, type=self._type(member.type)) for member in record.fields)
        return replace(record, fields=fields)

    def _type(self, ctype: CType) -> CType:
        if isinstance(ctype, Named) and ctype.keyword:
            return replace(ctype, name=self.old_tags.get(ctype.name, ctype.name))
        if isinstance(ctype, Named) and ctype.name in self.repointed:
            target = self._type(self._after.typedefs[ctype.name].type)
            return replace(target, const=target.const or ctype.const)
        if isinstance(ctype, Pointer | Array):
            return replace(ctype, target=self._type(ctype.target))
        if isinstance(ctype, Prototype):
            return Prototype(self._type(ctype.result), tuple(map(self._type, ctype.parameters)))
        return self._record(ctype) if isinstance(ctype, Record) else ctype


def _successors(before: Scope, after: Scope) -> dict[str, str]:
    """A tag is followed through a typedef of it, or through its enumerators."""
    gone = {name for name in before.tags if name and name not in after.homes}
    found = {}
    for name in sorted(before.typedefs.keys() & after.typedefs.keys()):
        old, new = _tag(Named(name), before), _tag(Named(name), after)
        if old and new and old.name in gone and type(old) is type(new):
            found[old.name] = new.name
    homes = {
        name: tag.name
        for tag in after.tags.values()
        if isinstance(tag, Enumeration) and tag.name
        for name, _ in tag.values
    }
    for name in sorted(gone):
        tag = before.tags[name]
        members = tag.values if isinstance(tag, Enumeration) else ()
        if heirs := [homes[member] for member, _ in members if member in homes]:
            found.setdefault(name, heirs[0])
    return found


def _tag(ctype: CType, scope: Scope) -> Record | Enumeration | None:
    resolved = scope.resolve(ctype)
    if isinstance(resolved, Pointer):
        return _tag(resolved.target, scope)
    return resolved if isinstance(resolved, Record | Enumeration) and resolved.name else None
