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
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,{i32*3},word,word)", i32, word, word, word, record_02200862, word, word)
CUDALIB_THUNK("i32(word,word,{ptr*1},word)", i32, word, word, record_52318e85, word)
CUDALIB_THUNK("i32(word,word,{u8*128},word)", i32, word, word, record_26801f66, word)
CUDALIB_THUNK("i32(word,word,{u8*128},word,word)", i32, word, word, record_26801f66, word, word)
CUDALIB_THUNK("i32(word,{i32*3},word)", i32, word, record_02200862, word)
CUDALIB_THUNK("i32(word,{i32*3},word,word,word)", i32, word, record_02200862, word, word, word)
CUDALIB_THUNK("i32({i32*3},word,word,word)", i32, record_02200862, word, word, word)
CUDALIB_THUNK("ptr(word)", ptr, word)
CUDALIB_THUNK("void()", void)
CUDALIB_THUNK("{i32*3}(word)", record_02200862, word)
CUDALIB_THUNK("{i32*3}(word,word)", record_02200862, word, word)
#else
#ifndef CUDALIB_record_26801f66
#define CUDALIB_record_26801f66
struct record_26801f66 { u8 m0[128]; };
#endif
#ifndef CUDALIB_record_52318e85
#define CUDALIB_record_52318e85
struct record_52318e85 { ptr m0; };
#endif
#ifndef CUDALIB_record_02200862
#define CUDALIB_record_02200862
struct record_02200862 { i32 m0; i32 m1; i32 m2; };
#endif
#endif
