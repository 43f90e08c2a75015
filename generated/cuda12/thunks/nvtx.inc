// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32()", i32)
CUDALIB_THUNK("i32(word)", i32, word)
CUDALIB_THUNK("i32(word,word)", i32, word, word)
CUDALIB_THUNK("ptr(word)", ptr, word)
CUDALIB_THUNK("ptr(word,word)", ptr, word, word)
CUDALIB_THUNK("u64(word)", u64, word)
CUDALIB_THUNK("u64(word,word)", u64, word, word)
CUDALIB_THUNK("void(word)", void, word)
CUDALIB_THUNK("void(word,word)", void, word, word)
CUDALIB_THUNK("void(word,word,word)", void, word, word, word)
#else
#endif
