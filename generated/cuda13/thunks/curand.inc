// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32(f64,word)", i32, f64, word)
CUDALIB_THUNK("i32(word)", i32, word)
CUDALIB_THUNK("i32(word,word)", i32, word, word)
CUDALIB_THUNK("i32(word,word,word)", i32, word, word, word)
CUDALIB_THUNK("i32(word,word,word,f32,f32)", i32, word, word, word, f32, f32)
CUDALIB_THUNK("i32(word,word,word,f64)", i32, word, word, word, f64)
CUDALIB_THUNK("i32(word,word,word,f64,f64)", i32, word, word, word, f64, f64)
CUDALIB_THUNK("i32(word,word,word,f64,word)", i32, word, word, word, f64, word)
#else
#endif
