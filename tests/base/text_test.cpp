#include "base/color.h"
#include "base/files.h"
#include "base/symbols.h"
#include "base/text.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

TEST(Text, AHintNamesTheNearestOrListsAFew) {
    EXPECT_EQ(hint("widht", {"height", "width"}), "; did you mean \"width\"?");
    EXPECT_EQ(hint("triangle", {"box", "circle"}), "; expected box or circle");
    EXPECT_EQ(hint("q", {"x", "y"}), "; expected x or y");
    EXPECT_EQ(hint("q", {}), "");
}

TEST(Text, ShorteningNeverCutsALetterInTwo) {
    std::string text = "a";
    for (int i = 0; i < 100; ++i) {
        text += "é";
    }
    EXPECT_EQ(shortened(text), text.substr(0, 119) + "…");
}

TEST(Text, ColoursHaveSixOrEightDigits) {
    EXPECT_EQ(color_text(*parse_color("#FF8000")), "#ff8000");
    EXPECT_EQ(parse_color("#01020380")->a, 0x80);
    for (const char* wrong : {"red", "#fff", "#gg0000", "#-10000", "ff00000"}) {
        EXPECT_FALSE(parse_color(wrong)) << wrong;
    }
}

TEST(Paths, OnlyOrdinaryNamesStayInsideAFolder) {
    EXPECT_TRUE(is_inner_path("art/мой герой..png"));
    for (const char* outer : {"", "/a", "../a", "a/../../b", "a//b", "./a", "a\\b", "a/"}) {
        EXPECT_FALSE(is_inner_path(outer)) << outer;
    }
}

TEST(Symbols, ASweepFreesOnlyWhatIsNotKept) {
    SymbolTable table;
    const Symbol lasting = table.intern_for_good("lasting");
    const Symbol kept = table.intern("kept");
    const std::size_t bytes = table.bytes();
    for (int i = 0; i < 1000; ++i) {
        table.intern(std::to_string(i));
    }
    EXPECT_EQ(table.text(*table.find("500")), "500");
    table.keep(kept);
    table.sweep();
    EXPECT_EQ(table.bytes(), bytes);
    EXPECT_FALSE(table.find("500"));
    EXPECT_EQ(table.intern("lasting"), lasting);
    EXPECT_EQ(table.intern("kept"), kept);
    EXPECT_EQ(table.intern(""), Symbol::empty);
}

} // namespace
} // namespace pinwheel
