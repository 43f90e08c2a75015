class GeneratorError(Exception):
    """A fault in the input. The message is meant for the user."""


class Conflict(Exception):
    """Why one declaration can't serve two releases."""


class Unsupported(Exception):
    """A declaration that can't be bound. It is skipped, and listed with this reason."""
