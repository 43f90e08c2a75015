// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("f64(word)", f64, word)
CUDALIB_THUNK("i32(word)", i32, word)
CUDALIB_THUNK("ptr(word)", ptr, word)
CUDALIB_THUNK("ptr(word,word,word,word)", ptr, word, word, word, word)
CUDALIB_THUNK("ptr(word,word,word,word,word)", ptr, word, word, word, word, word)
CUDALIB_THUNK("ptr(word,word,word,word,word,word)", ptr, word, word, word, word, word, word)
CUDALIB_THUNK("ptr(word,word,word,word,word,word,word)", ptr, word, word, word, word, word, word, word)
CUDALIB_THUNK("ptr(word,word,word,word,word,word,word,word)", ptr, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("ptr(word,word,word,word,word,word,word,word,word,word,word,word)", ptr, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("ptr(word,word,word,word,word,word,word,word,word,word,word,word,word)", ptr, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("void()", void)
CUDALIB_THUNK("void(f64)", void, f64)
CUDALIB_THUNK("void(word)", void, word)
CUDALIB_THUNK("void(word,word,word)", void, word, word, word)
CUDALIB_THUNK("void(word,word,word,word)", void, word, word, word, word)
#else
#endif
