// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32(f32,word,word,{i32*2},word,word,{u64*6})", i32, f32, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(f32,word,word,{i32*2},{u64*6})", i32, f32, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(i16,word,word,{i32*2},word,word,{u64*6})", i32, i16, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(i16,word,word,{i32*2},{u64*6})", i32, i16, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(i8,word,word,{i32*2},{u64*6})", i32, i8, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(u16,word,word,{i32*2},word,word,{u64*6})", i32, u16, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(u16,word,word,{i32*2},{u64*6})", i32, u16, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(u8,word,word,{i32*2},word,word,{u64*6})", i32, u8, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(u8,word,word,{i32*2},{u64*6})", i32, u8, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},f32,f32,{u64*6})", i32, word, word, word, word, record_a767e504, f32, f32, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,f32,{u64*6})", i32, word, word, word, word, record_a767e504, word, f32, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,i16,{u64*6})", i32, word, word, word, word, record_a767e504, word, i16, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,u16,{u64*6})", i32, word, word, word, word, record_a767e504, word, u16, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,u8,{u64*6})", i32, word, word, word, word, record_a767e504, word, u8, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,{u64*6})", i32, word, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},{u64*6})", i32, word, word, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,{i32*2},word,word,{u64*6})", i32, word, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,{i32*2},{u64*6})", i32, word, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,{i32*2},word,word,f32,{u64*6})", i32, word, word, record_a767e504, word, word, record_a767e504, word, word, f32, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,{i32*2},word,word,i16,{u64*6})", i32, word, word, record_a767e504, word, word, record_a767e504, word, word, i16, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,{i32*2},word,word,u16,{u64*6})", i32, word, word, record_a767e504, word, word, record_a767e504, word, word, u16, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,{i32*2},word,word,u8,{u64*6})", i32, word, word, record_a767e504, word, word, record_a767e504, word, word, u8, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,{i32*2},word,word,word,{u64*6})", i32, word, word, record_a767e504, word, word, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,word,{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, word, word, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word,{u64*6})", i32, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32({f32*2},word,word,{i32*2},{u64*6})", i32, record_52b1b132, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32({i16*2},word,word,{i32*2},{u64*6})", i32, record_95d56dcc, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32({i32*2},word,word,{i32*2},{u64*6})", i32, record_a767e504, word, word, record_a767e504, record_354609e5)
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
#ifndef CUDALIB_record_95d56dcc
#define CUDALIB_record_95d56dcc
struct record_95d56dcc { i16 m0; i16 m1; };
#endif
#ifndef CUDALIB_record_52b1b132
#define CUDALIB_record_52b1b132
struct record_52b1b132 { f32 m0; f32 m1; };
#endif
#endif
