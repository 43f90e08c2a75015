"""python-cuda's cublas, all of which is still in the headers. The generated stub imports this."""

__all__: list[str] = []
