"""Tells whether cudalib still holds an object that the test has let go of."""

import gc
import weakref


class Watched:
    """Lends its object once, and has no reference to it afterwards."""

    def __init__(self, value):
        self._value, self._reference = value, weakref.ref(value)

    def lend(self):
        value, self._value = self._value, None
        return value

    @property
    def alive(self):
        gc.collect()
        return self._reference() is not None
