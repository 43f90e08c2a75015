#include "libffi.hpp"

#include <algorithm>
#include <cstring>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <type_traits>

#include <cudalib/cudalib.hpp>
#include <cudalib/detail/thunk.hpp>

#include "base/platform.hpp"
#include "table_file.hpp"

namespace cudalib::python {
namespace {

using detail::Word;

// The numbers and layouts here are libffi's ABI, which is the same in its versions 6 to 8.
#if defined(__x86_64__) && !defined(_WIN32)
constexpr int default_abi = 2;
constexpr bool aligns_structs_to_16 = true;
#else
constexpr int default_abi = 1;
constexpr bool aligns_structs_to_16 = false;
#endif

struct FfiType {
  std::size_t size;
  unsigned short alignment;
  unsigned short code;
  FfiType** members = nullptr;  // ends with null
};

constexpr unsigned short struct_code = 13;

template <class T>
constexpr FfiType ffi_number() {
  constexpr int log2_size = sizeof(T) == 1 ? 0 : sizeof(T) == 2 ? 1 : sizeof(T) == 4 ? 2 : 3;
  constexpr int code =
      std::is_floating_point_v<T> ? log2_size : 5 + 2 * log2_size + std::is_signed_v<T>;
  return {sizeof(T), alignof(T), code};
}

constexpr std::pair<std::string_view, FfiType> ffi_numbers[] = {
    {"void", {1, 1, 0}},
    {"word", ffi_number<Word>()},
    {"ptr", ffi_number<Word>()},
    {"bool", ffi_number<bool>()},
    {"char", ffi_number<char>()},
    {"i8", ffi_number<detail::i8>()},
    {"u8", ffi_number<detail::u8>()},
    {"i16", ffi_number<detail::i16>()},
    {"u16", ffi_number<detail::u16>()},
    {"i32", ffi_number<detail::i32>()},
    {"u32", ffi_number<detail::u32>()},
    {"i64", ffi_number<detail::i64>()},
    {"u64", ffi_number<detail::u64>()},
    {"long", ffi_number<long>()},
    {"ulong", ffi_number<unsigned long>()},
    {"f32", ffi_number<float>()},
    {"f64", ffi_number<double>()},
};

struct Libffi {
  int (*prepare)(void* interface, int abi, unsigned count, FfiType* result, FfiType** parameters);
  void (*call)(void* interface, void* function, void* result, void** arguments);
};

std::mutex libffi_mutex;

std::vector<std::string>& libffi_files() {
  static auto& files = *new std::vector<std::string>;
  return files;
}

Libffi find_libffi() {
  std::string tried;
  for (const std::string& file : libffi_files()) {
    std::string problem = "it doesn't export ffi_call";
    void* const handle = detail::platform::open(file, problem);
    void* const prepare = handle ? detail::platform::find_symbol(handle, "ffi_prep_cif") : nullptr;
    if (void* const call = prepare ? detail::platform::find_symbol(handle, "ffi_call") : nullptr) {
      return {reinterpret_cast<decltype(Libffi::prepare)>(prepare),
              reinterpret_cast<decltype(Libffi::call)>(call)};
    }
    tried.append("\n  ").append(file).append(": ").append(problem);
  }
  throw Error(
      "this function is called through libffi, which this Python doesn't share. Install "
      "the system's libffi. Tried:" +
      tried);
}

class Interface {
 public:
  explicit Interface(std::string_view shape) {
    std::string_view rest = shape;
    result_ = take_type(rest, "(");
    take(rest, '(');
    while (rest != ")") {
      if (!parameters_.empty()) take(rest, ',');
      parameters_.push_back(take_type(rest, ",)"));
    }
    libffi_ = find_libffi();
    prepare(shape);
    // Only now does libffi know each struct's size, and it then leaves the alignment alone.
    for (const auto& [type, alignment] : alignments_) type->alignment = alignment;
    prepare(shape);
    if (parameters_.size() > detail::max_parameters || result_->size > sizeof(detail::Result)) {
      throw BadRow("too much is passed by", shape);
    }
  }

  static void call(void* function, const Word* arguments, void* result, const void* context) {
    const auto& self = *static_cast<const Interface*>(context);
    void* places[detail::max_parameters];
    for (std::size_t i = 0; i < self.parameters_.size(); ++i) {
      const bool by_address = self.parameters_[i]->code == struct_code;
      places[i] =
          by_address ? reinterpret_cast<void*>(arguments[i]) : const_cast<Word*>(&arguments[i]);
    }
    detail::Result room;  // libffi widens a small result
    self.libffi_.call(self.interface_, function, &room, places);
    if (self.result_->code != 0) std::memcpy(result, &room, self.result_->size);
  }

 private:
  void prepare(std::string_view shape) {
    const auto count = static_cast<unsigned>(parameters_.size());
    if (libffi_.prepare(interface_, default_abi, count, result_, parameters_.data()) != 0) {
      throw BadRow("libffi refuses the shape", shape);
    }
  }

  static void take(std::string_view& rest, char expected) {
    if (rest.empty() || rest[0] != expected) throw BadRow("a shape is malformed at", rest);
    rest.remove_prefix(1);
  }

  static std::string_view take_until(std::string_view& rest, std::string_view ends) {
    const std::string_view word = rest.substr(0, rest.find_first_of(ends));
    rest.remove_prefix(word.size());
    return word;
  }

  FfiType* number_type(std::string_view word, bool may_be_void) {
    for (const auto& [name, type] : ffi_numbers) {
      if (name == word && (may_be_void || type.code != 0)) return &types_.emplace_back(type);
    }
    throw BadRow("a shape has the unknown type", word);
  }

  /// "f32", or "{i32*2,f64*1}" with an optional "@16" before its end.
  FfiType* take_type(std::string_view& rest, std::string_view ends) {
    if (rest.substr(0, 1) != "{") return number_type(take_until(rest, ends), ends == "(");
    take(rest, '{');
    const Words parts = split(take_until(rest, "}"), '@');
    take(rest, '}');
    std::vector<FfiType*>& members = members_.emplace_back();
    for (const std::string_view run : split(parts[0], ',')) {
      const Words words = split(run, '*');
      const auto count = static_cast<std::size_t>(number(words.back(), 1, max_members));
      members.insert(members.end(), count, number_type(words[0], false));
    }
    members.push_back(nullptr);
    FfiType* const type = &types_.emplace_back(FfiType{0, 0, struct_code, members.data()});
    if (parts.size() > 1) alignments_.emplace_back(type, number(parts[1], 1, 16));
    return type;
  }

  static constexpr int max_members = 1 << 20;

  Libffi libffi_{};
  FfiType* result_ = nullptr;
  std::vector<FfiType*> parameters_;
  std::deque<FfiType> types_;
  std::deque<std::vector<FfiType*>> members_;
  std::vector<std::pair<FfiType*, unsigned short>> alignments_;
  mutable Word interface_[16] = {};  // an ffi_cif, whose size varies and is at most 56 bytes
};

}  // namespace

void look_for_libffi_in(std::vector<std::string> files) {
  const std::lock_guard lock(libffi_mutex);
  libffi_files() = std::move(files);
}

bool libffi_can_pass(std::string_view shape) {
  const auto has = [&](std::string_view part) {
    return shape.find(part) != std::string_view::npos;
  };
  return !has("record_") && (aligns_structs_to_16 || !has("@16"));
}

detail::Thunk libffi_thunk(std::string_view shape) {
  static auto& interfaces = *new std::map<std::string, std::unique_ptr<Interface>>;
  const std::lock_guard lock(libffi_mutex);
  if (!libffi_can_pass(shape)) throw BadRow("libffi can't pass", shape);
  std::unique_ptr<Interface>& interface = interfaces[std::string(shape)];
  if (!interface) interface = std::make_unique<Interface>(shape);
  return {Interface::call, interface.get()};
}

}  // namespace cudalib::python
