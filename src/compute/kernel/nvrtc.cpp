// Runs the compiler.
#include <algorithm>
#include <memory>
#include <utility>

#include <cudalib/nvrtc.h>

#include "compute/kernel/program.hpp"

namespace cudalib::compute::detail {
namespace {

struct DestroyProgram {
  void operator()(nvrtcProgram program) const { nvrtcDestroyProgram(&program); }
};
using NvrtcProgram = std::unique_ptr<std::remove_pointer_t<nvrtcProgram>, DestroyProgram>;

NvrtcProgram create(const Request& request, const std::string& source) {
  std::vector<const char*> names;
  std::vector<const char*> texts;
  for (const Header& header : c_headers(request)) {
    names.push_back(header.name);
    texts.push_back(header.text);
  }
  nvrtcProgram program = nullptr;
  // Its name tells NVRTC where to look for `#include "file"`.
  const std::string name = to_text(request.working_dir / "kernel.cu");
  check(nvrtcCreateProgram(&program, source.c_str(), name.c_str(), static_cast<int>(names.size()),
                           texts.data(), names.data()),
        "nvrtcCreateProgram");
  return NvrtcProgram(program);
}

template <class GetSize, class Get>
std::string fetch(const NvrtcProgram& program, GetSize get_size, Get get) {
  std::size_t size = 0;
  check(get_size(program.get(), &size));
  std::string content(size, '\0');
  if (size != 0) check(get(program.get(), content.data()));
  return content;
}

std::string up_to_nul(std::string text) {
  text.resize(std::min(text.size(), text.find('\0')));
  return text;
}

}  // namespace

NvrtcOutput run_nvrtc(const Request& request, const std::string& source, const std::string& target,
                      const std::vector<std::string>& expressions) {
  const NvrtcProgram program = create(request, source);
  for (const std::string& expression : expressions) {
    check(nvrtcAddNameExpression(program.get(), expression.c_str()), "nvrtcAddNameExpression");
  }
  std::vector<std::string> options = request.options;
  options.push_back("--gpu-architecture=" + target);
  for (const auto* folders : {&request.include_dirs, &cuda_include_dirs()}) {
    for (const auto& folder : *folders) options.push_back("--include-path=" + to_text(folder));
  }
  std::vector<const char*> words(options.size());
  std::transform(options.begin(), options.end(), words.begin(),
                 [](const std::string& option) { return option.c_str(); });

  const nvrtcResult status =
      nvrtcCompileProgram(program.get(), static_cast<int>(words.size()), words.data());
  NvrtcOutput output{};
  output.succeeded = status == NVRTC_SUCCESS;
  output.log = up_to_nul(fetch(program, nvrtcGetProgramLogSize, nvrtcGetProgramLog));
  if (!output.succeeded) {
    if (output.log.empty()) output.log = nvrtcGetErrorString(status);
    return output;
  }
  output.cubin = fetch(program, nvrtcGetCUBINSize, nvrtcGetCUBIN);
  output.ptx = up_to_nul(fetch(program, nvrtcGetPTXSize, nvrtcGetPTX));
  for (const std::string& expression : expressions) {
    const char* symbol = nullptr;
    check(nvrtcGetLoweredName(program.get(), expression.c_str(), &symbol), "nvrtcGetLoweredName");
    output.symbols.emplace_back(symbol);
  }
  return output;
}

std::string arch_for(int capability) {
  int count = 0;
  check(nvrtcGetNumSupportedArchs(&count), "nvrtcGetNumSupportedArchs");
  std::vector<int> supported(static_cast<std::size_t>(count));
  check(nvrtcGetSupportedArchs(supported.data()), "nvrtcGetSupportedArchs");
  int best = 0;
  for (const int arch : supported) {
    if (arch <= capability) best = std::max(best, arch);
  }
  if (best == 0) {
    throw Error("the GPU (sm_" + std::to_string(capability) + ") is too old for " +
                get_lib("nvrtc").path() + ": use an earlier CUDA major");
  }
  return std::to_string(best);
}

Program compile(const Request& request, const std::string& arch) {
  std::string source;
  NvrtcOutput output{};
  const auto attempt = [&](const char* before, const char* after) {
    source = before + ("#line 1 \"kernel.cu\"\n" + request.source) + after;
    output = run_nvrtc(request, source, "sm_" + arch, request.name_expressions);
    return output.succeeded;
  };
  // Templates and most of CUDA's headers can't have C linkage. Kernels are found by name anyway.
  if (!(request.extern_c && attempt("extern \"C\" {\n", "\n\n}\n")) && !attempt("", "\n")) {
    throw CompileError("the source does not compile for sm_" + arch, output.log);
  }
  if (output.cubin.empty()) {
    throw CompileError("the options produce no cubin", "link-time optimisation needs nvJitLink");
  }
  std::vector<Entry> entries = reflect(request, source, arch, output);
  return {std::move(output.cubin), std::move(output.ptx), std::move(output.log),
          std::move(entries)};
}

}  // namespace cudalib::compute::detail
