#include <algorithm>
#include <iterator>
#include <utility>

#include "compute/kernel/launch_config.hpp"
#include "compute/kernel/module.hpp"
#include "streams/order.hpp"

namespace cudalib::compute {
namespace {

std::size_t words_for(const Parameter& parameter) {
  return (parameter.bytes() + sizeof(void*) - 1) / sizeof(void*);
}

/// With one GPU there is no need to ask where an array is.
ContextScope scope_for(const void* array) {
  static const bool several_devices = device_count() > 1;
  return several_devices && array != nullptr ? ContextScope(Context::of(array)) : ContextScope();
}

bool is_empty(Dim3 extent) { return extent.x == 0 || extent.y == 0 || extent.z == 0; }

}  // namespace

ArgumentPack::ArgumentPack(const Kernel& kernel, std::size_t count) {
  const std::vector<Parameter>& parameters = kernel.parameters();
  if (count != parameters.size()) {
    throw ArgumentError(kernel.signature() + " takes " + std::to_string(parameters.size()) +
                        (parameters.size() == 1 ? " argument, not " : " arguments, not ") +
                        std::to_string(count));
  }
  std::size_t words = count;
  for (const Parameter& parameter : parameters) words += words_for(parameter);
  if (words > std::size(local_)) {
    allocated_ = std::make_unique<void*[]>(words);
    slots_ = allocated_.get();
  }
  std::fill(slots_ + count, slots_ + words, nullptr);
  void** next = slots_ + count;
  for (std::size_t index = 0; index < count; ++index) {
    slots_[index] = next;
    next += words_for(parameters[index]);
  }
}

void ArgumentPack::add_array(const void* data, std::optional<CUstream> stream) {
  if (first_array_ == nullptr) first_array_ = data;
  if (!stream || stream == first_stream_) return;
  if (!first_stream_) {
    first_stream_ = stream;
  } else if (std::count(other_streams_.begin(), other_streams_.end(), *stream) == 0) {
    other_streams_.push_back(*stream);
  }
}

Kernel::Kernel(std::shared_ptr<detail::Module> module, std::size_t index)
    : module_(std::move(module)), index_(index), entry_(&module_->program().entries[index]) {}

const std::string& Kernel::name() const noexcept { return entry_->name; }

const std::vector<Parameter>& Kernel::parameters() const noexcept { return entry_->parameters; }

std::string Kernel::signature() const {
  std::string list;
  for (const Parameter& parameter : parameters()) {
    list += (list.empty() ? "" : ", ") + parameter.name();
  }
  return name() + "(" + list + ")";
}

std::string Kernel::describe_argument(std::size_t index) const {
  return signature() + ", argument " + std::to_string(index + 1) + ": ";
}

CUfunction Kernel::function() const { return module_->function(Context::activate(), index_, 0); }

CUkernel Kernel::library_kernel() const { return module_->library_kernel(index_); }

void Kernel::launch(const LaunchConfig& config, std::initializer_list<Argument> arguments) const {
  ArgumentPack pack(*this, arguments.size());
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const Argument& argument = arguments.begin()[index];
    detail::with_place([&] { return describe_argument(index); },
                       [&] { argument.store(parameters()[index], pack.slot(index)); });
    if (const ArrayRef* array = argument.array()) pack.add_array(array->data, array->stream);
  }
  launch(config, pack);
}

std::optional<Launched> Kernel::launch(const LaunchConfig& config,
                                       const ArgumentPack& arguments) const {
  if (is_empty(config.block)) {
    throw std::invalid_argument(name() + ": a block needs at least one thread");
  }
  if (is_empty(config.grid)) return std::nullopt;

  const ContextScope scope = scope_for(arguments.first_array_);
  CUfunction function = module_->function(scope.context(), index_, config.shared_bytes);
  CUstream stream = config.stream.value_or(arguments.first_stream_.value_or(nullptr));
  const auto for_each_owner = [&](auto order) {
    if (arguments.first_stream_ && *arguments.first_stream_ != stream) {
      order(*arguments.first_stream_);
    }
    for (CUstream owner : arguments.other_streams_) order(owner);
  };

  detail::with_place(
      [this] { return name() + ": "; },
      [&] {
        for_each_owner([stream](CUstream owner) { streams::start_after(stream, owner); });
        if (const CUresult status = detail::queue(function, config, stream, arguments.slots_)) {
          detail::explain_limits(status, config, function, scope.context());
          check(status, ("cuLaunchKernel of " + name()).c_str());
        }
      });
  // An owner's allocator may hand the memory out again as soon as the array is dropped.
  for_each_owner([stream](CUstream owner) { order_after(owner, stream); });
  return Launched{scope.context(), stream};
}

}  // namespace cudalib::compute
