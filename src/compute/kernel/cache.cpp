// The disk cache. An entry is a digest, then fields that are each "LENGTH:BYTES": the whole key,
// the cubin, the PTX, the log, and for each kernel its name, its symbol and its parameters' codes.
#include <algorithm>
#include <charconv>
#include <fstream>
#include <random>
#include <sstream>

#include "base/os.hpp"
#include "compute/kernel/program.hpp"

namespace fs = std::filesystem;

namespace cudalib::compute {
namespace detail {
namespace {

// Part of the key and so of the file's name: releases with other formats leave each other alone.
constexpr const char* format = "cudalib kernel cache 2";
// Format 1 differs in its key, which ends its list of files with these stand-ins and their digests.
constexpr const char* format_1 = "cudalib kernel cache 1";
constexpr const char* stand_ins_1 =
    "assert.h523222484ec92fbcstddef.h523222484ec92fbcstdio.h523222484ec92fbc"
    "stdlib.h523222484ec92fbcstring.h523222484ec92fbcmath.h795df57a140e025b"
    "float.h232f0d42bdeb203dlimits.h75ed6a847ea70adestdint.hc75e4ac0913966dc";
constexpr const char* extension = ".cudalib-kernel";
constexpr std::size_t digest_length = 16;
constexpr const char* no_codes = "?";
constexpr fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;

void put(std::string& out, std::string_view field) {
  out.append(std::to_string(field.size())).append(":").append(field);
}

std::optional<std::vector<std::string>> split_fields(std::string_view text) {
  std::vector<std::string> fields;
  while (!text.empty()) {
    std::size_t length = 0;
    const char* colon = std::from_chars(text.data(), text.data() + text.size(), length).ptr;
    const auto start = static_cast<std::size_t>(colon - text.data()) + 1;
    if (start > text.size() || length > text.size() - start) return std::nullopt;
    fields.emplace_back(text.substr(start, length));
    text.remove_prefix(start + length);
  }
  return fields;
}

void put_stamp(std::string& key, const fs::path& file) {
  std::error_code unreadable;
  put(key, std::to_string(fs::file_size(file, unreadable)));
  put(key, std::to_string(fs::last_write_time(file, unreadable).time_since_epoch().count()));
}

std::string common_key(std::string key, const Request& request, const std::string& arch,
                       const std::string& includes) {
  const Library& nvrtc = get_lib("nvrtc");
  put(key, nvrtc.path());
  put(key, std::to_string(nvrtc.version()));
  put_stamp(key, to_path(nvrtc.path()));  // the version leaves out the patch level
  put(key, arch);
  put(key, request.extern_c ? "C" : "C++");
  put(key, request.source);
  put(key, includes);
  for (const std::string& option : request.options) put(key, "option " + option);
  for (const fs::path& folder : request.include_dirs) put(key, "folder " + to_text(folder));
  for (const std::string& name : request.name_expressions) put(key, "name " + name);
  return key;
}

std::string key_of(const Request& request, const std::string& arch, const std::string& listing) {
  static const auto& supplied = *new std::string([] {
    std::string text = implicit_headers();
    for (const auto& [name, header] : stand_ins()) put(text.append(name), header);
    if (const std::optional<fs::path> runtime = find_device_runtime()) put_stamp(text, *runtime);
    return digest(text);
  }());
  return common_key(format, request, arch, listing + supplied);
}

std::string serialize(const std::string& key, const Program& program) {
  std::string body;
  for (const auto* field : {&key, &program.cubin, &program.ptx, &program.log}) put(body, *field);
  for (const Entry& entry : program.entries) {
    put(body, entry.name);
    put(body, entry.symbol);
    std::string codes = entry.codes ? "" : no_codes;
    for (const auto code : entry.codes.value_or(std::vector<std::uint64_t>{})) {
      codes += std::to_string(code) + ' ';
    }
    put(body, codes);
  }
  return digest(body) + body;
}

std::optional<Program> deserialize(const std::string& key, std::string_view content) {
  const std::string_view body = content.substr(std::min(content.size(), digest_length));
  if (!starts_with(content, digest(body))) return std::nullopt;
  auto fields = split_fields(body).value_or(std::vector<std::string>{});
  if (fields.size() < 4 || fields.size() % 3 != 1 || fields[0] != key) return std::nullopt;
  Program program{std::move(fields[1]), std::move(fields[2]), std::move(fields[3]), {}, true};
  for (std::size_t at = 4; at < fields.size(); at += 3) {
    Entry& entry = program.entries.emplace_back(Entry{fields[at], fields[at + 1], {}, {}});
    if (fields[at + 2] == no_codes) continue;
    entry.codes.emplace();
    std::istringstream codes(fields[at + 2]);
    codes.imbue(std::locale::classic());
    for (std::uint64_t code = 0; codes >> code;) entry.codes->push_back(code);
  }
  return program;
}

/// False where anyone may put files. Windows reports that of every folder, and has other rules.
bool prepare_folder(const fs::path& folder) {
  std::error_code failure;
  if (fs::create_directories(folder, failure)) {
    fs::permissions(folder, fs::perms::owner_all, failure);
  }
  const bool has_modes = fs::path::preferred_separator == '/';
  const fs::perms granted = fs::status(folder, failure).permissions();
  return !failure && !(has_modes && (granted & fs::perms::others_write) != fs::perms::none);
}

fs::path file_of(const fs::path& folder, const std::string& key) {
  return folder / (digest(key) + extension);
}

std::optional<Program> load(const fs::path& folder, const std::string& key) {
  const fs::path file = file_of(folder, key);
  std::error_code failure;
  if (!fs::is_regular_file(fs::symlink_status(file, failure))) return std::nullopt;
  // This marks the entry as used. Only its owner may set a time, so another's entry is passed over.
  fs::last_write_time(file, fs::file_time_type::clock::now(), failure);
  if (failure && failure != std::errc::read_only_file_system) return std::nullopt;
  return deserialize(key, read_file(file).value_or(""));
}

/// An entry of format 1 serves only if it lists all the files that the source includes, and is not
/// in need of a link or a namespace.
std::optional<Program> load_format_1(const fs::path& folder, const Request& request,
                                     const std::string& arch, const std::string& listing) {
  std::optional<Program> program =
      load(folder, common_key(format_1, request, arch, listing + stand_ins_1));
  if (!program || calls_device_runtime(program->ptx)) return std::nullopt;
  for (const Entry& entry : program->entries) {
    if (entry.lacks_namespace()) return std::nullopt;
  }
  return program;
}

void store(const fs::path& file, const std::string& content) {
  // With the extension too, so that what a killed process leaves is cleared in time.
  const fs::path draft =
      fs::path(file).replace_extension(std::to_string(std::random_device{}()) + extension);
  std::error_code failure;
  std::ofstream out(draft, std::ios::binary);
  fs::permissions(draft, owner_only, failure);
  if (!failure) out << content;
  out.close();
  if (out && !failure) fs::rename(draft, file, failure);
  if (!out || failure) fs::remove(draft, failure);
}

/// Removes the least recently used entries beyond `limit` bytes.
void trim(const fs::path& folder, std::uintmax_t limit) {
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  std::error_code gone;
  for (fs::directory_iterator at(folder, gone), end; at != end; at.increment(gone)) {
    if (at->path().extension() == extension) files.emplace_back(at->last_write_time(gone), *at);
  }
  std::sort(files.rbegin(), files.rend());
  std::uintmax_t total = 0;
  for (const auto& [used, file] : files) {
    const std::uintmax_t size = fs::file_size(file, gone);
    if (!gone) total += size;
    if (total >= limit) fs::remove(file, gone);
  }
}

}  // namespace

// FNV-1a. It only names entries and detects change: the key itself is compared in full.
std::string digest(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  std::string text(digest_length, '0');
  for (char& digit : text) {
    digit = "0123456789abcdef"[hash & 15U];
    hash >>= 4U;
  }
  return text;
}

std::optional<fs::path> kernel_cache_folder(const std::string& cache_dir) {
  if (!cache_dir.empty()) return fs::absolute(expand_home(cache_dir));
  const std::optional<std::string> caches = cudalib::detail::user_cache_folder();
  return caches ? std::optional(to_path(*caches) / "cudalib" / "kernels") : std::nullopt;
}

Program build(const Request& request, const std::string& arch) {
  get_lib("nvrtc");  // its absence is LibraryNotFound, not some call's status
  Input input = gather_input(request);
  if (!request.cache_dir || !input.listing || !prepare_folder(*request.cache_dir)) {
    return compile(request, std::move(input), arch);
  }
  const fs::path& folder = *request.cache_dir;
  const std::string listing = *input.listing;
  const std::string key = key_of(request, arch, listing);
  std::optional<Program> stored = load(folder, key);
  if (!stored) stored = load_format_1(folder, request, arch, listing);
  if (stored) return std::move(*stored);

  Program program = compile(request, std::move(input), arch);
  if (listing == gather_input(request).listing) {  // or a header was edited meanwhile
    store(file_of(folder, key), serialize(key, program));
    trim(folder, kernel_cache_bytes);
  }
  return program;
}

}  // namespace detail

void clear_kernel_cache(const std::string& cache_dir) {
  if (const auto folder = detail::kernel_cache_folder(cache_dir)) detail::trim(*folder, 0);
}

}  // namespace cudalib::compute
