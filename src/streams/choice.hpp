// The stream of a call that has none of its own: the one that it is given, else that of an array
// which is being captured, else a default one.
#pragma once

#include <optional>

#include "streams/capture.hpp"
#include "streams/order.hpp"

namespace cudalib::streams {

class StreamChoice {
 public:
  explicit StreamChoice(std::optional<CUstream> given) : is_settled_(given.has_value()) {
    if (given && !join_if_captured(*given) && !is_default(*given)) side_stream_ = given;
  }

  /// Takes the stream of each of the call's arrays in turn.
  void consider(CUstream stream) { is_settled_ = is_settled_ || join_if_captured(stream); }

  /// Nothing for a default stream.
  std::optional<CUstream> side_stream() const { return side_stream_; }
  bool is_captured() const { return is_captured_; }

 private:
  bool join_if_captured(CUstream stream) {
    is_captured_ = !is_legacy(stream) && capture_of(stream) != Capture::none;
    if (is_captured_) side_stream_ = stream;
    return is_captured_;
  }

  bool is_settled_;
  bool is_captured_ = false;
  std::optional<CUstream> side_stream_;
};

}  // namespace cudalib::streams
