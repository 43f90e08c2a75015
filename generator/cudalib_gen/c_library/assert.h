#pragma once
#include <stddef.h>
#ifndef __cplusplus
#define static_assert _Static_assert
#endif
