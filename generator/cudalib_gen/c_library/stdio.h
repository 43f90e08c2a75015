#pragma once
#include <sys/types.h>
typedef struct cudalib_file FILE;
#define EOF (-1)
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
