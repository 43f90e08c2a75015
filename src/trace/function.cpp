#include "trace/function.hpp"

#include <memory>
#include <new>

namespace cudalib::trace {
namespace {

std::atomic<Function*> newest{nullptr};

bool means_not_ready(std::string_view status) {
  return status == "CUDA_ERROR_NOT_READY" || status == "cudaErrorNotReady" ||
         status == "ncclInProgress";
}

}  // namespace

Function::Function(const detail::Symbol& symbol, std::string_view types, std::string_view role)
    : symbol_(symbol),
      has_status_(symbol.failure == detail::Failure::status ||
                  symbol.failure == detail::Failure::reason_output),
      role_(read_gpu_role(role)),
      result_(take_word(types), symbol.set->enumerations) {
  while (!types.empty()) {
    const std::string_view parameter = take_word(types);
    const std::size_t colon = parameter.find(':');
    parameters_.emplace_back(parameter.substr(0, colon),
                             ValueType(parameter.substr(colon + 1), symbol.set->enumerations));
  }
  for (const Enumerator& status : result_.enumerators()) {
    if (means_not_ready(status.name)) not_ready_ = static_cast<int>(status.value);
  }
}

Function* Function::describe(detail::Symbol& symbol) noexcept {
  try {
    std::string_view role = symbol.signature;
    const std::string_view types = take_word(role, ';');
    std::unique_ptr<Function> made(new Function(symbol, types, role));
    void* rival = nullptr;
    if (!symbol.interceptor_data.compare_exchange_strong(rival, made.get())) {
      return static_cast<Function*>(rival);
    }
    made->next_ = newest.load();
    while (!newest.compare_exchange_weak(made->next_, made.get())) {
    }
    return made.release();
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

Function* Function::first() noexcept { return newest.load(); }

Call Function::record(const detail::Word* arguments, const void* result) const {
  Call call;
  call.library = symbol_.set->library->name;
  call.function = symbol_.name;
  call.arguments.reserve(parameters_.size());
  for (const auto& [name, type] : parameters_) {
    call.arguments.push_back({name, type.read(*arguments++)});
  }
  detail::Word returned = 0;
  std::memcpy(&returned, result, sizeof returned);
  call.result = result_.read(returned);
  call.status = status(result);
  call.failed = is_failure(call.status);
  return call;
}

}  // namespace cudalib::trace
