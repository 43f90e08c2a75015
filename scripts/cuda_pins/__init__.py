"""Fetches the parts of NVIDIA's pinned wheels that generation and the tests need."""


class PinError(Exception):
    """A failure whose message is all that the user needs."""
