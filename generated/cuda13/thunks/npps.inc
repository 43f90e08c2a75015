// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32(f32,word,word,{u64*6})", i32, f32, word, word, record_354609e5)
CUDALIB_THUNK("i32(f64,word,word,word,{u64*6})", i32, f64, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(f64,word,word,{u64*6})", i32, f64, word, word, record_354609e5)
CUDALIB_THUNK("i32(i16,word,word,word,{u64*6})", i32, i16, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(i16,word,word,{u64*6})", i32, i16, word, word, record_354609e5)
CUDALIB_THUNK("i32(i8,word,word,{u64*6})", i32, i8, word, word, record_354609e5)
CUDALIB_THUNK("i32(u16,word,word,word,{u64*6})", i32, u16, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(u16,word,word,{u64*6})", i32, u16, word, word, record_354609e5)
CUDALIB_THUNK("i32(u8,word,word,word,{u64*6})", i32, u8, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(u8,word,word,{u64*6})", i32, u8, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,f32,word,word,word,{u64*6})", i32, word, f32, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,f32,word,word,{u64*6})", i32, word, f32, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,f64,word,word,{u64*6})", i32, word, f64, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,i16,word,word,word,{u64*6})", i32, word, i16, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,u16,word,word,word,{u64*6})", i32, word, u16, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,u16,word,word,{u64*6})", i32, word, u16, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,u8,word,word,word,{u64*6})", i32, word, u8, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,u8,word,word,{u64*6})", i32, word, u8, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word)", i32, word, word)
CUDALIB_THUNK("i32(word,word,f32,f32,{u64*6})", i32, word, word, f32, f32, record_354609e5)
CUDALIB_THUNK("i32(word,word,f32,word,{u64*6})", i32, word, word, f32, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,f32,{f32*2},{u64*6})", i32, word, word, f32, record_52b1b132, record_354609e5)
CUDALIB_THUNK("i32(word,word,f32,{u64*6})", i32, word, word, f32, record_354609e5)
CUDALIB_THUNK("i32(word,word,f64,f64,{u64*6})", i32, word, word, f64, f64, record_354609e5)
CUDALIB_THUNK("i32(word,word,f64,word,{u64*6})", i32, word, word, f64, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,f64,{f64*2},{u64*6})", i32, word, word, f64, record_698473f4, record_354609e5)
CUDALIB_THUNK("i32(word,word,f64,{u64*6})", i32, word, word, f64, record_354609e5)
CUDALIB_THUNK("i32(word,word,i16,i16,{u64*6})", i32, word, word, i16, i16, record_354609e5)
CUDALIB_THUNK("i32(word,word,i16,word,{u64*6})", i32, word, word, i16, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,i16,{i16*2},{u64*6})", i32, word, word, i16, record_95d56dcc, record_354609e5)
CUDALIB_THUNK("i32(word,word,i16,{u64*6})", i32, word, word, i16, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,f32,f32,{u64*6})", i32, word, word, word, f32, f32, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,f32,word,{u64*6})", i32, word, word, word, f32, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,f32,{f32*2},{u64*6})", i32, word, word, word, f32, record_52b1b132, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,f32,{u64*6})", i32, word, word, word, f32, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,f64,f64,{u64*6})", i32, word, word, word, f64, f64, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,f64,word,{u64*6})", i32, word, word, word, f64, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,f64,{f64*2},{u64*6})", i32, word, word, word, f64, record_698473f4, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,f64,{u64*6})", i32, word, word, word, f64, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,i16,i16,{u64*6})", i32, word, word, word, i16, i16, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,i16,word,word,{u64*6})", i32, word, word, word, i16, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,i16,word,{u64*6})", i32, word, word, word, i16, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,i16,{i16*2},{u64*6})", i32, word, word, word, i16, record_95d56dcc, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,i16,{u64*6})", i32, word, word, word, i16, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,{u64*6})", i32, word, word, word, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{u64*6})", i32, word, word, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,{u64*6})", i32, word, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{u64*6})", i32, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,{f32*2},f32,{u64*6})", i32, word, word, word, record_52b1b132, f32, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,{f64*2},f64,{u64*6})", i32, word, word, word, record_698473f4, f64, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,{i16*2},word,word,{u64*6})", i32, word, word, word, record_95d56dcc, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,{u64*6})", i32, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{u64*6})", i32, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,{f32*2},word,word,{u64*6})", i32, word, record_52b1b132, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,{f64*2},word,word,{u64*6})", i32, word, record_698473f4, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,{i16*2},word,word,word,{u64*6})", i32, word, record_95d56dcc, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,{i32*2},word,word,word,{u64*6})", i32, word, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32({f32*2},word,word,{u64*6})", i32, record_52b1b132, word, word, record_354609e5)
CUDALIB_THUNK("i32({f64*2},word,word,{u64*6})", i32, record_698473f4, word, word, record_354609e5)
CUDALIB_THUNK("i32({i16*2},word,word,word,{u64*6})", i32, record_95d56dcc, word, word, word, record_354609e5)
CUDALIB_THUNK("i32({i16*2},word,word,{u64*6})", i32, record_95d56dcc, word, word, record_354609e5)
CUDALIB_THUNK("i32({i32*2},word,word,word,{u64*6})", i32, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32({i32*2},word,word,{u64*6})", i32, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32({i64*2},word,word,{u64*6})", i32, record_22c23749, word, word, record_354609e5)
CUDALIB_THUNK("ptr(word)", ptr, word)
CUDALIB_THUNK("void(word)", void, word)
#else
#ifndef CUDALIB_record_2d4547a8
#define CUDALIB_record_2d4547a8
union record_2d4547a8 { u32 m0; u32 m1; };
#endif
#ifndef CUDALIB_record_354609e5
#define CUDALIB_record_354609e5
struct record_354609e5 { u64 m0[6]; };
#endif
#ifndef CUDALIB_record_95d56dcc
#define CUDALIB_record_95d56dcc
struct record_95d56dcc { i16 m0; i16 m1; };
#endif
#ifndef CUDALIB_record_a767e504
#define CUDALIB_record_a767e504
struct record_a767e504 { i32 m0; i32 m1; };
#endif
#ifndef CUDALIB_record_52b1b132
#define CUDALIB_record_52b1b132
struct record_52b1b132 { f32 m0; f32 m1; };
#endif
#ifndef CUDALIB_record_698473f4
#define CUDALIB_record_698473f4
struct record_698473f4 { f64 m0; f64 m1; };
#endif
#ifndef CUDALIB_record_22c23749
#define CUDALIB_record_22c23749
struct record_22c23749 { i64 m0; i64 m1; };
#endif
#endif
