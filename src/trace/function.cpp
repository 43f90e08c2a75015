#include "trace/function.hpp"

#include <charconv>
#include <memory>
#include <new>

namespace cudalib::trace {
namespace {

std::atomic<Function*> newest{nullptr};
std::atomic<std::size_t> described{0};

bool means_not_ready(std::string_view status) {
  return status == "CUDA_ERROR_NOT_READY" || status == "cudaErrorNotReady" ||
         status == "ncclInProgress";
}

}  // namespace

Function::Function(const detail::Symbol& symbol, std::string_view types, std::string_view role)
    : symbol_(symbol),
      number_(described++),
      has_status_(symbol.failure == detail::Failure::status ||
                  symbol.failure == detail::Failure::reason_output),
      has_text_(types.substr(0, types.find(' ')) == "str"),
      role_(read_gpu_role(role)),
      range_function_(find_range_function(symbol.name)),
      result_(take_word(types), symbol.set->enumerations) {
  while (!types.empty()) {
    const std::string_view parameter = take_word(types);
    const std::size_t colon = parameter.find(':');
    has_text_ |= parameter.substr(colon + 1) == "str";
    parameters_.emplace_back(parameter.substr(0, colon),
                             ValueType(parameter.substr(colon + 1), symbol.set->enumerations));
  }
  for (const Enumerator& status : result_.enumerators()) {
    if (means_not_ready(status.name)) answers_.push_back(static_cast<int>(status.value));
  }
  const char* const answers = symbol.set->need_of("*/answers");
  for (std::string_view rest = answers != nullptr ? answers : ""; !rest.empty();) {
    const std::string_view word = take_word(rest);
    std::from_chars(word.data(), word.data() + word.size(), answers_.emplace_back());
  }
}

Function* Function::describe(detail::Symbol& symbol) noexcept {
  try {
    std::string_view role = symbol.signature;
    const std::string_view types = take_word(role, ';');
    std::unique_ptr<Function> made(new Function(symbol, types, role));
    void* earlier = nullptr;
    if (!symbol.interceptor_data.compare_exchange_strong(earlier, made.get())) {
      return static_cast<Function*>(earlier);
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

Call decode(const RawCall& raw) {
  const Function& function = *raw.function;
  Call call;
  call.library = function.symbol_.set->library->name;
  call.function = function.name();
  call.arguments.reserve(function.parameter_count());
  for (const auto& [name, type] : function.parameters_) {
    call.arguments.push_back({name, type.read(raw.arguments[call.arguments.size()])});
  }
  call.result = function.result_.read(raw.result);
  call.status = function.status(&raw.result);
  call.failed = function.is_failure(call.status);
  call.thread = raw.thread;
  call.start = raw.start;
  call.duration = raw.duration;
  call.id = raw.id;
  return call;
}

}  // namespace cudalib::trace
