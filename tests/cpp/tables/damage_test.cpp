// Whatever a table's file holds, the reader gives its rows or an error with the file's path.
#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <random>

#include <gtest/gtest.h>

#include <cudalib/cudalib.hpp>

#include "call/signature.hpp"
#include "tables/libffi.hpp"

namespace cudalib::python {
namespace {

constexpr const char* path = "/no/such/folder/damaged.table";

std::string sealed(const std::string& rows) {
  char title[64];
  std::snprintf(title, sizeof title, "cudalib-table 2 %016" PRIx64 "\n", checksum(rows));
  return title + rows;
}

/// A shipped table's rows, less the functions and names that have none of `parts` in their key.
std::string rows_of(const std::string& library, const Words& parts) {
  const Words all = TableFile::at(TABLES + library + ".table").rows("");
  std::string rows;
  for (const std::string_view row : all) {
    const std::string_view key = row.substr(0, row.find_first_of("\t "));
    const auto has = [&](std::string_view part) { return key.find(part) != key.npos; };
    if (key == "common" || key[0] == '^') continue;
    if (has("load:") || has("files:") || has("status:0") ||
        std::any_of(parts.begin(), parts.end(), has)) {
      rows.append(row).push_back('\n');
    }
  }
  std::string shared;  // what those rows refer to, which sorts before them
  for (const std::string_view row : all) {
    if (row[0] == '^' && rows.find(row.substr(0, row.find('\t'))) != rows.npos) {
      shared.append(row).push_back('\n');
    }
  }
  return shared + rows;
}

/// Between them, these have queries, codes, lists, structs by value, and handles to destroy.
const std::vector<std::string>& samples() {
  static const std::vector<std::string> all = {
      rows_of("cublas", {"cublasGemmEx", "cublasGetStream", "PointerMode", "cublasCaxpy"}),
      rows_of("nvrtc", {"nvrtcGetPTX", "nvrtcCreateProgram", "nvrtcDestroyProgram"}),
      rows_of("cudart", {"cudaLaunchKernel", "cudaMalloc3D", "cudaFreeArray", "cudaMemset2D"}),
  };
  return all;
}

/// Reads all that the extension ever would, and counts the functions.
std::size_t read_all(const std::string& content) {
  const TableFile file(path, content);
  const CallTable table(file, "library", 1);
  for (const std::string_view row : file.rows("name:")) {
    file.read([&] { return table.name(split(row, '\t')[0]); });
  }
  const Words functions = file.rows("function:");
  for (const std::string_view row : functions) Entry::read(table, split(row, '\t')[0]);
  return functions.size();
}

/// The error's message; empty if the table is taken.
std::string refusal(const std::string& content) {
  try {
    read_all(content);
    return {};
  } catch (const Error& error) {
    return error.what();
  }
}

bool names_the_file(const std::string& message) { return message.find(path) != std::string::npos; }

std::string mutated(std::string rows, std::mt19937& random) {
  constexpr std::string_view pieces[] = {"\t", "\n", " ",          "=",          ",",    ":",
                                         "%",  "{",  "}",          "(",          "*",    "@",
                                         "-1", "99", "4294967296", " length=39", "\xff", ""};
  for (auto edits = 1 + random() % 3; edits > 0; --edits) {
    const std::size_t at = random() % (rows.size() - 1);
    const std::size_t removed =
        std::min<std::size_t>(random() % 3 * (random() % 12), rows.size() - 1 - at);
    rows.replace(at, removed, pieces[random() % std::size(pieces)]);
  }
  return rows;
}

TEST(CallTables, EveryShippedFunctionIsRead) {
  for (const detail::LibrarySpec* spec : detail::catalog()) {
    EXPECT_GT(read_all(sealed(rows_of(spec->name, {""}))), 0U) << spec->name;
  }
}

TEST(CallTables, WindowsLineEndsAreNoDamage) {
  std::string content;
  for (const char letter : sealed(samples()[1]))
    content += letter == '\n' ? "\r\n" : std::string{letter};
  EXPECT_EQ(read_all(content), read_all(sealed(samples()[1])));
}

TEST(CallTables, EveryTruncationIsRefused) {
  const std::string content = sealed(samples()[1]);
  for (std::size_t size = 0; size < content.size(); ++size) {
    ASSERT_TRUE(names_the_file(refusal(content.substr(0, size)))) << size;
  }
}

TEST(CallTables, EveryChangedByteIsRefused) {
  std::mt19937 random(1);  // NOLINT(*-random-generator-seed): repeatable
  const std::string content = sealed(samples()[1]);
  for (std::size_t at = content.find('\n'); at < content.size(); ++at) {
    std::string changed = content;
    changed[at] = static_cast<char>(changed[at] ^ (1 + random() % 255));
    ASSERT_TRUE(names_the_file(refusal(changed))) << at;
  }
}

TEST(CallTables, ALaterFormatIsRefusedAsSuch) {
  const std::string message = refusal("cudalib-table 3 whatever comes next\n");
  EXPECT_TRUE(names_the_file(message));
  EXPECT_NE(message.find("has format 3"), std::string::npos);
}

TEST(CallTables, DamageBehindARightChecksumIsHarmless) {
  look_for_libffi_in({"libffi.so.8"});
  std::mt19937 random(2);  // NOLINT(*-random-generator-seed): repeatable
  int refused = 0;
  for (const std::string& sample : samples()) {
    ASSERT_EQ(refusal(sealed(sample)), "");
    for (int round = 0; round < 500; ++round) {
      const std::string message = refusal(sealed(mutated(sample, random)));
      const bool lacks_libffi = message.find("through libffi") != std::string::npos;
      ASSERT_TRUE(message.empty() || names_the_file(message) || lacks_libffi) << message;
      refused += !message.empty();
    }
  }
  EXPECT_GT(refused, 300);
}

}  // namespace
}  // namespace cudalib::python
