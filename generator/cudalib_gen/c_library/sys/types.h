#pragma once
#include <stdint.h>
typedef intptr_t ssize_t;
typedef int64_t time_t;
typedef long off_t, clock_t;
typedef int pid_t;
typedef unsigned int uid_t, gid_t, id_t, mode_t, useconds_t;
typedef int64_t off64_t, loff_t, blkcnt_t, suseconds_t;
typedef uint64_t dev_t, ino_t;
/* Only the names matter: what depends on these layouts is skipped. */
typedef struct { int unknown; } pthread_t, pthread_mutex_t, pthread_cond_t;
struct timespec { int unknown; };
struct timeval { int unknown; };
struct tm { int unknown; };
