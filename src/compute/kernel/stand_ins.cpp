// NVRTC has no standard library. These headers give what nvcc allows in device code: the C headers
// from NVRTC's own functions, so that they need nothing installed, and the C++ ones from CCCL.
#include <sstream>

#include "compute/kernel/program.hpp"

namespace cudalib::compute::detail {
namespace {

// CCCL's own is not a constant expression.
constexpr const char* stddef_h = R"(
#undef offsetof
#define offsetof(type, member) ((size_t)__INTADDR__(&((type*)0)->member))
)";

constexpr const char* stdlib_h = R"(
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
)";

constexpr const char* math_h = R"(
#define M_E 2.71828182845904523536
#define M_LOG2E 1.44269504088896340736
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 (M_PI / 2)
#define M_PI_4 (M_PI / 4)
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
#define INFINITY ((float)__INFINITY__)
#define NAN ((float)__NAN__)
#define HUGE_VALF ((float)__INFINITY__)
#define HUGE_VAL ((double)__INFINITY__)
)";

constexpr const char* float_h = R"(
#define FLT_RADIX 2
#define FLT_MANT_DIG 24
#define FLT_DIG 6
#define FLT_DECIMAL_DIG 9
#define FLT_MIN_EXP (-125)
#define FLT_MAX_EXP 128
#define FLT_MIN_10_EXP (-37)
#define FLT_MAX_10_EXP 38
#define FLT_EPSILON 1.1920928955078125e-7f
#define FLT_TRUE_MIN 1.401298464324817e-45f
#define FLT_MIN 1.1754943508222875e-38f
#define FLT_MAX 3.4028234663852886e38f
#define DBL_MANT_DIG 53
#define DBL_DIG 15
#define DBL_DECIMAL_DIG 17
#define DBL_MIN_EXP (-1021)
#define DBL_MAX_EXP 1024
#define DBL_MIN_10_EXP (-307)
#define DBL_MAX_10_EXP 308
#define DBL_EPSILON 2.220446049250313e-16
#define DBL_TRUE_MIN 4.9406564584124654e-324
#define DBL_MIN 2.2250738585072014e-308
#define DBL_MAX 1.7976931348623157e308
)";

constexpr const char* limits_h = R"(
#define CHAR_BIT 8
#define SCHAR_MIN (-128)
#define SCHAR_MAX 127
#define UCHAR_MAX 255
#define CHAR_MIN ('\xff' < 0 ? -128 : 0)
#define CHAR_MAX ('\xff' < 0 ? 127 : 255)
#define SHRT_MIN (-32768)
#define SHRT_MAX 32767
#define USHRT_MAX 65535
#define INT_MIN (-INT_MAX - 1)
#define INT_MAX 2147483647
#define UINT_MAX 4294967295u
#ifdef __LP64__
#define LONG_MAX 9223372036854775807l
#else
#define LONG_MAX 2147483647l
#endif
#define LONG_MIN (-LONG_MAX - 1)
#define ULONG_MAX (LONG_MAX * 2ul + 1)
#define LLONG_MIN (-LLONG_MAX - 1)
#define LLONG_MAX 9223372036854775807ll
#define ULLONG_MAX 18446744073709551615ull
)";

// The types must be those that CCCL declares too.
constexpr const char* stdint_h = R"(
#define CUDALIB_WIDTH_(name, type) typedef signed type name##_t; typedef unsigned type u##name##_t;
CUDALIB_WIDTH_(int8, char) CUDALIB_WIDTH_(int16, short)
CUDALIB_WIDTH_(int32, int) CUDALIB_WIDTH_(int64, long long)
CUDALIB_WIDTH_(int_least8, char) CUDALIB_WIDTH_(int_least16, short)
CUDALIB_WIDTH_(int_least32, int) CUDALIB_WIDTH_(int_least64, long long)
CUDALIB_WIDTH_(int_fast8, char) CUDALIB_WIDTH_(int_fast16, CUDALIB_FAST16_)
CUDALIB_WIDTH_(int_fast32, int) CUDALIB_WIDTH_(int_fast64, long long)
CUDALIB_WIDTH_(intptr, long long) CUDALIB_WIDTH_(intmax, long long)
#undef CUDALIB_WIDTH_
#define INT8_MIN (-128)
#define INT8_MAX 127
#define UINT8_MAX 255
#define INT16_MIN (-32768)
#define INT16_MAX 32767
#define UINT16_MAX 65535
#define INT32_MIN (-INT32_MAX - 1)
#define INT32_MAX 2147483647
#define UINT32_MAX 4294967295u
#define INT64_MIN (-INT64_MAX - 1)
#define INT64_MAX 9223372036854775807ll
#define UINT64_MAX 18446744073709551615ull
#define INTPTR_MIN INT64_MIN
#define INTPTR_MAX INT64_MAX
#define UINTPTR_MAX UINT64_MAX
#define INTMAX_MIN INT64_MIN
#define INTMAX_MAX INT64_MAX
#define UINTMAX_MAX UINT64_MAX
#define PTRDIFF_MIN INT64_MIN
#define PTRDIFF_MAX INT64_MAX
#ifdef __LP64__
#define SIZE_MAX 18446744073709551615ul
#else
#define SIZE_MAX UINT64_MAX
#endif
#define INT8_C(value) value
#define UINT8_C(value) value
#define INT16_C(value) value
#define UINT16_C(value) value
#define INT32_C(value) value
#define UINT32_C(value) value##u
#define INT64_C(value) value##ll
#define UINT64_C(value) value##ull
#define INTMAX_C(value) value##ll
#define UINTMAX_C(value) value##ull
)";

constexpr const char* integer_types =
    "int8_t int16_t int32_t int64_t int_least8_t int_least16_t int_least32_t int_least64_t "
    "int_fast8_t int_fast16_t int_fast32_t int_fast64_t intptr_t intmax_t";

constexpr const char* unary_maths =
    "acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 fabs floor lgamma "
    "log log10 log1p log2 logb nearbyint rint round sin sinh sqrt tan tanh tgamma trunc";
constexpr const char* binary_maths =
    "atan2 copysign fdim fmax fmin fmod hypot nextafter pow remainder";
constexpr const char* other_maths =
    "fma frexp ilogb ldexp llrint llround lrint lround modf nan remquo scalbln scalbn";

constexpr const char* algorithm = R"(
template <class T_> __device__ constexpr const T_& min(const T_& a_, const T_& b_) {
  return b_ < a_ ? b_ : a_;
}
template <class T_> __device__ constexpr const T_& max(const T_& a_, const T_& b_) {
  return a_ < b_ ? b_ : a_;
}
template <class T_> __device__ constexpr const T_& clamp(const T_& x_, const T_& a_, const T_& b_) {
  return x_ < a_ ? a_ : b_ < x_ ? b_ : x_;
}
)";

constexpr const char* value_traits =
    "alignment_of extent is_abstract is_arithmetic is_array is_assignable is_base_of is_class "
    "is_compound is_const is_constructible is_convertible is_copy_assignable is_copy_constructible "
    "is_default_constructible is_destructible is_empty is_enum is_floating_point is_function "
    "is_fundamental is_integral is_lvalue_reference is_member_pointer is_move_assignable "
    "is_move_constructible is_nothrow_constructible is_nothrow_move_assignable "
    "is_nothrow_move_constructible is_null_pointer is_object is_pod is_pointer is_polymorphic "
    "is_reference is_rvalue_reference is_same is_scalar is_signed is_standard_layout is_trivial "
    "is_trivially_constructible is_trivially_copyable is_trivially_default_constructible "
    "is_trivially_destructible is_union is_unsigned is_void is_volatile rank";
constexpr const char* value_traits_17 =
    "conjunction disjunction is_invocable is_invocable_r negation";
constexpr const char* type_traits =
    "add_const add_cv add_lvalue_reference add_pointer add_rvalue_reference add_volatile "
    "aligned_storage common_type conditional decay enable_if make_signed make_unsigned "
    "remove_all_extents remove_const remove_cv remove_extent remove_pointer remove_reference "
    "remove_volatile underlying_type";

constexpr const char* cub_parts =
    "block/block_adjacent_difference block/block_discontinuity block/block_exchange "
    "block/block_histogram block/block_load block/block_merge_sort block/block_radix_rank "
    "block/block_radix_sort block/block_reduce block/block_scan block/block_shuffle "
    "block/block_store thread/thread_load thread/thread_store warp/warp_exchange warp/warp_load "
    "warp/warp_merge_sort warp/warp_reduce warp/warp_scan warp/warp_store";

/// `pattern` once for each of the words, which takes the place of every '@'.
std::string for_each(const std::string& words, std::string_view pattern) {
  std::istringstream in(words);
  std::string text;
  for (std::string word; in >> word; text += '\n') {
    for (const char letter : pattern) text += letter == '@' ? word : std::string(1, letter);
  }
  return text;
}

/// `text` takes effect once, and leaves alone the macros that the source has defined itself.
std::string once(const std::string& name, const std::string& text) {
  std::istringstream in(text);
  std::string guarded = "#ifndef CUDALIB_" + name + "_\n#define CUDALIB_" + name + "_\n";
  for (std::string line; std::getline(in, line);) {
    constexpr std::string_view define = "#define ";
    if (starts_with(line, define)) {
      const std::size_t length = line.find_first_of(" (", define.size()) - define.size();
      line.insert(0, "#ifndef " + line.substr(define.size(), length) + '\n').append("\n#endif");
    }
    guarded.append(line).append("\n");
  }
  return guarded + "#endif\n";
}

/// The source may be inside `extern "C"`.
std::string cpp(const std::string& text) { return "extern \"C++\" {\n" + text + "}\n"; }
std::string in_std(const std::string& text) { return cpp("namespace std {\n" + text + "}\n"); }
std::string since(const std::string& year, const std::string& text) {
  return "#if __cplusplus >= " + year + "00L\n" + text + "#endif\n";
}
std::string from_c(const std::string& names) { return for_each(names, "using ::@;"); }
std::string from_cccl(const std::string& names) { return for_each(names, "using ::cuda::std::@;"); }

std::string sizes() {
  return from_c("size_t ptrdiff_t") + since("2011", "typedef decltype(nullptr) nullptr_t;\n");
}

std::string cmath() {
  const std::string all = std::string(unary_maths) + ' ' + binary_maths + ' ' + other_maths;
  // The templates take integers and mixed types, which count as double.
  return for_each(all, "using ::@; using ::@f;") + from_c("abs isfinite isinf isnan signbit") +
         since("2011", for_each(unary_maths,
                                "template <class T_> __device__ auto @(T_ x_) -> "
                                "decltype(double(x_ % 1)) { return ::@(double(x_)); }") +
                           for_each(binary_maths,
                                    "template <class T_, class U_> __device__ auto @(T_ x_, U_ y_) "
                                    "-> decltype(double(x_ + y_)) "
                                    "{ return ::@(double(x_), double(y_)); }"));
}

void add_c_headers(Headers& headers) {
  const std::string fast16 = std::filesystem::path::preferred_separator == '/' ? "short" : "int";
  const std::string limits =
      for_each("8 16 32 64",
               "#define INT_LEAST@_MIN INT@_MIN\n#define INT_LEAST@_MAX INT@_MAX\n"
               "#define UINT_LEAST@_MAX UINT@_MAX\n#define UINT_FAST@_MAX (+uint_fast@_t(-1))\n"
               "#define INT_FAST@_MAX (+int_fast@_t(UINT_FAST@_MAX / 2))\n"
               "#define INT_FAST@_MIN (-INT_FAST@_MAX - 1)");
  const std::string stdint =
      once("STDINT", "#define CUDALIB_FAST16_ " + fast16 + stdint_h + limits);
  const std::string integers = for_each(integer_types, "using ::@; using ::u@;");
  const std::string formats = for_each("d i o u x X",
                                       "#define PRI@8 \"@\"\n#define PRI@16 \"@\"\n"
                                       "#define PRI@32 \"@\"\n#define PRI@64 \"ll@\"\n"
                                       "#define PRI@PTR \"ll@\"\n#define PRI@MAX \"ll@\"");
  const std::string stddef = once("STDDEF", stddef_h);
  const auto add = [&](const std::string& name, const std::string& c, const std::string& more) {
    headers[name + ".h"] = c;
    headers['c' + name] = c + once('C' + name, in_std(sizes() + more));
  };
  add("assert", "", "");
  add("float", once("FLOAT", float_h), "");
  add("inttypes", stdint + once("INTTYPES", formats), integers);
  add("limits", once("LIMITS", limits_h), "");
  add("math", once("MATH", math_h), cmath());
  add("stdarg", "", from_c("va_list"));
  add("stdbool", "", "");
  add("stddef", stddef, "");
  add("stdint", stdint, integers);
  add("stdio", "", from_c("printf"));
  add("stdlib", once("STDLIB", stdlib_h), from_c("abs labs llabs malloc free"));
  add("string", "", from_c("memcpy memset"));
  add("time", "", from_c("clock clock_t"));
  headers["initializer_list"] = headers["new"] = "";
  headers["algorithm"] = once("ALGORITHM", in_std(algorithm));
}

// By name, because with a using-directive `using namespace std` would make sqrt ambiguous.
void add_cccl_headers(Headers& headers) {
  const auto add = [&](const std::string& name, const std::string& includes,
                       const std::string& names) {
    if (!is_cuda_header("cuda/std/" + name)) return;
    headers[name] =
        once(name, cpp(for_each(includes, "#include <@>") + "#include <cuda/std/" + name + ">\n") +
                       in_std(sizes() + names));
  };
  add("type_traits", "",
      from_cccl(value_traits) + from_cccl(type_traits) +
          from_cccl("declval false_type integral_constant true_type") +
          since("2014", for_each(type_traits, "using ::cuda::std::@_t;")) +
          since("2017", for_each(std::string(value_traits) + ' ' + value_traits_17,
                                 "using ::cuda::std::@; using ::cuda::std::@_v;") +
                            from_cccl("bool_constant invoke_result invoke_result_t void_t")));
  add("limits", "", from_cccl("float_round_style numeric_limits"));
  add("utility", "type_traits",
      from_cccl("get make_pair pair swap") +
          since("2014", from_cccl("exchange index_sequence index_sequence_for integer_sequence "
                                  "make_index_sequence make_integer_sequence")) +
          since("2017", from_cccl("as_const")));
  add("array", "utility", from_cccl("array get swap"));
  add("tuple", "utility",
      from_cccl("forward_as_tuple get ignore make_tuple swap tie tuple tuple_cat") +
          since("2017", from_cccl("apply tuple_element_t tuple_size_v")));
  add("functional", "utility",
      from_cccl("bit_and bit_or bit_xor divides equal_to greater greater_equal less less_equal "
                "logical_and logical_not logical_or minus modulus multiplies negate not_equal_to "
                "plus"));
  // The real one also has the algorithms that a host starts, which NVRTC can't compile.
  if (is_cuda_header("cub/cub.cuh")) {
    headers["cub/cub.cuh"] = cpp(for_each(cub_parts, "#include <cub/@.cuh>"));
  }
}

}  // namespace

const Headers& stand_ins() {
  static const Headers& headers = *[] {
    auto* all = new Headers;
    add_c_headers(*all);
    add_cccl_headers(*all);
    return all;
  }();
  return headers;
}

std::string implicit_headers() {
  std::string text = allow_redefinition;
  for (const char* name : {"climits", "cmath", "cstddef", "cstdlib", "cstring", "stdint.h"}) {
    text += stand_ins().at(name);
  }
  // For sqrt(2). In <math.h> these would clash with overloads that a source for NVRTC has itself.
  return text + for_each(std::string(unary_maths) + ' ' + binary_maths, "using std::@;");
}

}  // namespace cudalib::compute::detail
