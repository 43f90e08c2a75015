// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32(f32,f32,word)", i32, f32, f32, word)
CUDALIB_THUNK("i32(word,word)", i32, word, word)
CUDALIB_THUNK("i32(word,word,f32,f32,f32,word,word,word,word,word,word,word,word,{i32*2},word,{u64*6})", i32, word, word, f32, f32, f32, word, word, word, word, word, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,f32,f32,word,word,word,word,word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, f32, f32, word, word, word, word, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,f32,f64,f64,word,word,word,word,word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, f32, f64, f64, word, word, word, word, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,f64,f64,f64,word,word,word,word,word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, f64, f64, f64, word, word, word, word, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,f64,f64,word,word,word,word,word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, f64, f64, word, word, word, word, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,i16,i16,word,word,word,word,word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, i16, i16, word, word, word, word, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,i16,i16,word,word,word,word,word,word,word,word,{i32*2},word,{u64*6})", i32, word, word, i16, i16, word, word, word, word, word, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,i8,i8,word,word,word,word,word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, i8, i8, word, word, word, word, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,i8,i8,word,word,word,word,word,word,word,word,{i32*2},word,{u64*6})", i32, word, word, i8, i8, word, word, word, word, word, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,u16,u16,word,word,word,word,word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, u16, u16, word, word, word, word, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,u16,u16,word,word,word,word,word,word,word,word,{i32*2},word,{u64*6})", i32, word, word, u16, u16, word, word, word, word, word, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,u8,u8,word,word,word,word,word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, u8, u8, word, word, word, word, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,u8,u8,word,word,word,word,word,word,word,word,{i32*2},word,{u64*6})", i32, word, word, u8, u8, word, word, word, word, word, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,f32)", i32, word, word, word, f32)
CUDALIB_THUNK("i32(word,word,word,word,f32)", i32, word, word, word, word, f32)
CUDALIB_THUNK("i32(word,word,word,word,word,word)", i32, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,{i32*2},{u64*6})", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,{i32*2},{u64*6})", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{i32*2},word,{u64*6})", i32, word, word, word, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,word,word,word,{u64*6})", i32, word, word, word, word, record_a767e504, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,word,word,{u64*6})", i32, word, word, word, word, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,{i32*2},{i32*2},word,{u64*6})", i32, word, word, word, word, record_a767e504, word, record_a767e504, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,{i32*2},{i32*2},{u64*6})", i32, word, word, word, word, record_a767e504, word, record_a767e504, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,{u64*6})", i32, word, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},{i32*2},{i32*2},word,{u64*6})", i32, word, word, word, word, record_a767e504, record_a767e504, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},{i32*2},{i32*2},{u64*6})", i32, word, word, word, word, record_a767e504, record_a767e504, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},{u64*6})", i32, word, word, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,{i32*2},word,{u64*6})", i32, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},u16,u16,u16,u16,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, u16, u16, u16, u16, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},u16,u16,u16,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, u16, u16, u16, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},u16,u16,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, u16, u16, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},u16,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, u16, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},u8,u8,u8,u8,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, u8, u8, u8, u8, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},u8,u8,u8,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, u8, u8, u8, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},u8,u8,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, u8, u8, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},u8,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, u8, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,word,word,word,word,word,word,word,word,word,{u64*6})", i32, word, word, record_a767e504, word, word, word, word, word, word, word, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, word, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,word,{u64*6})", i32, word, word, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,{i32*2},f32,f32,f32,f32,word,word,{u64*6})", i32, word, word, record_a767e504, word, word, record_a767e504, f32, f32, f32, f32, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{f32*2},word,word,word,word,word,word,{u64*6})", i32, word, word, record_a767e504, record_52b1b132, word, word, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{f32*2},word,word,word,word,word,{u64*6})", i32, word, word, record_a767e504, record_52b1b132, word, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,word,word,word,word,word,word,{i32*2},word,word,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, word, word, word, word, word, word, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,word,{i32*2},{i32*5},word,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, word, record_a767e504, record_e55bcea8, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},f32,word,word,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, f32, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,word,f32,f32,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, word, f32, f32, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,word,i16,i16,word,word,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, word, i16, i16, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,word,word,f32,f32,word,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, word, word, f32, f32, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,word,word,word,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,word,word,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,word,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,{i32*2},{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, record_a767e504, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,{i32*2},{i32*2},word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, record_a767e504, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},{i32*2},f32,u8,u8,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, record_a767e504, f32, u8, u8, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},{i32*2},{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, record_a767e504, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},{i32*2},{i32*2},word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, record_a767e504, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32({i32*2},word)", i32, record_a767e504, word)
CUDALIB_THUNK("i32({i32*2},word,word)", i32, record_a767e504, word, word)
CUDALIB_THUNK("i32({i32*2},{f32*2},word,word)", i32, record_a767e504, record_52b1b132, word, word)
CUDALIB_THUNK("i32({i32*2},{i32*2},word,word,{u64*6})", i32, record_a767e504, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32({i32*2},{i32*2},word,{u64*6})", i32, record_a767e504, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32({i32*5},word,word)", i32, record_e55bcea8, word, word)
CUDALIB_THUNK("i32({i32*5},word,word,{i32*2},word)", i32, record_e55bcea8, word, word, record_a767e504, word)
#else
#ifndef CUDALIB_record_a767e504
#define CUDALIB_record_a767e504
struct record_a767e504 { i32 m0; i32 m1; };
#endif
#ifndef CUDALIB_record_2d4547a8
#define CUDALIB_record_2d4547a8
union record_2d4547a8 { u32 m0; u32 m1; };
#endif
#ifndef CUDALIB_record_354609e5
#define CUDALIB_record_354609e5
struct record_354609e5 { u64 m0[6]; };
#endif
#ifndef CUDALIB_record_52b1b132
#define CUDALIB_record_52b1b132
struct record_52b1b132 { f32 m0; f32 m1; };
#endif
#ifndef CUDALIB_record_e55bcea8
#define CUDALIB_record_e55bcea8
struct record_e55bcea8 { i32 m0; i32 m1; i32 m2; record_a767e504 m3; };
#endif
#endif
