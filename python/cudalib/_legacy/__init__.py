"""What python-cuda's modules had, and today's headers lack or declare differently.

NAMES lists what each library's module takes from the module of its name in here.
"""

NAMES: dict[str, frozenset[str]] = {
    "cu": frozenset(
        {
            "CU_TARGET_COMPUTE_10",
            "CU_TARGET_COMPUTE_11",
            "CU_TARGET_COMPUTE_12",
            "CU_TARGET_COMPUTE_13",
            "cuCtxCreate",
            "cuParamSeti",
        }
    ),
    "cuda": frozenset(
        {
            "cudaBindTexture",
            "cudaBindTextureToArray",
            "cudaConfigureCall",
            "cudaGetLastError",
            "cudaGetSymbolAddress",
            "cudaGetSymbolSize",
            "cudaGetTextureAlignmentOffset",
            "cudaGetTextureReference",
            "cudaLaunch",
            "cudaMemcpyFromSymbol",
            "cudaMemcpyFromSymbolAsync",
            "cudaMemcpyToSymbol",
            "cudaMemcpyToSymbolAsync",
            "cudaPeekAtLastError",
            "cudaSetDoubleForDevice",
            "cudaSetDoubleForHost",
            "cudaSetupArgument",
            "cudaThreadExit",
            "cudaThreadSynchronize",
            "cudaUnbindTexture",
            "textureReference",
        }
    ),
}


def add_dropped_fields(struct: type) -> None:
    """Give a struct that has just been laid out the fields that it once had."""
    if struct.__name__ == "cudaDeviceProp":
        from cudalib._legacy._device_prop import FIELDS

        for name, field in FIELDS.items():
            if not hasattr(struct, name):
                setattr(struct, name, field)
