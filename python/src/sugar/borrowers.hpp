// The streams of those who have views of a Linear, with which every use of it is ordered.
#pragma once

#include <memory>
#include <vector>

#include "values/peer_streams.hpp"

namespace cudalib::python {

/// All of this needs the GIL.
class Borrowers {
 public:
  using Token = std::shared_ptr<const void>;

  /// The stream counts for as long as the token lives, which any thread may drop.
  Token add(PeerStream stream);

  /// For a protocol that never says when a view is gone: these count until its next export.
  void replace_latest(const std::vector<PeerStream>& streams);

  /// Makes the default stream of the context that has `address` wait for them, and returns them.
  std::vector<PeerStream> catch_up(const void* address);

 private:
  struct Entry {
    PeerStream stream;
    std::weak_ptr<const void> token;
  };

  std::vector<std::shared_ptr<Entry>> entries_;
  std::vector<Token> latest_;
};

}  // namespace cudalib::python
