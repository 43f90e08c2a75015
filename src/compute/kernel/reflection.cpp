// Learns the kernels' parameter types from the compiler itself. A second compilation turns each
// type into a number and the numbers into template arguments, which then show in a mangled name.
#include <algorithm>
#include <charconv>

#include "compute/kernel/program.hpp"

namespace cudalib::compute::detail {
namespace {

// A code has, from the lowest bit: 4 bits of ValueType::Kind, 1 for a pointer, 1 for const, 4 of
// lanes, 22 of alignment and 32 of size. This is C++11, and its names avoid the user's macros.
constexpr const char* prelude = R"(
struct __half;
struct __nv_bfloat16;
#define CUDALIB_FLOAT8_(apply_, format_, number_) apply_(__nv_fp8_##format_, number_) \
  apply_(__nv_fp8x2_##format_, number_) apply_(__nv_fp8x4_##format_, number_)
#define CUDALIB_ALL_FLOAT8_(apply_) CUDALIB_FLOAT8_(apply_, e4m3, 11) \
  CUDALIB_FLOAT8_(apply_, e5m2, 12) CUDALIB_FLOAT8_(apply_, e8m0, 13)
#define CUDALIB_DECLARE_(type_, number_) struct type_;
CUDALIB_ALL_FLOAT8_(CUDALIB_DECLARE_)
namespace cudalib_ {
typedef unsigned long long code_;
template <class T_> __device__ T_& make_();
template <class T_, class U_> struct same_ { enum { v_ = 0 }; };
template <class T_> struct same_<T_, T_> { enum { v_ = 1 }; };

template <class T_, bool = __is_enum(T_)> struct kind_ { enum { v_ = 1 }; };
template <class T_> struct kind_<T_, true> : kind_<__underlying_type(T_)> {};
#define CUDALIB_KIND_(type_, number_) template <> struct kind_<type_> { enum { v_ = number_ }; };
#define CUDALIB_INTEGER_(type_) CUDALIB_KIND_(signed type_, 4) CUDALIB_KIND_(unsigned type_, 5)
CUDALIB_KIND_(bool, 2) CUDALIB_KIND_(char, 3)
CUDALIB_INTEGER_(char) CUDALIB_INTEGER_(short) CUDALIB_INTEGER_(int) CUDALIB_INTEGER_(long)
CUDALIB_INTEGER_(long long)
CUDALIB_KIND_(float, 6) CUDALIB_KIND_(double, 6) CUDALIB_KIND_(__half, 6)
CUDALIB_KIND_(__nv_bfloat16, 7) CUDALIB_ALL_FLOAT8_(CUDALIB_KIND_)

#define CUDALIB_MEMBER_(name_, member_) \
  template <class T_> __device__ decltype(make_<T_>().member_)* name_(int); \
  template <class T_> __device__ void* name_(...);
CUDALIB_MEMBER_(x_, x) CUDALIB_MEMBER_(y_, y) CUDALIB_MEMBER_(z_, z) CUDALIB_MEMBER_(w_, w)
CUDALIB_MEMBER_(imag_, imag())

template <class T_, class Lane_, int lanes_> struct vector_ {
  static const bool is_ = kind_<Lane_>::v_ > 1 && (lanes_ == 1 || kind_<Lane_>::v_ < 11) &&
      sizeof(T_) == lanes_ * sizeof(Lane_);
  static const code_ v_ = is_ ? kind_<Lane_>::v_ | lanes_ << 6 : 1 | 1 << 6;
};
template <class T_, class X_ = decltype(x_<T_>(0)), class I_ = decltype(imag_<T_>(0))>
struct shape_;
template <class T_> struct shape_<T_, void*, void*> : vector_<T_, T_, 1> {};
template <class T_, class I_> struct shape_<T_, void*, I_*> : vector_<T_, I_, 2> {};
template <class T_, class X_> struct lanes_ : vector_<T_, X_,
    1 + same_<X_*, decltype(y_<T_>(0))>::v_ + same_<X_*, decltype(z_<T_>(0))>::v_ +
    same_<X_*, decltype(w_<T_>(0))>::v_> {};
template <class T_, class X_, class I_> struct shape_<T_, X_*, I_*> : lanes_<T_, X_> {};

template <class T_, class = void> struct value_ { static const code_ v_ = 1 << 6 | 1 << 10; };
template <class T_> struct value_<T_, decltype(void(sizeof(T_)))> {
  static const code_ v_ = shape_<T_>::v_ | code_(alignof(T_)) << 10 | code_(sizeof(T_)) << 32;
};
template <> struct value_<void> : value_<struct incomplete_> {};

template <class T_> struct parameter_ : value_<T_> {};
template <class T_> struct parameter_<T_*> { static const code_ v_ = value_<T_>::v_ | 16; };
template <class T_> struct parameter_<const T_*> { static const code_ v_ = value_<T_>::v_ | 48; };
template <class T_> struct parameter_<volatile T_*> : parameter_<T_*> {};
template <class T_> struct parameter_<const volatile T_*> : parameter_<const T_*> {};
template <class T_> struct parameter_<T_* __restrict__> : parameter_<T_*> {};
template <class T_> struct parameter_<T_&> : parameter_<T_*> {};

template <code_...> struct codes_ {};
template <class... T_> __device__ codes_<parameter_<T_>::v_...> describe_(void (*)(T_...));
template <class> __global__ void probe_() {}
}
)";

/// "physics::step" from "_ZN7physics4stepEPf". Template arguments are left out.
std::string name_in_source(std::string_view symbol) {
  if (!starts_with(symbol, "_Z")) return std::string(symbol);
  std::string_view rest = symbol.substr(2);
  const bool nested = starts_with(rest, "N");
  rest.remove_prefix(nested ? 1 : 0);
  std::string name;
  do {
    rest.remove_prefix(starts_with(rest, "L") ? 1 : 0);
    std::size_t length = 0;
    const auto [start, fault] = std::from_chars(rest.data(), rest.data() + rest.size(), length);
    if (fault != std::errc{}) break;
    rest.remove_prefix(static_cast<std::size_t>(start - rest.data()));
    const std::string_view part = rest.substr(0, length);
    rest.remove_prefix(part.size());
    if (!starts_with(part, "_GLOBAL__N") && !starts_with(part, "_INTERNAL_")) {
      name.append(name.empty() ? "" : "::").append(part);
    }
  } while (nested);
  return name.empty() ? std::string(symbol) : name;
}

std::vector<std::string> kernel_symbols(std::string_view ptx) {
  constexpr std::string_view keyword = ".entry ";
  std::vector<std::string> symbols;
  for (auto at = ptx.find(keyword); at != ptx.npos; at = ptx.find(keyword, at + 1)) {
    const std::size_t start = at + keyword.size();
    std::string symbol(ptx.substr(start, ptx.find_first_of("( \n", start) - start));
    // A kernel may be declared before it is defined.
    if (std::find(symbols.begin(), symbols.end(), symbol) == symbols.end()) {
      symbols.push_back(std::move(symbol));
    }
  }
  return symbols;
}

/// An unsigned long long template argument is mangled as "Ly", its digits and "E".
std::vector<std::uint64_t> codes_in(const std::string& symbol) {
  std::vector<std::uint64_t> codes;
  for (auto at = symbol.find("Ly"); at != symbol.npos; at = symbol.find("Ly", at + 1)) {
    std::from_chars(symbol.data() + at + 2, symbol.data() + symbol.size(), codes.emplace_back());
  }
  return codes;
}

/// One name that doesn't tell its kernel fails the whole compilation, so halve until it is alone.
void describe(const Request& request, const Input& input, const std::string& target, Entry* entries,
              std::size_t count) {
  std::vector<std::string> probes;
  probes.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    probes.push_back("cudalib_::probe_<decltype(cudalib_::describe_(" + entries[index].name +
                     "))>");
  }
  const NvrtcOutput output = run_nvrtc(request, input, target, probes);
  if (output.succeeded) {
    for (std::size_t index = 0; index < count; ++index) {
      entries[index].codes = codes_in(output.symbols[index]);
    }
  } else if (count > 1) {
    describe(request, input, target, entries, count / 2);
    describe(request, input, target, entries + count / 2, count - count / 2);
  }
}

/// With C linkage a symbol has no trace of its namespace. But the compiler gives the full name when
/// it refuses another declaration of that symbol.
void describe_in_namespace(const Request& request, const Input& input, const std::string& target,
                           Entry& entry) {
  Input clashing = input;
  clashing.source += "extern \"C\" __device__ int " + entry.symbol + ";\n";
  const std::string log = run_nvrtc(request, clashing, target, {}).log;
  const std::size_t last = log.find("::" + entry.symbol + '"');
  if (last == log.npos) return;
  const std::size_t first = log.rfind('"', last) + 1;
  entry.name = log.substr(first, last - first) + "::" + entry.symbol;
  constexpr std::string_view unnamed = "<unnamed>::";
  for (auto at = entry.name.find(unnamed); at != log.npos; at = entry.name.find(unnamed)) {
    entry.name.erase(at, unnamed.size());
  }
  describe(request, input, target, &entry, 1);
}

}  // namespace

std::vector<Entry> reflect(const Request& request, const Input& input, const std::string& arch,
                           const NvrtcOutput& compiled) {
  std::vector<Entry> entries;
  for (const std::string& symbol : kernel_symbols(compiled.ptx)) {
    const std::size_t unnamed = entries.size();
    for (std::size_t index = 0; index < compiled.symbols.size(); ++index) {
      if (compiled.symbols[index] != symbol) continue;
      entries.push_back({request.name_expressions[index], symbol, {}, {}});
    }
    if (entries.size() == unnamed) entries.push_back({name_in_source(symbol), symbol, {}, {}});
  }
  if (entries.empty()) return entries;
  Request lenient = request;  // the prelude must not trip over the user's -Werror
  lenient.options.emplace_back("--disable-warnings");
  Input probing = input;
  probing.source.insert(0, prelude);
  const std::string target = "compute_" + arch;
  describe(lenient, probing, target, entries.data(), entries.size());
  for (Entry& entry : entries) {
    if (entry.lacks_namespace()) describe_in_namespace(lenient, probing, target, entry);
  }
  return entries;
}

std::optional<std::string> variable_symbol(const Request& request, const Program& program,
                                           const std::string& arch, const std::string& name) {
  const std::string_view ptx = program.ptx;
  const std::string ending = name.substr(name.rfind(':') + 1) + 'E';  // no template, no function
  for (auto at = ptx.find(" _ZN"); at != ptx.npos; at = ptx.find(" _ZN", at + 1)) {
    const std::string_view symbol =
        ptx.substr(at + 1, ptx.find_first_of("[(;, \n", at + 1) - at - 1);
    if (ends_with(symbol, ending) && name_in_source(symbol) == name) return std::string(symbol);
  }
  // Only the compiler knows a template's instance, or the namespace of a symbol with C linkage.
  if (name.find_first_of(":<") == name.npos) return std::nullopt;
  Input input = gather_input(request);
  std::vector<std::string> expressions = request.name_expressions;
  expressions.push_back('&' + name);
  const NvrtcOutput output = run_as_nvcc(request, input, "compute_" + arch, expressions);
  return output.succeeded ? std::optional(output.symbols.back()) : std::nullopt;
}

Parameter decode_parameter(std::uint64_t code) {
  const auto bits = [code](unsigned first, unsigned count) {
    return static_cast<std::uint32_t>((code >> first) & ((std::uint64_t{1} << count) - 1));
  };
  ValueType type{static_cast<ValueType::Kind>(bits(0, 4)), bits(32, 32), bits(6, 4)};
  if (type.kind >= ValueType::Kind::e4m3) {
    type.float8 = std::exchange(type.kind, ValueType::Kind::record);
  }
  return {type, bits(10, 22), bits(4, 1) != 0, bits(5, 1) != 0};
}

}  // namespace cudalib::compute::detail
