// The failures and conversions of the short names, which no quick call meets.
#include <cerrno>
#include <stdexcept>
#include <system_error>

#include <cudalib/detail/scalars.hpp>

#include "base/element.hpp"
#include "loader/loader.hpp"
#include "loader/registry.hpp"

namespace cudalib {
namespace detail {

void throw_for_call(int status, const char* library, const char* function) {
  const LibrarySpec& spec = *find_spec(library);
  if (!is_failure(spec, status)) return;
  try {
    throw_status(library, status, function);
  } catch (const Error& e) {
    if (status != spec.failure_status || !stub_has_failed(library, function)) throw;
    if (opened(spec) != nullptr)
      throw SymbolNotFound(e.what(), status, e.name(), library, function);
    throw LibraryNotFound(e.what(), status, e.name(), library, function);
  }
}

void throw_if_missing(const char* library, const char* function) {
  if (!stub_has_failed(library, function)) return;
  if (opened(*find_spec(library))) throw SymbolNotFound(last_error(), 0, {}, library, function);
  throw LibraryNotFound(last_error(), 0, {}, library, function);
}

void throw_for_count(std::int64_t count, const char* library, const char* function) {
  if (count != -1) return throw_for_call(static_cast<int>(-count), library, function);
  throw std::system_error(errno, std::generic_category(), function);  // as from read() and write()
}

void throw_for_null(const char* library, const char* function) {
  throw_if_missing(library, function);
  throw Error(std::string(function) + " failed: it returned a null pointer", 0, {}, library,
              function);
}

void refuse_pointer_mode(int mode, const char* function) {
  throw std::invalid_argument(std::string(function) + ": in pointer mode " + std::to_string(mode) +
                              " a scalar is in device memory, so use the C name");
}

}  // namespace detail

Number::Bytes Number::as(const char* element, const char* other, const char* place) const {
  using detail::ElementKind;
  auto type = detail::element_named(element).value_or(detail::elements::none);
  const auto second = detail::element_named(other);
  if (type.kind == ElementKind::real && second && second->is_complex()) {
    type = {ElementKind::complex, 2 * type.bytes};
  }
  Bytes bytes{};
  const auto part = type.part();
  bool fits = type.is_complex() || imaginary_ == 0;
  if (part.is_real()) {
    fits = fits && store_real(part, real_, bytes.data) &&
           store_real(part, imaginary_, bytes.data + part.bytes);
  } else if (type.is_integer()) {
    fits = whole_ && (real_ < 0 ? store_integer(type, static_cast<std::int64_t>(bits_), bytes.data)
                                : store_integer(type, bits_, bytes.data));
  } else {
    throw std::invalid_argument(std::string(place) +
                                ": the other arguments give it no known type, so use the C name");
  }
  if (!fits) throw std::invalid_argument(std::string(place) + " doesn't fit a " + name_of(type));
  return bytes;
}

}  // namespace cudalib
