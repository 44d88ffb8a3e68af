#include "base/base64.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

TEST(Base64, EachLengthOfTailIsPaddedAndReadBack) {
    for (const auto& [bytes, text] :
         std::initializer_list<std::pair<std::string, std::string>>{{"", ""},
                                                                    {"f", "Zg=="},
                                                                    {"fo", "Zm8="},
                                                                    {"foo", "Zm9v"},
                                                                    {"foobar", "Zm9vYmFy"},
                                                                    {"\xfb\xff\xfe", "+//+"}}) {
        EXPECT_EQ(to_base64(bytes), text);
        EXPECT_EQ(from_base64(text), bytes);
    }
    EXPECT_FALSE(from_base64("Zm 8"));
}

} // namespace
} // namespace pinwheel
