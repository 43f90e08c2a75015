// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvvm.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvvm {
CUDALIB_TYPE(nvvmProgram)
CUDALIB_TYPE(nvvmResult)
#define CUDALIB_ba3e4112(N_, C_) CUDALIB_PASS(N_, C_, "nvvm", (nvvmProgram prog, const char *buffer, size_t size, const char *name), prog,buffer,size,name)
#define CUDALIB_e4b35741(N_, C_) CUDALIB_PASS(N_, C_, "nvvm", (nvvmProgram prog, int numOptions, const char *const *options), prog,numOptions,const_cast<const char **>(options))
#define CUDALIB_63aa6df0(N_, C_) template <int... L_> size_t N_(nvvmProgram prog) { size_t bufferSizeRet{}; detail::checked(C_(prog, &bufferSizeRet, L_...), "nvvm", #C_); return bufferSizeRet; }
CUDALIB_ba3e4112(add_module_to_program,nvvmAddModuleToProgram)
CUDALIB_ba3e4112(lazy_add_module_to_program,nvvmLazyAddModuleToProgram)
CUDALIB_e4b35741(compile_program,nvvmCompileProgram)
CUDALIB_e4b35741(verify_program,nvvmVerifyProgram)
template <int... L_> Owned<nvvmProgram> create_program() { nvvmProgram prog{}; detail::checked(nvvmCreateProgram(&prog, L_...), "nvvm", "nvvmCreateProgram"); return Owned<nvvmProgram>(prog, [](auto handle) { nvvmDestroyProgram(&handle); }); }
CUDALIB_PASS(destroy_program, nvvmDestroyProgram, "nvvm", (detail::Ending<nvvmProgram> prog), &prog.raw)
template <int... L_> std::string get_compiled_result(nvvmProgram prog) { std::string buffer; size_t buffer_size{}; detail::checked(nvvmGetCompiledResultSize(prog, &buffer_size, L_...), "nvvm", "nvvmGetCompiledResultSize"); buffer.resize(detail::room(buffer_size)); detail::checked(nvvmGetCompiledResult(prog, buffer.data(), L_...), "nvvm", "nvvmGetCompiledResult"); return buffer; }
CUDALIB_63aa6df0(get_compiled_result_size,nvvmGetCompiledResultSize)
CUDALIB_63aa6df0(get_program_log_size,nvvmGetProgramLogSize)
template <int... L_> const char * get_error_string(nvvmResult result) { auto returned = nvvmGetErrorString(result, L_...); return returned; }
template <int... L_> std::string get_program_log(nvvmProgram prog) { std::string buffer; size_t buffer_size{}; detail::checked(nvvmGetProgramLogSize(prog, &buffer_size, L_...), "nvvm", "nvvmGetProgramLogSize"); buffer.resize(detail::room(buffer_size)); detail::checked(nvvmGetProgramLog(prog, buffer.data(), L_...), "nvvm", "nvvmGetProgramLog"); detail::cut_at_zero(buffer); return buffer; }
template <int... L_> auto ir_version() { int majorIR{}; int minorIR{}; int majorDbg{}; int minorDbg{}; detail::checked(nvvmIRVersion(&majorIR, &minorIR, &majorDbg, &minorDbg, L_...), "nvvm", "nvvmIRVersion"); struct Outputs { int majorIR; int minorIR; int majorDbg; int minorDbg; }; return Outputs{std::move(majorIR), std::move(minorIR), std::move(majorDbg), std::move(minorDbg)}; }
template <int... L_> auto version() { int major{}; int minor{}; detail::checked(nvvmVersion(&major, &minor, L_...), "nvvm", "nvvmVersion"); struct Outputs { int major; int minor; }; return Outputs{std::move(major), std::move(minor)}; }
}
