#pragma once
#include <stddef.h>
#ifndef __cplusplus
#define complex _Complex
#endif
