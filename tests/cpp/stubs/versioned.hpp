#pragma once

// What nvJitLink.h of one release calls a function: VERSIONED(nvJitLinkCreate, 13, 2).
#define PASTE_VERSION(name, major, minor) __##name##_##major##_##minor
#define VERSIONED(name, major, minor) PASTE_VERSION(name, major, minor)
