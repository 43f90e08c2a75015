#pragma once
#include <stddef.h>
typedef __WINT_TYPE__ wint_t;
