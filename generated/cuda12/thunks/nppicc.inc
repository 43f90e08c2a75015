// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32(f32,f32,{i32*2},word,word)", i32, f32, f32, record_a767e504, word, word)
CUDALIB_THUNK("i32(f32,f32,{i32*2},word,word,{u64*6})", i32, f32, f32, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,u8,word,word,u8,word,word,{i32*2},word,word)", i32, word, word, u8, word, word, u8, word, word, record_a767e504, word, word)
CUDALIB_THUNK("i32(word,word,u8,word,word,u8,word,word,{i32*2},word,word,{u64*6})", i32, word, word, u8, word, word, u8, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{i32*2})", i32, word, word, word, word, word, word, record_a767e504)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{i32*2},u8)", i32, word, word, word, word, word, word, record_a767e504, u8)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{i32*2},u8,{u64*6})", i32, word, word, word, word, word, word, record_a767e504, u8, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{i32*2},word)", i32, word, word, word, word, word, word, record_a767e504, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{i32*2},word,{u64*6})", i32, word, word, word, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,word,{i32*2},{u64*6})", i32, word, word, word, word, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,word,{i32*2},word,word)", i32, word, word, word, word, word, record_a767e504, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2})", i32, word, word, word, word, record_a767e504)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},u8)", i32, word, word, word, word, record_a767e504, u8)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},u8,{u64*6})", i32, word, word, word, word, record_a767e504, u8, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word)", i32, word, word, word, word, record_a767e504, word)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,u16,{u64*6})", i32, word, word, word, word, record_a767e504, word, u16, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,u8,{u64*6})", i32, word, word, word, word, record_a767e504, word, u8, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,word)", i32, word, word, word, word, record_a767e504, word, word)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,word,word)", i32, word, word, word, word, record_a767e504, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,word,word,{u64*6})", i32, word, word, word, word, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,{u64*6})", i32, word, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},{u64*6})", i32, word, word, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,{i32*2})", i32, word, word, word, record_a767e504)
CUDALIB_THUNK("i32(word,word,word,{i32*2},{u64*6})", i32, word, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2})", i32, word, word, record_a767e504)
CUDALIB_THUNK("i32(word,word,{i32*2},word)", i32, word, word, record_a767e504, word)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word)", i32, word, word, record_a767e504, word, word)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,word)", i32, word, word, record_a767e504, word, word, word)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,word,{u64*6})", i32, word, word, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,{u64*6})", i32, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*4},word,word,word,word)", i32, word, word, record_a767e504, record_101ec2d3, word, word, word, word)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*4},word,word,word,word,u16)", i32, word, word, record_a767e504, record_101ec2d3, word, word, word, word, u16)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*4},word,word,word,word,u16,{u64*6})", i32, word, word, record_a767e504, record_101ec2d3, word, word, word, word, u16, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*4},word,word,word,word,u8)", i32, word, word, record_a767e504, record_101ec2d3, word, word, word, word, u8)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*4},word,word,word,word,u8,{u64*6})", i32, word, word, record_a767e504, record_101ec2d3, word, word, word, word, u8, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*4},word,word,word,word,word,{u64*6})", i32, word, word, record_a767e504, record_101ec2d3, word, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*4},word,word,word,word,{u64*6})", i32, word, word, record_a767e504, record_101ec2d3, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{u64*6})", i32, word, word, record_a767e504, record_354609e5)
#else
#ifndef CUDALIB_record_a767e504
#define CUDALIB_record_a767e504
struct record_a767e504 { i32 m0; i32 m1; };
#endif
#ifndef CUDALIB_record_354609e5
#define CUDALIB_record_354609e5
struct record_354609e5 { u64 m0[6]; };
#endif
#ifndef CUDALIB_record_101ec2d3
#define CUDALIB_record_101ec2d3
struct record_101ec2d3 { i32 m0; i32 m1; i32 m2; i32 m3; };
#endif
#endif
