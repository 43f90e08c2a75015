/* A generated header turns each use of a library's exported constant into a call of this. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/* Where the library or the variable is missing, it points to null, and last_error() says why. */
const void* cudalib_variable(const char* library, const char* name);

#ifdef __cplusplus
}
#endif
