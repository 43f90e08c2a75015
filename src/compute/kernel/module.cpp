#include "compute/kernel/module.hpp"

#include <algorithm>
#include <climits>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "streams/driver.hpp"

namespace cudalib::compute {
namespace detail {
namespace {

// Without a GPU the source is still checked, for one that every supported NVRTC knows.
constexpr int capability_without_gpu = 80;

int capability_of(int device) {
  return 10 * cu::device_get_attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device) +
         cu::device_get_attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
}

std::string first_arch(const Request& request) {
  if (!request.arch.empty()) return request.arch;
  get_lib("nvrtc");
  if (device_count() == 0) return arch_for(capability_without_gpu);
  CUdevice device = 0;
  return arch_for(capability_of(cuCtxGetDevice(&device) == CUDA_SUCCESS ? device : 0));
}

CUmodule load_program(const Program& program, const std::string& arch) {
  CUmodule handle = nullptr;
  CUresult status = cuModuleLoadData(&handle, program.cubin.data());
  // As with nvcc's output, the driver translates the PTX for a GPU of a later generation.
  if (status == CUDA_ERROR_NO_BINARY_FOR_GPU &&
      cuModuleLoadData(&handle, program.ptx.c_str()) == CUDA_SUCCESS) {
    status = CUDA_SUCCESS;
  }
  check(status, ("cuModuleLoadData of code for sm_" + arch).c_str());
  return handle;
}

/// The compiler's own, such as printf's formats, have a $ in their names.
bool has_variables(const std::string& ptx) {
  std::istringstream lines(ptx);
  for (std::string line; std::getline(lines, line);) {
    const std::string_view declared = std::string_view(line).substr(0, line.find('='));
    const auto has = [&](const char* word) { return declared.find(word) != declared.npos; };
    if (starts_with(line, ".") && (has(".global ") || has(".const ")) && !has("$")) return true;
  }
  return false;
}

void require_same_kernels(const Program& first, const Program& other, const std::string& arch) {
  for (const Entry& entry : first.entries) {
    const auto differs = [&](const Entry& e) {
      return e.name == entry.name && e.codes != entry.codes;
    };
    if (std::any_of(other.entries.begin(), other.entries.end(), differs)) {
      throw Error(entry.name + " has other parameters on sm_" + arch +
                  ": make a SourceModule for each kind of GPU");
    }
  }
}

}  // namespace

Module::Module(Request request)
    : request_(std::move(request)),
      arch_(first_arch(request_)),
      target_("sm_" + arch_),
      program_(build(request_, arch_)) {
  for (Entry& entry : program_.entries) {
    if (!entry.codes) continue;
    for (const std::uint64_t code : *entry.codes)
      entry.parameters.push_back(decode_parameter(code));
  }
}

Module::~Module() {
  for (const Loaded& loaded : loaded_)
    loaded.context.release([&] { cuModuleUnload(loaded.handle); });
  if (library_context_) destroy_in(*library_context_, library_);
}

CUmodule Module::load(const Context& context) const {
  const std::string arch =
      request_.arch.empty() ? arch_for(capability_of(context.device())) : arch_;
  if (arch == arch_) return load_program(program_, arch);
  const Program other = build(request_, arch);
  require_same_kernels(program_, other, arch);
  return load_program(other, arch);
}

Module::Loaded& Module::loaded_in(const Context& context) {
  for (Loaded& loaded : loaded_) {
    if (loaded.context == context) return loaded;
  }
  const auto gone = [](const Loaded& loaded) { return !loaded.context.alive(); };
  loaded_.erase(std::remove_if(loaded_.begin(), loaded_.end(), gone), loaded_.end());
  return loaded_.emplace_back(
      Loaded{context, load(context), std::vector<Function>(program_.entries.size())});
}

std::optional<std::string> Module::symbol_of(const std::string& name) {
  const std::lock_guard lock(symbols_mutex_);
  if (const auto known = symbols_.find(name); known != symbols_.end()) return known->second;
  return symbols_[name] = variable_symbol(request_, program_, arch_, name);
}

CUmodule Module::handle(const Context& context) {
  const std::lock_guard lock(mutex_);
  return loaded_in(context).handle;
}

CUfunction Module::function(const Context& context, std::size_t index, unsigned shared_bytes) {
  const std::lock_guard lock(mutex_);
  Loaded& loaded = loaded_in(context);
  Function& function = loaded.functions[index];
  if (function.handle == nullptr) {
    function.handle =
        cu::module_get_function(loaded.handle, program_.entries[index].symbol.c_str());
  }
  if (shared_bytes > function.shared_bytes && shared_bytes <= INT_MAX) {
    // Beyond 48 KiB a kernel has to opt in. If that fails, so does the launch, which explains.
    constexpr auto limit = CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
    const auto wanted = static_cast<int>(shared_bytes);
    int allowed = cu::func_get_attribute(limit, function.handle);
    if (allowed < wanted && cuFuncSetAttribute(function.handle, limit, wanted) == CUDA_SUCCESS) {
      allowed = wanted;
    }
    function.shared_bytes = static_cast<unsigned>(allowed);
  }
  return function.handle;
}

CUkernel Module::library_kernel(std::size_t index) {
  const std::lock_guard lock(mutex_);
  if (!library_) {
    if (has_variables(program_.ptx)) {
      throw Error(program_.entries[index].name +
                  ": the runtime's graph nodes need a second copy of the module, which wouldn't "
                  "share its variables. Use the driver's CUDA_KERNEL_NODE_PARAMS.");
    }
    const Context context = Context::activate();
    library_ =
        cu::library_load_data(program_.cubin.data(), nullptr, nullptr, 0, nullptr, nullptr, 0);
    library_context_ = context;
  }
  return cu::library_get_kernel(library_, program_.entries[index].symbol.c_str());
}

}  // namespace detail

SourceModule::SourceModule(const std::string& source, const CompileOptions& options)
    : module_(std::make_shared<detail::Module>(detail::Request(source, options))) {}

std::vector<std::string> SourceModule::kernel_names() const {
  std::vector<std::string> names;
  for (const detail::Entry& entry : module_->program().entries) {
    if (entry.codes) names.push_back(entry.name);
  }
  return names;
}

Kernel SourceModule::kernel(const std::string& name) const {
  const std::vector<detail::Entry>& entries = module_->program().entries;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (entries[index].name != name) continue;
    if (entries[index].codes) return {module_, index};
    throw std::out_of_range("'" + name +
                            "' is overloaded or a template: list the one to launch in "
                            "name_expressions, as in 'scale<float>' or '(void (*)(float*))scale'");
  }
  std::string known;
  for (const std::string& other : kernel_names()) known += (known.empty() ? "" : ", ") + other;
  throw std::out_of_range("the module has no kernel '" + name + "'; it has " +
                          (known.empty() ? "none" : known));
}

std::optional<Global> SourceModule::global(const std::string& name) const {
  CUmodule module = handle();
  CUdeviceptr address = 0;
  std::size_t bytes = 0;
  CUresult status = cuModuleGetGlobal(&address, &bytes, module, name.c_str());
  if (status == CUDA_ERROR_NOT_FOUND) {
    if (const std::optional<std::string> symbol = module_->symbol_of(name)) {
      status = cuModuleGetGlobal(&address, &bytes, module, symbol->c_str());
    }
  }
  // The second is the driver's answer for a kernel's name.
  if (status == CUDA_ERROR_NOT_FOUND || status == CUDA_ERROR_INVALID_VALUE) return std::nullopt;
  check(status, "cuModuleGetGlobal");
  return Global{reinterpret_cast<void*>(address), bytes};
}

// The context stays current, for the driver's calls that the result is meant for.
CUmodule SourceModule::handle() const { return module_->handle(Context::activate()); }

const std::string& SourceModule::arch() const noexcept { return module_->target(); }
const std::string& SourceModule::cubin() const noexcept { return module_->program().cubin; }
const std::string& SourceModule::ptx() const noexcept { return module_->program().ptx; }
const std::string& SourceModule::log() const noexcept { return module_->program().log; }
bool SourceModule::from_cache() const noexcept { return module_->program().from_cache; }

}  // namespace cudalib::compute
