// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32()", i32)
CUDALIB_THUNK("i32(word)", i32, word)
CUDALIB_THUNK("i32(word,word)", i32, word, word)
CUDALIB_THUNK("i32(word,word,word)", i32, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word)", i32, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word)", i32, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word)", i32, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,{f64*2@16},word,word,word,word,word,word)", i32, word, word, record_1c86b5e0, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,{f64*2@16},word,word,word,word,word,word,word)", i32, word, word, record_1c86b5e0, word, word, word, word, word, word, word)
CUDALIB_THUNK("ptr()", ptr)
CUDALIB_THUNK("ptr(word)", ptr, word)
CUDALIB_THUNK("u64()", u64)
#else
#ifndef CUDALIB_record_1c86b5e0
#define CUDALIB_record_1c86b5e0
struct alignas(16) record_1c86b5e0 { f64 m0; f64 m1; };
#endif
#endif
