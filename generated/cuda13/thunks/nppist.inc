// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32(word,word,word,word)", i32, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{i32*2},f32,f64,{u64*6})", i32, word, word, word, word, word, word, record_a767e504, f32, f64, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{i32*2},word,f64,{u64*6})", i32, word, word, word, word, word, word, record_a767e504, word, f64, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{i32*2},word,word,word,{u64*6})", i32, word, word, word, word, word, word, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{i32*2},{i32*4},word,{u64*6})", i32, word, word, word, word, word, word, record_a767e504, record_101ec2d3, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{i32*2},{i32*4},{u64*6})", i32, word, word, word, word, word, word, record_a767e504, record_101ec2d3, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},f32,{u64*6})", i32, word, word, word, word, record_a767e504, f32, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,word,word,word,word,word,{u64*6})", i32, word, word, word, word, record_a767e504, word, word, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,word,word,word,word,{u64*6})", i32, word, word, word, word, record_a767e504, word, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,word,word,word,{u64*6})", i32, word, word, word, word, record_a767e504, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,word,word,{u64*6})", i32, word, word, word, word, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,{u64*6})", i32, word, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},{u64*6})", i32, word, word, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,f32,f32,word,{u64*6})", i32, word, word, record_a767e504, word, f32, f32, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,u8,u8,word,{u64*6})", i32, word, word, record_a767e504, word, u8, u8, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,word,word,word,word,{u64*6})", i32, word, word, record_a767e504, word, word, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,word,word,word,{u64*6})", i32, word, word, record_a767e504, word, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,word,word,{u64*6})", i32, word, word, record_a767e504, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,word,{u64*6})", i32, word, word, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,{i32*2},word,word,word,word,{u64*6})", i32, word, word, record_a767e504, word, word, record_a767e504, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,{i32*2},word,word,word,{u64*6})", i32, word, word, record_a767e504, word, word, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{f32*2},f32,f32,word,u16,{u64*6})", i32, word, word, record_a767e504, record_52b1b132, f32, f32, word, u16, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{f32*2},word,u16,{u64*6})", i32, word, word, record_a767e504, record_52b1b132, word, u16, record_354609e5)
CUDALIB_THUNK("i32({i32*2},word,word,{u64*6})", i32, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32({i32*2},word,{u64*6})", i32, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32({i32*2},{i32*2},word,word,word)", i32, record_a767e504, record_a767e504, word, word, word)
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
#ifndef CUDALIB_record_101ec2d3
#define CUDALIB_record_101ec2d3
struct record_101ec2d3 { i32 m0; i32 m1; i32 m2; i32 m3; };
#endif
#ifndef CUDALIB_record_52b1b132
#define CUDALIB_record_52b1b132
struct record_52b1b132 { f32 m0; f32 m1; };
#endif
#endif
