"""Turns C headers into the stubs and call tables of cudalib."""
