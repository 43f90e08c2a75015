// Writes zlib, xz and SQLite files into the current folder, and reads those that Python wrote.
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

#include <cudalib/lzma.h>
#include <cudalib/sqlite3.h>
#include <cudalib/zlib.h>

namespace {

using Bytes = std::vector<unsigned char>;

Bytes read_file(const char* name) {
  std::ifstream file(name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

void write_file(const char* name, const Bytes& data, std::size_t size) {
  std::ofstream(name, std::ios::binary)
      .write(reinterpret_cast<const char*>(data.data()), static_cast<std::streamsize>(size));
}

void use_zlib(const Bytes& plain) {
  Bytes buffer(compressBound(plain.size()));
  uLongf size = buffer.size();
  compress2(buffer.data(), &size, plain.data(), plain.size(), Z_BEST_COMPRESSION);
  write_file("ours.z", buffer, size);

  Bytes packed = read_file("theirs.z");
  z_stream stream{};
  inflateInit_(&stream, ZLIB_VERSION, sizeof stream);
  stream.next_in = packed.data();
  stream.avail_in = packed.size();
  stream.next_out = buffer.data();
  stream.avail_out = buffer.size();
  std::cout << (inflate(&stream, Z_FINISH) == Z_STREAM_END) << ' '
            << crc32_z(0, buffer.data(), stream.total_out) << '\n';
  inflateEnd(&stream);
}

void use_lzma(const Bytes& plain) {
  Bytes buffer(lzma_stream_buffer_bound(plain.size()));
  std::size_t size = 0;
  const lzma_ret encoded =
      lzma_easy_buffer_encode(1, LZMA_CHECK_CRC64, nullptr, plain.data(), plain.size(),
                              buffer.data(), &size, buffer.size());
  write_file("ours.xz", buffer, size);

  const Bytes packed = read_file("theirs.xz");
  lzma_stream stream{};
  const lzma_ret started = lzma_stream_decoder(&stream, UINT64_MAX, 0);
  stream.next_in = packed.data();
  stream.avail_in = packed.size();
  stream.next_out = buffer.data();
  stream.avail_out = buffer.size();
  const lzma_ret decoded = lzma_code(&stream, LZMA_FINISH);
  std::cout << (encoded == LZMA_OK && started == LZMA_OK && decoded == LZMA_STREAM_END) << ' '
            << lzma_crc32(buffer.data(), stream.total_out, 0) << '\n';
  lzma_end(&stream);
}

void use_sqlite() {
  sqlite3* database = nullptr;
  sqlite3_open("numbers.db", &database);
  sqlite3_stmt* insert = nullptr;
  sqlite3_prepare_v2(database, "insert into t values (?, ?, ?)", -1, &insert, nullptr);
  sqlite3_bind_int64(insert, 1, 1LL << 40);
  sqlite3_bind_double(insert, 2, 0.25);
  sqlite3_bind_text(insert, 3, std::string("ours").c_str(), -1, SQLITE_TRANSIENT);
  sqlite3_step(insert);
  sqlite3_finalize(insert);
  const auto print = [](void*, int, char** values, char**) {
    std::cout << values[0] << '\n';
    return 0;
  };
  sqlite3_exec(database, "select sum(i) from t", print, nullptr, nullptr);
  sqlite3_close(database);
}

}  // namespace

int main() {
  const Bytes plain = read_file("plain");
  use_zlib(plain);
  use_lzma(plain);
  use_sqlite();
}
