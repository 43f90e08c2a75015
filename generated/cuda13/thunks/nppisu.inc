// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("ptr(word,word,word)", ptr, word, word, word)
CUDALIB_THUNK("void(word)", void, word)
#else
#endif
