// Runs the compiler.
#include <algorithm>
#include <utility>

#include <cudalib/nvrtc.hpp>

#include "compute/kernel/program.hpp"

namespace cudalib::compute::detail {
namespace {

Owned<nvrtcProgram> create(const Request& request, const Input& input) {
  std::vector<const char*> names;
  std::vector<const char*> texts;
  for (const auto& [name, text] : input.headers) {
    names.push_back(name.c_str());
    texts.push_back(text.c_str());
  }
  // Its name tells NVRTC where to look for `#include "file"`.
  const std::string name = to_text(request.working_dir / "kernel.cu");
  return nvrtc::create_program(input.source.c_str(), name.c_str(), static_cast<int>(names.size()),
                               texts.data(), names.data());
}

std::string advice_on(const std::string& log) {
  if (log.find("kernel launch could not") != log.npos)
    return " (a launch needs the option -rdc=true)";
  if (log.find("open source file") == log.npos || has_all_cuda_headers()) return {};
  return " (some of CUDA's headers are not installed: pip install \"cudalib[cu" +
         std::to_string(cuda_major()) + "]\" brings them)";
}

}  // namespace

NvrtcOutput run_nvrtc(const Request& request, const Input& input, const std::string& target,
                      const std::vector<std::string>& expressions) {
  const auto program = create(request, input);
  for (const std::string& expression : expressions) {
    nvrtc::add_name_expression(program, expression.c_str());
  }
  std::vector<std::string> options = request.options;
  if (input.all_for_device) options.emplace_back("--device-as-default-execution-space");
  options.push_back("--gpu-architecture=" + target);
  for (const auto* folders : {&request.include_dirs, &cuda_include_dirs()}) {
    for (const auto& folder : *folders) options.push_back("--include-path=" + to_text(folder));
  }
  std::vector<const char*> words(options.size());
  std::transform(options.begin(), options.end(), words.begin(),
                 [](const std::string& option) { return option.c_str(); });

  const nvrtcResult status =
      nvrtcCompileProgram(program, static_cast<int>(words.size()), words.data());
  NvrtcOutput output{};
  output.succeeded = status == NVRTC_SUCCESS;
  output.log = nvrtc::get_program_log(program);
  if (!output.succeeded) {
    if (output.log.empty()) output.log = nvrtcGetErrorString(status);
    return output;
  }
  output.cubin = nvrtc::get_cubin(program);
  output.ptx = nvrtc::get_ptx(program);
  for (const std::string& expression : expressions) {
    output.symbols.emplace_back(nvrtc::get_lowered_name(program, expression.c_str()));
  }
  return output;
}

NvrtcOutput run_as_nvcc(const Request& request, Input& input, const std::string& target,
                        const std::vector<std::string>& expressions) {
  const std::string source = "#line 1 \"kernel.cu\"\n" + input.source + '\n';
  const auto attempt = [&](const std::string& text) {
    input.source = text;
    return run_nvrtc(request, input, target, expressions);
  };
  const auto attempt_after = [&](const std::string& headers) {
    // Templates and most of CUDA's headers can't have C linkage. Kernels are found by name anyway.
    if (request.extern_c) {
      NvrtcOutput output = attempt(headers + "extern \"C\" {\n" + source + "\n}\n");
      if (output.succeeded) return output;
    }
    return attempt(headers + source);
  };
  // A source for NVRTC may declare for itself what one for nvcc takes as given.
  NvrtcOutput bare = attempt_after("");
  if (bare.succeeded) return bare;
  // nvcc also takes constexpr functions and the host's declarations, which <cuda.h> is full of.
  input.all_for_device =
      std::none_of(request.options.begin(), request.options.end(), [](const std::string& option) {
        return option == "-default-device" || option == "--device-as-default-execution-space";
      });
  NvrtcOutput full = attempt_after(implicit_headers());
  return full.succeeded || full.log.size() < bare.log.size() ? full : bare;
}

std::string arch_for(int capability) {
  int best = 0;
  for (const int arch : nvrtc::get_supported_archs()) {
    if (arch <= capability) best = std::max(best, arch);
  }
  if (best == 0) {
    throw Error("the GPU (sm_" + std::to_string(capability) + ") is too old for " +
                get_lib("nvrtc").path() + ": use an earlier CUDA major");
  }
  return std::to_string(best);
}

Program compile(const Request& request, Input input, const std::string& arch) {
  NvrtcOutput output = run_as_nvcc(request, input, "sm_" + arch, request.name_expressions);
  if (!output.succeeded) {
    throw CompileError("the source does not compile for sm_" + arch + advice_on(output.log),
                       output.log);
  }
  if (output.cubin.empty()) {
    throw CompileError("the options produce no cubin", "link-time optimisation needs nvJitLink");
  }
  if (calls_device_runtime(output.ptx)) output.cubin = link_device_runtime(output.cubin, arch);
  std::vector<Entry> entries = reflect(request, input, arch, output);
  return {std::move(output.cubin), std::move(output.ptx), std::move(output.log),
          std::move(entries)};
}

}  // namespace cudalib::compute::detail
