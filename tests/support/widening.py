"""Whether a new signature serves every call that an old one did."""

import ast
from functools import cache

# What each annotation of cudalib._typing may become, since that takes all that it does.
WIDER = {
    "Integer": {"Char"},
    "Real": {"Complex"},
    "HandleLike": {"Stream"},
    "DeviceArray": {"Array", "Pointer", "Batch"},
    "HostArray": {"HostValues", "Array", "Pointer"},
    "Array": {"Pointer"},
}


def serves(new, old, canonical=str):
    """Each is "(arguments) -> result". `canonical` gives one name for a type and its aliases."""
    if new == old:
        return True
    new, old = _parse(new), _parse(old)
    return _arguments_serve(new.args, old.args, canonical) and _takes(
        old.returns, new.returns, canonical, wider={}
    )


@cache
def _parse(signature):
    return ast.parse(f"def f{signature}: ...").body[0]


def _parameters(arguments):
    """Each with its default, its position and its keyword; None where it has none."""
    positional = [*arguments.posonlyargs, *arguments.args]
    defaults = [None] * (len(positional) - len(arguments.defaults)) + arguments.defaults
    for position, (parameter, default) in enumerate(zip(positional, defaults, strict=True)):
        keyword = None if parameter in arguments.posonlyargs else parameter.arg
        yield parameter, default, position, keyword
    for parameter, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True):
        yield parameter, default, None, parameter.arg


def _arguments_serve(new, old, canonical):
    if (old.vararg and not new.vararg) or (old.kwarg and not new.kwarg):
        return False
    unmatched = list(_parameters(new))
    for was, old_default, position, keyword in _parameters(old):
        found = [
            entry
            for entry in unmatched
            if position in (None, entry[2]) and keyword in (None, entry[3])
        ]
        if not found:
            return False
        unmatched.remove(found[0])
        now, default, *_ = found[0]
        if old_default and not (default and ast.dump(default) == ast.dump(old_default)):
            return False
        if not _takes(now.annotation, was.annotation, canonical, WIDER):
            return False
    return all(default for _, default, *_ in unmatched)


def _members(annotation):
    if isinstance(annotation, ast.BinOp):
        return [*_members(annotation.left), *_members(annotation.right)]
    return [annotation]


def _takes(outer, inner, canonical, wider):
    """Whether every value of the type `inner` is one of `outer`."""
    if outer is None or ast.unparse(outer) in ("Any", "object"):
        return True
    return inner is not None and all(
        any(_covers(choice, member, canonical, wider) for choice in _members(outer))
        for member in _members(inner)
    )


def _covers(outer, inner, canonical, wider):
    (outer_name, outer_items), (inner_name, inner_items) = _generic(outer), _generic(inner)
    if canonical(outer_name) != canonical(inner_name):
        if outer_name not in wider.get(inner_name, ()):
            return False
    elif outer_items and len(outer_items) != len(inner_items):
        return False
    pairs = zip(outer_items, inner_items, strict=False)
    return all(_takes(a, b, canonical, wider) for a, b in pairs)


def _generic(annotation):
    if not isinstance(annotation, ast.Subscript):
        return ast.unparse(annotation), []
    items = annotation.slice
    return ast.unparse(annotation.value), items.elts if isinstance(items, ast.Tuple) else [items]
