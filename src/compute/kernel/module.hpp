// A compiled source, and its copies in the contexts that have used it.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include <cudalib/compute/context.hpp>

#include <cudalib/owned.hpp>

#include "compute/kernel/program.hpp"

namespace cudalib::compute::detail {

class Module {
 public:
  explicit Module(Request request);
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;
  ~Module();

  const Program& program() const noexcept { return program_; }
  const std::string& target() const noexcept { return target_; }

  /// The symbol of the variable that the source calls `name`, where the two differ.
  std::optional<std::string> symbol_of(const std::string& name);

  // For these two, `context` must be current.
  CUmodule handle(const Context& context);
  /// The kernel of entry `index`, allowed `shared_bytes` of dynamic shared memory if it can be.
  CUfunction function(const Context& context, std::size_t index, unsigned shared_bytes);
  /// The same kernel in a second copy of the module, which belongs to no context.
  CUkernel library_kernel(std::size_t index);

 private:
  struct Function {
    CUfunction handle = nullptr;
    unsigned shared_bytes = 0;  // the most that it is known to allow
  };

  struct Loaded {
    Context context;
    CUmodule handle;
    std::vector<Function> functions;
  };

  Loaded& loaded_in(const Context& context);
  CUmodule load(const Context& context) const;

  Request request_;
  std::string arch_;
  std::string target_;
  Program program_;
  std::mutex mutex_;
  std::vector<Loaded> loaded_;
  Owned<CUlibrary> library_;
  std::optional<Context> library_context_;  // to unload it in
  std::mutex symbols_mutex_;  // apart, because a launch must not wait for the compiler
  std::map<std::string, std::optional<std::string>> symbols_;
};

}  // namespace cudalib::compute::detail
