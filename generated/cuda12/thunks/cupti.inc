// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32()", i32)
CUDALIB_THUNK("i32(u8)", i32, u8)
CUDALIB_THUNK("i32(word)", i32, word)
CUDALIB_THUNK("i32(word,u8)", i32, word, u8)
CUDALIB_THUNK("i32(word,word)", i32, word, word)
CUDALIB_THUNK("i32(word,word,u8,word)", i32, word, word, u8, word)
CUDALIB_THUNK("i32(word,word,word)", i32, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word)", i32, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word)", i32, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word)
#else
#endif
