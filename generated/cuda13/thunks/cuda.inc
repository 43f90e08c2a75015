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
CUDALIB_THUNK("i32(word,word,word,{u32*2})", i32, word, word, word, record_4d49de08)
CUDALIB_THUNK("i32(word,word,{u32*2},word,word)", i32, word, word, record_4d49de08, word, word)
CUDALIB_THUNK("i32(word,{char*64})", i32, word, record_cc92c944)
CUDALIB_THUNK("i32(word,{char*64},word)", i32, word, record_cc92c944, word)
#else
#ifndef CUDALIB_record_cc92c944
#define CUDALIB_record_cc92c944
struct record_cc92c944 { char m0[64]; };
#endif
#ifndef CUDALIB_record_3ba643f6
#define CUDALIB_record_3ba643f6
struct record_3ba643f6 { u8 m0; u8 m1; };
#endif
#ifndef CUDALIB_record_d2ecb05c
#define CUDALIB_record_d2ecb05c
union record_d2ecb05c { i32 m0; record_3ba643f6 m1; };
#endif
#ifndef CUDALIB_record_4d49de08
#define CUDALIB_record_4d49de08
struct record_4d49de08 { i32 m0; record_d2ecb05c m1; };
#endif
#endif
