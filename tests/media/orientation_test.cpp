#include "media/orientation.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

using namespace std::string_literals;

std::string jpeg_start(char orientation) {
    return "\xff\xd8\xff\xe1\0\x22"s + "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + orientation + "\0\0\0"s;
}

/// The picture `abc/def` after turning, in the same notation.
std::string turned(char orientation) {
    const Image stored{3, 2, {{'a'}, {'b'}, {'c'}, {'d'}, {'e'}, {'f'}}};
    const Image image = upright(stored, jpeg_orientation(jpeg_start(orientation)));
    std::string text;
    for (int y = 0; y < image.height; ++y) {
        text += y > 0 ? "/" : "";
        for (int x = 0; x < image.width; ++x) {
            text += static_cast<char>(image.at(x, y).r);
        }
    }
    return text;
}

TEST(Orientation, EachExifValueSaysWhereTheFirstRowAndColumnBelong) {
    EXPECT_EQ(turned(1), "abc/def");
    EXPECT_EQ(turned(2), "cba/fed");
    EXPECT_EQ(turned(3), "fed/cba");
    EXPECT_EQ(turned(4), "def/abc");
    EXPECT_EQ(turned(5), "ad/be/cf");
    EXPECT_EQ(turned(6), "da/eb/fc");
    EXPECT_EQ(turned(7), "fc/eb/da");
    EXPECT_EQ(turned(8), "cf/be/ad");
}

TEST(Orientation, DamagedDataCountsAsUpright) {
    EXPECT_EQ(turned(9), "abc/def");
    const std::string file = jpeg_start(6);
    for (std::size_t length = 0; length < file.size() - 2; ++length) {
        EXPECT_EQ(jpeg_orientation(file.substr(0, length)), Orientation{}) << length;
    }
}

} // namespace
} // namespace pinwheel
