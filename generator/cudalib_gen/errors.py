class GeneratorError(Exception):
    """A fault in the input. The message is meant for the user."""


class Unsupported(Exception):
    """A declaration that can't be bound. It is skipped, and listed with this reason."""
