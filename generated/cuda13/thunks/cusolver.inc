// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i32(word)", i32, word)
CUDALIB_THUNK("i32(word,f64)", i32, word, f64)
CUDALIB_THUNK("i32(word,f64,f64)", i32, word, f64, f64)
CUDALIB_THUNK("i32(word,i8,i8,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, i8, i8, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word)", i32, word, word)
CUDALIB_THUNK("i32(word,word,i8,i8,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, i8, i8, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,i8,i8,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, i8, i8, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,i8,i8,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, i8, i8, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word)", i32, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word)", i32, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word)", i32, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word)", i32, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,f32,f32,word,word,word,word,word)", i32, word, word, word, word, word, word, word, f32, f32, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,f32,f32,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, f32, f32, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,f32,word,word,f32,word,word)", i32, word, word, word, word, word, word, word, f32, word, word, f32, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,f64,f64,word,word,word,word,word)", i32, word, word, word, word, word, word, word, f64, f64, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,f64,f64,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, f64, f64, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,f64,word,word,f64,word,word)", i32, word, word, word, word, word, word, word, f64, word, word, f64, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,f32,word,word,word)", i32, word, word, word, word, word, word, word, word, f32, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,f64,word,word,word)", i32, word, word, word, word, word, word, word, word, f64, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,f32,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, f32, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,f64,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, f64, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,f32,f32,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, f32, f32, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,f32,f32,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, f32, f32, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,f64,f64,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, f64, f64, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,f64,f64,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, f64, f64, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word,word)", i32, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,{f32*2@8},word,word,f32,word,word)", i32, word, word, word, word, word, word, word, record_a34636b0, word, word, f32, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,{f32*2@8},{f32*2@8},word)", i32, word, word, word, word, word, word, word, record_a34636b0, record_a34636b0, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,{f64*2@16},word,word,f64,word,word)", i32, word, word, word, word, word, word, word, record_1c86b5e0, word, word, f64, word, word)
CUDALIB_THUNK("i32(word,word,word,word,word,word,word,{f64*2@16},{f64*2@16},word)", i32, word, word, word, word, word, word, word, record_1c86b5e0, record_1c86b5e0, word)
#else
#ifndef CUDALIB_record_a34636b0
#define CUDALIB_record_a34636b0
struct alignas(8) record_a34636b0 { f32 m0; f32 m1; };
#endif
#ifndef CUDALIB_record_1c86b5e0
#define CUDALIB_record_1c86b5e0
struct alignas(16) record_1c86b5e0 { f64 m0; f64 m1; };
#endif
#endif
