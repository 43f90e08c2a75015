// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32()", i32)
CUDALIB_THUNK("i32(word)", i32, word)
CUDALIB_THUNK("i32(word,f32)", i32, word, f32)
CUDALIB_THUNK("i32(word,f32,f32)", i32, word, f32, f32)
CUDALIB_THUNK("i32(word,u16,word)", i32, word, u16, word)
CUDALIB_THUNK("i32(word,u16,word,word)", i32, word, u16, word, word)
CUDALIB_THUNK("i32(word,u8,word)", i32, word, u8, word)
CUDALIB_THUNK("i32(word,u8,word,word)", i32, word, u8, word, word)
CUDALIB_THUNK("i32(word,word)", i32, word, word)
CUDALIB_THUNK("i32(word,word,f32)", i32, word, word, f32)
CUDALIB_THUNK("i32(word,word,u16,word,word)", i32, word, word, u16, word, word)
CUDALIB_THUNK("i32(word,word,u16,word,word,word)", i32, word, word, u16, word, word, word)
CUDALIB_THUNK("i32(word,word,u8,word,word)", i32, word, word, u8, word, word)
CUDALIB_THUNK("i32(word,word,u8,word,word,word)", i32, word, word, u8, word, word, word)
CUDALIB_THUNK("i32(word,word,word)", i32, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word)", i32, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word)", i32, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word)", i32, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,{i32*2})", i32, word, word, word, record_a767e504)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word)", i32, word, word, record_a767e504, word, word)
CUDALIB_THUNK("i32(word,{char*64})", i32, word, record_cc92c944)
CUDALIB_THUNK("i32(word,{char*64},word)", i32, word, record_cc92c944, word)
#else
#ifndef CUDALIB_record_cc92c944
#define CUDALIB_record_cc92c944
struct record_cc92c944 { char m0[64]; };
#endif
#ifndef CUDALIB_record_a767e504
#define CUDALIB_record_a767e504
struct record_a767e504 { i32 m0; i32 m1; };
#endif
#endif
