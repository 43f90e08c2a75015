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
            "cudaDeviceProp",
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
