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
CUDALIB_THUNK("i32(word,word,word,{i32*2})", i32, word, word, word, record_a767e504)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word)", i32, word, word, record_a767e504, word, word)
CUDALIB_THUNK("i32(word,word,{u64*3},word)", i32, word, word, record_a84e858c, word)
CUDALIB_THUNK("i32(word,word,{u64*3},word,word)", i32, word, word, record_a84e858c, word, word)
CUDALIB_THUNK("i32(word,{u32*3},{u32*3},word,word,word)", i32, word, record_e6f10c04, record_e6f10c04, word, word, word)
CUDALIB_THUNK("i32(word,{u64*35},word)", i32, word, record_b3fb6279, word)
CUDALIB_THUNK("i32(word,{u64*3})", i32, word, record_a84e858c)
CUDALIB_THUNK("i32(word,{u8*64})", i32, word, record_88022697)
CUDALIB_THUNK("i32(word,{u8*64},word)", i32, word, record_88022697, word)
CUDALIB_THUNK("i32({ptr*1,u64*3},word,{u64*3})", i32, record_2ee01403, word, record_a84e858c)
CUDALIB_THUNK("i32({ptr*1,u64*3},word,{u64*3},word)", i32, record_2ee01403, word, record_a84e858c, word)
CUDALIB_THUNK("ptr(word)", ptr, word)
CUDALIB_THUNK("{i32*5}(word,word,word,word,word)", record_cc3e0dd1, word, word, word, word, word)
#else
#ifndef CUDALIB_record_88022697
#define CUDALIB_record_88022697
struct record_88022697 { u8 m0[64]; };
#endif
#ifndef CUDALIB_record_e6f10c04
#define CUDALIB_record_e6f10c04
struct record_e6f10c04 { u32 m0; u32 m1; u32 m2; };
#endif
#ifndef CUDALIB_record_a84e858c
#define CUDALIB_record_a84e858c
struct record_a84e858c { u64 m0; u64 m1; u64 m2; };
#endif
#ifndef CUDALIB_record_2ee01403
#define CUDALIB_record_2ee01403
struct record_2ee01403 { ptr m0; u64 m1; u64 m2; u64 m3; };
#endif
#ifndef CUDALIB_record_a767e504
#define CUDALIB_record_a767e504
struct record_a767e504 { i32 m0; i32 m1; };
#endif
#ifndef CUDALIB_record_cc3e0dd1
#define CUDALIB_record_cc3e0dd1
struct record_cc3e0dd1 { i32 m0; i32 m1; i32 m2; i32 m3; i32 m4; };
#endif
#ifndef CUDALIB_record_adcb6ee6
#define CUDALIB_record_adcb6ee6
struct record_adcb6ee6 { u64 m0[12]; };
#endif
#ifndef CUDALIB_record_6f1985a4
#define CUDALIB_record_6f1985a4
struct record_6f1985a4 { u32 m0[14]; };
#endif
#ifndef CUDALIB_record_b3fb6279
#define CUDALIB_record_b3fb6279
struct record_b3fb6279 { u64 m0[35]; };
#endif
#endif
