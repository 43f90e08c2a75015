"""What the folder of a CUDA release holds."""

import pytest


def needs_libraries(home, *names):
    """Skips the rest of a test whose real libraries are beyond what `make test` fetches."""
    absent = [name for name in names if not any(home.glob(f"**/lib{name}.so*"))]
    if absent:
        pytest.skip(f"{home} has no {', '.join(absent)}: `make test-all` fetches every library")
