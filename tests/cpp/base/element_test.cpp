#include "base/element.hpp"

#include <cmath>
#include <cstdint>

#include <gtest/gtest.h>

namespace {

using namespace cudalib::detail;
using namespace cudalib::detail::elements;

TEST(Element, IsFoundByItsWord) {
  EXPECT_EQ(element_named("bf16"), bf16);
  EXPECT_EQ(element_named("ulong"), sizeof(long) == 8 ? u64 : u32);
  EXPECT_FALSE(element_named("f8"));
}

TEST(Element, IsNamedAsInNumPy) {
  EXPECT_EQ(name_of(u16), "uint16");
  EXPECT_EQ(name_of(c64), "complex64");
  EXPECT_EQ(name_of(c64.part()), "float32");
  EXPECT_EQ(name_of({ElementKind::record, 12}), "12-byte record");
}

TEST(Element, HasCsRange) {
  const struct {
    ElementType type;
    Range range;
  } cases[] = {{boolean, {0, 1}},      {character, {-128, 255}},      {i8, {-128, 127}},
               {u16, {0, UINT16_MAX}}, {i32, {INT32_MIN, INT32_MAX}}, {i64, {INT64_MIN, INT64_MAX}},
               {ptr, {0, UINT64_MAX}}};
  for (const auto& [type, range] : cases) {
    EXPECT_EQ(range_of(type).lowest, range.lowest) << name_of(type);
    EXPECT_EQ(range_of(type).highest, range.highest) << name_of(type);
  }
}

TEST(Element, KeepsTheEndsOfItsRange) {
  for (const ElementType type : {boolean, i8, i16, i32, i64, u8, u16, u32, u64}) {
    const Range range = range_of(type);
    std::uint64_t element = 0;
    ASSERT_TRUE(store_integer(type, range.lowest, &element));
    EXPECT_EQ(static_cast<std::int64_t>(load_integer(type, &element)), range.lowest);
    ASSERT_TRUE(store_integer(type, range.highest, &element));
    EXPECT_EQ(load_integer(type, &element), range.highest);
  }
}

TEST(Element, IsUntouchedByANumberThatDoesNotFit) {
  std::uint64_t element = 7;
  EXPECT_FALSE(store_integer(i8, std::int64_t{-129}, &element));
  EXPECT_FALSE(store_integer(u64, std::int64_t{-1}, &element));
  EXPECT_FALSE(store_integer(i64, std::uint64_t{1} << 63U, &element));
  EXPECT_FALSE(store_real(f32, 1e39, &element));
  EXPECT_FALSE(store_real(f16, 65520, &element));
  EXPECT_EQ(element, 7U);
}

TEST(Element, ReadsShortFloats) {
  const auto value = [](ElementType type, std::uint16_t bits) { return load_real(type, &bits); };
  EXPECT_EQ(value(f16, 0xfbff), -65504);
  EXPECT_EQ(value(f16, 0x0001), std::ldexp(1, -24));
  EXPECT_EQ(value(f16, 0x7c00), HUGE_VAL);
  EXPECT_TRUE(std::isnan(value(f16, 0x7c01)));
  EXPECT_EQ(value(bf16, 0x3fc0), 1.5);
}

TEST(Element, KeepsEveryShortFloat) {
  for (const ElementType type : {f16, bf16}) {
    for (unsigned bits = 0; bits <= UINT16_MAX; ++bits) {
      const double number = load_real(type, &bits);
      std::uint16_t stored = 0;
      ASSERT_TRUE(store_real(type, number, &stored));
      ASSERT_TRUE(std::isnan(number) ? std::isnan(load_real(type, &stored)) : stored == bits);
    }
  }
}

}  // namespace
