// This program fills the interceptor's slot itself, and so is linked without the tracer.
#include <cudalib/cuda.h>
#include <cudalib/detail/symbol.hpp>

#include "stand_in.hpp"

namespace {
const char* intercepted = "";
}

void cudalib::detail::plug_in_interceptor() noexcept {
  set_interceptor([](Symbol& symbol, const Word* arguments, void* result) noexcept {
    intercepted = symbol.name;
    symbol.thunk(symbol.function, arguments, result);
  });
}

using OwnPlug = WithStandIn;

TEST_F(OwnPlug, SeesTheVeryFirstCall) {
  EXPECT_EQ(cuInit(0), CUDA_SUCCESS);
  EXPECT_STREQ(intercepted, "cuInit");
}
