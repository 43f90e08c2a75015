// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32(word,word)", i32, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,{u64*6})", i32, word, word, word, word, word, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word)", i32, word, word, word, word, record_a767e504, word)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,{u64*6})", i32, word, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},word)", i32, word, word, record_a767e504, word)
CUDALIB_THUNK("i32(word,word,{i32*2},word,{u64*6})", i32, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*4},word,word,{i32*2},{i32*4},word)", i32, word, word, record_a767e504, record_101ec2d3, word, word, record_a767e504, record_101ec2d3, word)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*4},word,word,{i32*2},{i32*4},word,{u64*6})", i32, word, word, record_a767e504, record_101ec2d3, word, word, record_a767e504, record_101ec2d3, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{u64*6})", i32, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,{i32*2},word,{i32*4},word,word,word,word,word,word,{i32*2},word)", i32, word, record_a767e504, word, record_101ec2d3, word, word, word, word, word, word, record_a767e504, word)
CUDALIB_THUNK("i32(word,{i32*2},word,{i32*4},word,word,word,word,word,word,{i32*2},word,{u64*6})", i32, word, record_a767e504, word, record_101ec2d3, word, word, word, word, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,{i32*2},word,{i32*4},word,word,word,{i32*4},word,word)", i32, word, record_a767e504, word, record_101ec2d3, word, word, word, record_101ec2d3, word, word)
CUDALIB_THUNK("i32(word,{i32*2},word,{i32*4},word,word,word,{i32*4},word,word,{u64*6})", i32, word, record_a767e504, word, record_101ec2d3, word, word, word, record_101ec2d3, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,{i32*2},word,{i32*4},word,word,{i32*4},f64,f64,f64,f64,word)", i32, word, record_a767e504, word, record_101ec2d3, word, word, record_101ec2d3, f64, f64, f64, f64, word)
CUDALIB_THUNK("i32(word,{i32*2},word,{i32*4},word,word,{i32*4},f64,f64,f64,f64,word,{u64*6})", i32, word, record_a767e504, word, record_101ec2d3, word, word, record_101ec2d3, f64, f64, f64, f64, word, record_354609e5)
CUDALIB_THUNK("i32(word,{i32*2},word,{i32*4},word,word,{i32*4},f64,f64,f64,word)", i32, word, record_a767e504, word, record_101ec2d3, word, word, record_101ec2d3, f64, f64, f64, word)
CUDALIB_THUNK("i32(word,{i32*2},word,{i32*4},word,word,{i32*4},f64,f64,f64,word,{u64*6})", i32, word, record_a767e504, word, record_101ec2d3, word, word, record_101ec2d3, f64, f64, f64, word, record_354609e5)
CUDALIB_THUNK("i32(word,{i32*2},word,{i32*4},word,word,{i32*4},f64,f64,word,word)", i32, word, record_a767e504, word, record_101ec2d3, word, word, record_101ec2d3, f64, f64, word, word)
CUDALIB_THUNK("i32(word,{i32*2},word,{i32*4},word,word,{i32*4},f64,f64,word,word,{u64*6})", i32, word, record_a767e504, word, record_101ec2d3, word, word, record_101ec2d3, f64, f64, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,{i32*2},word,{i32*4},word,word,{i32*4},word,word)", i32, word, record_a767e504, word, record_101ec2d3, word, word, record_101ec2d3, word, word)
CUDALIB_THUNK("i32(word,{i32*2},word,{i32*4},word,word,{i32*4},word,word,{u64*6})", i32, word, record_a767e504, word, record_101ec2d3, word, word, record_101ec2d3, word, word, record_354609e5)
CUDALIB_THUNK("i32({i32*2},word,word,word)", i32, record_a767e504, word, word, word)
CUDALIB_THUNK("i32({i32*2},word,word,word,{u64*6})", i32, record_a767e504, word, word, word, record_354609e5)
CUDALIB_THUNK("i32({i32*2},{i32*2},word,word)", i32, record_a767e504, record_a767e504, word, word)
CUDALIB_THUNK("i32({i32*2},{i32*4},{i32*2},{i32*4},word,word,word)", i32, record_a767e504, record_101ec2d3, record_a767e504, record_101ec2d3, word, word, word)
CUDALIB_THUNK("i32({i32*2},{i32*4},{i32*2},{i32*4},word,word,word,{u64*6})", i32, record_a767e504, record_101ec2d3, record_a767e504, record_101ec2d3, word, word, word, record_354609e5)
CUDALIB_THUNK("i32({i32*2},{i32*4},{i32*4},word,word,word)", i32, record_a767e504, record_101ec2d3, record_101ec2d3, word, word, word)
CUDALIB_THUNK("i32({i32*2},{i32*4},{i32*4},word,word,word,{u64*6})", i32, record_a767e504, record_101ec2d3, record_101ec2d3, word, word, word, record_354609e5)
CUDALIB_THUNK("i32({i32*4},word,f64,f64,f64)", i32, record_101ec2d3, word, f64, f64, f64)
CUDALIB_THUNK("i32({i32*4},word,f64,f64,f64,f64,word)", i32, record_101ec2d3, word, f64, f64, f64, f64, word)
CUDALIB_THUNK("i32({i32*4},word,word)", i32, record_101ec2d3, word, word)
CUDALIB_THUNK("i32({i32*4},{i32*4},word)", i32, record_101ec2d3, record_101ec2d3, word)
#else
#ifndef CUDALIB_record_101ec2d3
#define CUDALIB_record_101ec2d3
struct record_101ec2d3 { i32 m0; i32 m1; i32 m2; i32 m3; };
#endif
#ifndef CUDALIB_record_a767e504
#define CUDALIB_record_a767e504
struct record_a767e504 { i32 m0; i32 m1; };
#endif
#ifndef CUDALIB_record_354609e5
#define CUDALIB_record_354609e5
struct record_354609e5 { u64 m0[6]; };
#endif
#endif
