// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32(word,word,word,word,{i32*2})", i32, word, word, word, word, record_a767e504)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,{i32*2},{i32*2})", i32, word, word, word, word, record_a767e504, word, record_a767e504, record_a767e504)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},word,{i32*2},{i32*2},{u64*6})", i32, word, word, word, word, record_a767e504, word, record_a767e504, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,word,word,{i32*2},{u64*6})", i32, word, word, word, word, record_a767e504, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word)", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,{i32*2},{i32*2},word)", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, record_a767e504, record_a767e504, word)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,{i32*2},{i32*2},word,word)", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, record_a767e504, record_a767e504, word, word)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,{i32*2},{i32*2},word,word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, record_a767e504, record_a767e504, word, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,{i32*2},{i32*2},word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, record_a767e504, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32(word,word,{i32*2},{i32*2},word,word,{i32*2},word,{u64*6})", i32, word, word, record_a767e504, record_a767e504, word, word, record_a767e504, word, record_354609e5)
CUDALIB_THUNK("i32({i32*2},word)", i32, record_a767e504, word)
#else
#ifndef CUDALIB_record_a767e504
#define CUDALIB_record_a767e504
struct record_a767e504 { i32 m0; i32 m1; };
#endif
#ifndef CUDALIB_record_354609e5
#define CUDALIB_record_354609e5
struct record_354609e5 { u64 m0[6]; };
#endif
#endif
