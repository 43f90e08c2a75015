#ifndef GADGET_H
#define GADGET_H
#include <gadget_types.h>
#include <stddef.h>

#define GADGET_CUDA 13000
#define GADGET_NAME "gadget"
#define GADGET_SLOTS (GADGET_WIDE << 3)
#define GADGET_DEFAULTS {sizeof(gadgetOptions), 7}
#ifdef GADGET_PER_THREAD
#define gadgetPoll gadgetPoll_pt
#endif

typedef enum { GADGET_OK, GADGET_ABSENT, GADGET_BUSY, GADGET_SLOW } gadgetStatus;
typedef enum gadgetType { GADGET_FLOAT, GADGET_DOUBLE } gadgetType;
typedef struct gadgetContext* gadgetHandle;
typedef struct gadgetQueue* gadgetStream;
typedef struct {
  size_t size;
  int level;
} gadgetOptions;

gadgetStatus gadgetGetVersion(int* version);
gadgetStatus gadgetGetErrorText(gadgetStatus status, const char** text);
gadgetStatus gadgetLastStatus(void);
gadgetStatus gadgetCreate(gadgetHandle* handle, const gadgetOptions* options);
gadgetStatus gadgetGetParent(gadgetHandle handle, gadgetHandle* parent);
gadgetStatus gadgetClose(gadgetHandle handle);
gadgetStatus gadgetPoll(gadgetHandle handle);
gadgetStatus gadgetSetStream(gadgetHandle handle, gadgetStream stream);
gadgetStatus gadgetGetStream(gadgetHandle handle, gadgetStream* stream);
gadgetStatus gadgetSetMode(gadgetHandle handle, int mode);
gadgetStatus gadgetGetMode(gadgetHandle handle, int which, int* mode, size_t* written);
gadgetStatus gadgetScale(gadgetHandle handle, const void* alpha, void* x, gadgetType type);
gadgetStatus gadgetDot(gadgetHandle handle, int* shape, void* scratch, int* total, void* answer);
gadgetStatus gadgetList(int* items, size_t* n);
gadgetStatus gadgetGetImageSize(gadgetHandle handle, size_t* size);
gadgetStatus gadgetGetImage(gadgetHandle handle, char* image);
gadgetStatus gadgetGetTable(const int** table, int* n);
gadgetStatus gadgetLaunch(char* label, void** values, void (*done)(void*), void* user, int from);
gadgetStatus gadgetCopyToGPU(gadgetAddress target, gadgetComplex value);
gadgetStatus __gadgetLink_13_2(int flags);
gadgetStatus gadgetInternalReset(void);
/* end */
#endif
