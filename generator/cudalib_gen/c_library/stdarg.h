#pragma once
typedef __builtin_va_list va_list, __gnuc_va_list;
#define __GNUC_VA_LIST 1
