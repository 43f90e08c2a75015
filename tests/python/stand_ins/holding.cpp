// A driver and an NCCL whose streams get on only when a test says so.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <thread>
#include <utility>
#include <vector>

using Word = std::uint64_t;
using HostFunction = void (*)(void*);

namespace {

enum Status : std::uint16_t { ok = 0, not_ready = 600 };
constexpr Word capturing_stream = 0xCA90;

struct Stream {
  Word recorded = 0;
  Word passed = 0;
};
struct Event {
  Word stream = 0;
  Word place = 0;
};
struct UserObject {
  HostFunction release;
  void* data;
};

std::map<Word, Stream> streams;
std::vector<UserObject> in_graph;

}  // namespace

extern "C" {

// What the tests read and set.
int live_events = 0;
int event_waits = 0;
int nccl_state = ok;
unsigned long long context_id = 1;

void finish_stream(Word stream) { streams[stream].passed = streams[stream].recorded; }

int cuInit(unsigned) { return ok; }
int cuDriverGetVersion(int* version) { return *version = 13000, ok; }
int cuCtxGetCurrent(Word* context) { return *context = 1, ok; }
int cuCtxGetId(Word, unsigned long long* id) { return *id = context_id, ok; }
int cuStreamGetCtx(Word, Word* context) { return *context = 1, ok; }
int cuPointerGetAttributes(unsigned, const int*, void** values, Word) {
  return *static_cast<Word*>(values[0]) = 1, *static_cast<unsigned*>(values[1]) = 2, ok;
}
int cuMemsetD8Async(Word, unsigned char, std::size_t, Word) { return ok; }
int cuMemcpyHtoD_v2(Word, const void*, std::size_t) { return ok; }
int cuMemcpyHtoDAsync_v2(Word, const void*, std::size_t, Word) { return ok; }
int cuStreamSynchronize(Word stream) { return finish_stream(stream), ok; }
int cuDevicePrimaryCtxReset_v2(int) { return ++context_id, ok; }

int cuEventCreate(Event** event, unsigned) { return *event = new Event, ++live_events, ok; }
int cuEventDestroy_v2(Event* event) { return delete event, --live_events, ok; }
int cuEventRecord(Event* event, Word stream) {
  return *event = {stream, ++streams[stream].recorded}, ok;
}
int cuEventQuery(Event* event) {
  return streams[event->stream].passed >= event->place ? ok : not_ready;
}
int cuEventSynchronize(Event* event) {
  Word& passed = streams[event->stream].passed;
  return passed = std::max(passed, event->place), ++event_waits, ok;
}
int cuStreamWaitEvent(Word, Event*, unsigned) { return ok; }

int cuStreamIsCapturing(Word stream, int* state) { return *state = stream == capturing_stream, ok; }
int cuStreamGetCaptureInfo_v2(Word, int*, Word*, Word* graph, void*, void*) {
  return *graph = 1, ok;
}
int cuUserObjectCreate(UserObject** object, void* data, HostFunction release, unsigned, unsigned) {
  return *object = new UserObject{release, data}, ok;
}
int cuGraphRetainUserObject(Word, UserObject* object, unsigned, unsigned) {
  return in_graph.push_back(*object), delete object, ok;
}
int cuGraphDestroy(Word) {
  std::thread([] {
    for (const UserObject& object : std::exchange(in_graph, {})) object.release(object.data);
  }).join();
  return ok;
}

int ncclGroupStart() { return ok; }
int ncclGroupEnd() { return nccl_state; }
int ncclSend(Word, std::size_t, int, int, Word, Word) { return nccl_state; }
int ncclCommGetAsyncError(Word, int* state) { return *state = nccl_state, ok; }
}
