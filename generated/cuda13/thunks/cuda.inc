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
CUDALIB_THUNK("i32(word,{u64*8},word)", i32, word, record_cbacf833, word)
CUDALIB_THUNK("i32(word,{u8*64})", i32, word, record_88022697)
CUDALIB_THUNK("i32(word,{u8*64},word)", i32, word, record_88022697, word)
#else
#ifndef CUDALIB_record_88022697
#define CUDALIB_record_88022697
struct record_88022697 { u8 m0[64]; };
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
#ifndef CUDALIB_record_209f3295
#define CUDALIB_record_209f3295
union record_209f3295 { ptr m0[3]; ptr m1[3]; };
#endif
#ifndef CUDALIB_record_cbacf833
#define CUDALIB_record_cbacf833
struct record_cbacf833 { u64 m0[8]; };
#endif
#endif
