"""Calls every C name from Python, with values chosen by the types that the compiler sees."""

import ctypes

from cudalib._module import generated
from recording.recorder import BINDINGS, Recorder, prove_all, write
from recording.values import TEXT, after_own_query, argument, module_of, plain, returned

recorder = Recorder()


def prove(name, bound, module):
    result_type, *types = recorder.types(bound)
    sent = [argument(t, p, bound, module) for t, p in zip(types, bound.parameters, strict=True)]
    result, result_bytes = returned(result_type, bound.result, module)

    def answer(slots):
        for slot, parameter, (_, data) in zip(
            slots[1 : len(sent) + 1], bound.parameters, sent, strict=True
        ):
            assert ctypes.string_at(slot, len(data)) == data, parameter.name
        write(slots[0], result_bytes)

    # Not the python-cuda overlay's function, which has its own tests.
    function = generated(module.__name__.removeprefix("cudalib."), name)
    got = recorder.during(
        lambda: function(*(value for value, _ in sent)),
        {bound.function.symbol: after_own_query(bound, answer)},
    )
    assert plain(got) == (TEXT.encode() if result is TEXT else plain(result))


cases = [
    (name, binding.functions[symbol], module_of(binding))
    for binding in BINDINGS
    for name, symbol in binding.c_names.items()
]
prove_all(cases, prove)
