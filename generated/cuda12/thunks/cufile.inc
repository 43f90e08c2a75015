// Written by cudalib-gen. Do not edit.
#ifdef CUDALIB_THUNK
CUDALIB_THUNK("i64(word,word,word,word,word)", i64, word, word, word, word, word)
CUDALIB_THUNK("long()", long)
CUDALIB_THUNK("void(word)", void, word)
CUDALIB_THUNK("{i32*2}()", record_a767e504)
CUDALIB_THUNK("{i32*2}(bool,word)", record_a767e504, bool, word)
CUDALIB_THUNK("{i32*2}(word)", record_a767e504, word)
CUDALIB_THUNK("{i32*2}(word,bool)", record_a767e504, word, bool)
CUDALIB_THUNK("{i32*2}(word,word)", record_a767e504, word, word)
CUDALIB_THUNK("{i32*2}(word,word,word)", record_a767e504, word, word, word)
CUDALIB_THUNK("{i32*2}(word,word,word,word)", record_a767e504, word, word, word, word)
CUDALIB_THUNK("{i32*2}(word,word,word,word,word)", record_a767e504, word, word, word, word, word)
CUDALIB_THUNK("{i32*2}(word,word,word,word,word,word,word)", record_a767e504, word, word, word, word, word, word, word)
#else
#ifndef CUDALIB_record_a767e504
#define CUDALIB_record_a767e504
struct record_a767e504 { i32 m0; i32 m1; };
#endif
#endif
