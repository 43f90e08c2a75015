#pragma once
#include <stddef.h>
typedef struct cudalib_file FILE;
