// Written by cudalib-gen. Do not edit.
#define SHAPE_83dbef1f(name, exported, failure, signature) CUDALIB_STUB(ptr, (), (), name, exported, failure, signature)
SHAPE_83dbef1f(nppGetLibVersion, "nppGetLibVersion", zero, "ptr")
