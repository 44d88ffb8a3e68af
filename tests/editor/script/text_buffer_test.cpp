#include "base/hash.h"
#include "base/text.h"
#include "editor/script/text_buffer.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using Move = TextBuffer::Move;

TEST(TextBuffer, EnterFollowsTheBlocks) {
    TextBuffer buffer;
    for (const char* line :
         {"function f()", "if a then b() end", "if c then -- do", "d()", "else", "e = {", "}", "end", "end"}) {
        buffer.insert(line);
        buffer.break_line();
    }
    EXPECT_EQ(buffer.text(),
              "function f()\n  if a then b() end\n  if c then -- do\n    d()\n  else\n    e = {\n    }\n  end\nend\n");
}

TEST(TextBuffer, TheCaretKeepsItsColumnOverShortLinesTabsAndWideBytes) {
    TextBuffer buffer;
    buffer.set_text("äöüßx\n\n\tyz");
    buffer.place_caret(buffer.place_at(0, 5));
    buffer.move_by_lines(1);
    buffer.move_by_lines(1, true);
    EXPECT_EQ(buffer.selected(), "\n\ty");
    buffer.place_caret(buffer.place_at(0, 2));
    buffer.erase(Move::left);
    EXPECT_EQ(buffer.text(), "äüßx\n\n\tyz");
}

TEST(TextBuffer, IndentingAndOutdentingASelectionUndoEachOther) {
    TextBuffer buffer;
    buffer.set_text("a\n\n b\nc");
    buffer.place_caret(0);
    buffer.place_caret(buffer.start_of(3), true);
    buffer.indent();
    EXPECT_EQ(buffer.text(), "  a\n\n   b\nc");
    EXPECT_EQ(buffer.selected(), "  a\n\n   b\n");
    buffer.outdent();
    EXPECT_EQ(buffer.text(), "a\n\n b\nc");
}

TEST(TextBuffer, NoEditCutsACharacterInTwo) {
    Random random{3};
    TextBuffer buffer;
    constexpr std::array words = {"é", "€ ", "\t", "end", " do", "😀", "è"};
    for (int round = 0; round < 5000; ++round) {
        const auto move = static_cast<Move>(random.below(8));
        switch (random.below(9)) {
        case 0: buffer.move(move, random.below(2) == 0); break;
        case 1: buffer.erase(random.below(2) == 0 ? Move::left : Move::right); break;
        case 2: buffer.break_line(); break;
        case 3: random.below(2) == 0 ? buffer.indent() : buffer.outdent(); break;
        case 4: buffer.move_by_lines(static_cast<std::ptrdiff_t>(random.below(5)) - 2, true); break;
        case 5: buffer.set_text(words[random.below(words.size())] + buffer.text().substr(buffer.caret())); break;
        case 6: buffer.select_word(); break;
        default: buffer.insert(words[random.below(words.size())]);
        }
        ASSERT_EQ(valid_utf8(buffer.text()), buffer.text());
        ASSERT_LE(buffer.end_of_selected(), buffer.text().size());
    }
}

} // namespace
} // namespace pinwheel
