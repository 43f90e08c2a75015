// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32(word)", i32, word)
CUDALIB_THUNK("i32(word,word)", i32, word, word)
CUDALIB_THUNK("i32(word,word,word)", i32, word, word, word)
CUDALIB_THUNK("i32(word,word,word,f32)", i32, word, word, word, f32)
CUDALIB_THUNK("i32(word,word,word,f64)", i32, word, word, word, f64)
CUDALIB_THUNK("i32(word,word,word,word,word)", i32, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word)", i32, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,{u32*16},word,word)", i32, word, word, word, word, word, word, word, word, record_cb34b73d, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,{u64*8},word,word)", i32, word, word, word, word, word, word, word, word, record_cbacf833, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,{u8*64},word,word)", i32, word, word, word, word, word, word, word, word, record_88022697, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{u32*16},word,word)", i32, word, word, word, word, word, word, record_cb34b73d, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{u64*8},word,word)", i32, word, word, word, word, word, word, record_cbacf833, word, word)
CUDALIB_THUNK("i32(word,word,word,word,{u32*16},word,word,word)", i32, word, word, word, word, record_cb34b73d, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,{u32*2,bool*2,u32*1,char*16},word,word)", i32, word, word, word, word, record_4417cd34, word, word)
CUDALIB_THUNK("i32(word,word,word,word,{u32*32},word,word,word)", i32, word, word, word, word, record_897b2f72, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,{u64*8},word,word,word)", i32, word, word, word, word, record_cbacf833, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,{u8*64},word,word,word)", i32, word, word, word, word, record_88022697, word, word, word)
CUDALIB_THUNK("i32(word,word,word,{u16*1})", i32, word, word, word, record_bc5aa25b)
CUDALIB_THUNK("i32(word,word,{u32*16},word,word,word)", i32, word, word, record_cb34b73d, word, word, word)
CUDALIB_THUNK("i32(word,word,{u64*8},word,word,word)", i32, word, word, record_cbacf833, word, word, word)
CUDALIB_THUNK("i32(word,word,{u8*64},word,word,word)", i32, word, word, record_88022697, word, word, word)
CUDALIB_THUNK("i32(word,{u32*16},word)", i32, word, record_cb34b73d, word)
CUDALIB_THUNK("i32(word,{u64*8},word)", i32, word, record_cbacf833, word)
CUDALIB_THUNK("i32(word,{u8*64},word)", i32, word, record_88022697, word)
CUDALIB_THUNK("i32({u32*16},word)", i32, record_cb34b73d, word)
CUDALIB_THUNK("i32({u64*8},word)", i32, record_cbacf833, word)
CUDALIB_THUNK("i32({u8*64},word)", i32, record_88022697, word)
CUDALIB_THUNK("ptr(word)", ptr, word)
CUDALIB_THUNK("u64(word)", u64, word)
#else
#ifndef CUDALIB_record_cb34b73d
#define CUDALIB_record_cb34b73d
struct record_cb34b73d { u32 m0[16]; };
#endif
#ifndef CUDALIB_record_cbacf833
#define CUDALIB_record_cbacf833
struct record_cbacf833 { u64 m0[8]; };
#endif
#ifndef CUDALIB_record_02a28b11
#define CUDALIB_record_02a28b11
struct record_02a28b11 { i32 m0; i32 m1; u64 m2; u64 m3; };
#endif
#ifndef CUDALIB_record_4417cd34
#define CUDALIB_record_4417cd34
struct record_4417cd34 { u32 m0; u32 m1; bool m2; bool m3; u32 m4; char m5[16]; };
#endif
#ifndef CUDALIB_record_9881aefd
#define CUDALIB_record_9881aefd
struct record_9881aefd { i32 m0; i32 m1; i32 m2; char m3[20]; };
#endif
#ifndef CUDALIB_record_897b2f72
#define CUDALIB_record_897b2f72
struct record_897b2f72 { u32 m0[32]; };
#endif
#ifndef CUDALIB_record_88022697
#define CUDALIB_record_88022697
struct record_88022697 { u8 m0[64]; };
#endif
#ifndef CUDALIB_record_bc5aa25b
#define CUDALIB_record_bc5aa25b
struct record_bc5aa25b { u16 m0; };
#endif
#endif
