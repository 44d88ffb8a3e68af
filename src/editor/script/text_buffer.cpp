#include "editor/script/text_buffer.h"

#include "base/text.h"
#include "model/script/tokens.h"

#include <algorithm>
#include <utility>

namespace pinwheel {
namespace {

std::size_t column_after(char byte, std::size_t column) {
    return byte == '\t' ? column + TextBuffer::tab_size - column % TextBuffer::tab_size : column + 1;
}

bool is_any(const Token& token, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, token.spelling) > 0;
}

bool closes_block(const Token& token) {
    return is_any(token, {"end", "until", "else", "elseif", "}"});
}

} // namespace

void TextBuffer::note_change() {
    starts_.assign(1, 0);
    widest_ = 0;
    for (std::size_t place = 0, column = 0; place < text_.size(); place = next_character(place)) {
        column = text_[place] == '\n' ? 0 : column_after(text_[place], column);
        widest_ = std::max(widest_, column);
        if (text_[place] == '\n') {
            starts_.push_back(place + 1);
        }
    }
    ++revision_;
}

void TextBuffer::set_text(std::string text) {
    const auto same_start = std::ranges::mismatch(text, text_).in1 - text.begin();
    const auto same_end =
        std::mismatch(text.rbegin(), text.rend() - same_start, text_.rbegin(), text_.rend() - same_start).first -
        text.rbegin();
    text_ = std::move(text);
    note_change();
    const std::size_t place = text_.size() - static_cast<std::size_t>(same_end);
    place_caret(place_at(line_at(place), static_cast<double>(column_at(place))));
}

std::size_t TextBuffer::line_at(std::size_t place) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(starts_, place) - starts_.begin()) - 1;
}

std::size_t TextBuffer::next_character(std::size_t place) const {
    return place >= text_.size()
               ? text_.size()
               : place + std::max<std::size_t>(utf8_character_size(std::string_view(text_).substr(place)), 1);
}

std::size_t TextBuffer::previous_character(std::size_t place) const {
    for (std::size_t size = std::min<std::size_t>(place, 4); size > 1; --size) {
        if (next_character(place - size) == place) {
            return place - size;
        }
    }
    return place > 0 ? place - 1 : 0;
}

std::size_t TextBuffer::column_at(std::size_t place) const {
    std::size_t column = 0;
    for (std::size_t at = start_of(line_at(place)); at < place; at = next_character(at)) {
        column = column_after(text_[at], column);
    }
    return column;
}

std::size_t TextBuffer::place_at(std::size_t line, double column) const {
    line = std::min(line, line_count() - 1);
    std::size_t place = start_of(line);
    for (std::size_t here = 0; place < end_of(line); place = next_character(place)) {
        const std::size_t next = column_after(text_[place], here);
        if (column < static_cast<double>(std::exchange(here, next) + next) / 2) {
            break;
        }
    }
    return place;
}

std::string_view TextBuffer::selected() const {
    return std::string_view(text_).substr(first_selected(), end_of_selected() - first_selected());
}

void TextBuffer::place_caret(std::size_t place, bool extends) {
    caret_ = std::min(place, text_.size());
    anchor_ = extends ? anchor_ : caret_;
    kept_column_ = -1;
}

std::size_t TextBuffer::indentation_of(std::size_t line) const {
    return std::min(text_.find_first_not_of(" \t", start_of(line)), end_of(line)) - start_of(line);
}

std::size_t TextBuffer::destination(Move move) const {
    const std::size_t line = line_at(caret_);
    std::size_t place = caret_;
    switch (move) {
    case Move::left: return previous_character(caret_);
    case Move::right: return next_character(caret_);
    case Move::word_left:
        for (const bool of_word : {false, true}) {
            for (; place > 0 && is_identifier_character(text_[place - 1]) == of_word; --place) {
            }
        }
        return place;
    case Move::word_right:
        for (const bool of_word : {false, true}) {
            for (; place < text_.size() && is_identifier_character(text_[place]) == of_word; ++place) {
            }
        }
        return place;
    case Move::line_start:
        place = start_of(line) + indentation_of(line);
        return caret_ == place ? start_of(line) : place;
    case Move::line_end: return end_of(line);
    case Move::start: return 0;
    case Move::end: break;
    }
    return text_.size();
}

void TextBuffer::move(Move move, bool extends) {
    const bool collapses = !extends && caret_ != anchor_ && (move == Move::left || move == Move::right);
    place_caret(!collapses ? destination(move) : move == Move::left ? first_selected() : end_of_selected(), extends);
}

void TextBuffer::move_by_lines(std::ptrdiff_t lines, bool extends) {
    const double column = kept_column_ >= 0 ? kept_column_ : static_cast<double>(column_at(caret_));
    const std::ptrdiff_t line = static_cast<std::ptrdiff_t>(line_at(caret_)) + lines;
    place_caret(line < 0                      ? 0
                : line >= std::ssize(starts_) ? text_.size()
                                              : place_at(static_cast<std::size_t>(line), column),
                extends);
    kept_column_ = column;
}

void TextBuffer::select_word() {
    for (anchor_ = caret_; anchor_ > 0 && is_identifier_character(text_[anchor_ - 1]); --anchor_) {
    }
    for (; caret_ < text_.size() && is_identifier_character(text_[caret_]); ++caret_) {
    }
}

void TextBuffer::replace(std::size_t from, std::size_t size, std::string_view text) {
    if (size == 0 && text.empty()) {
        return;
    }
    text_.replace(from, size, text);
    for (std::size_t* place : {&caret_, &anchor_}) {
        *place = *place < from ? *place : std::max(*place, from + size) - size + text.size();
    }
    kept_column_ = -1;
    note_change();
}

void TextBuffer::insert(std::string_view text) {
    replace(first_selected(), selected().size(), text);
}

void TextBuffer::erase(Move move) {
    if (caret_ == anchor_) {
        anchor_ = destination(move);
    }
    insert({});
}

std::size_t TextBuffer::indentation_after(std::size_t line) const {
    int depth = 0;
    for (const Token& token :
         code_tokens_of(std::string_view(text_).substr(start_of(line), end_of(line) - start_of(line)))) {
        depth = closes_block(token) ? std::max(depth - 1, 0) : depth;
        depth += is_any(token, {"function", "do", "then", "else", "repeat", "{"}) ? 1 : 0;
    }
    return column_at(start_of(line) + indentation_of(line)) + (depth > 0 ? indent_size : 0);
}

void TextBuffer::break_line() {
    insert("\n");
    const std::size_t line = line_at(caret_) - 1;
    const std::size_t indentation = indentation_of(line);
    // A line that ends a block goes back out, if it still stands where Enter put it.
    const std::vector<Token> tokens =
        code_tokens_of(std::string_view(text_).substr(start_of(line), end_of(line) - start_of(line)));
    if (line > 0 && closes_block(tokens.front()) && indentation >= indent_size &&
        indentation == indentation_after(line - 1)) {
        replace(start_of(line), indent_size, {});
    }
    replace(caret_, indentation_of(line + 1), std::string(indentation_after(line), ' '));
}

void TextBuffer::indent() {
    if (caret_ == anchor_) {
        insert(std::string(indent_size - column_at(caret_) % indent_size, ' '));
        return;
    }
    const std::size_t first = first_selected();
    for (std::size_t line = line_at(first), last = line_at(end_of_selected() - 1); line <= last; ++line) {
        replace(start_of(line), 0, std::string(end_of(line) > start_of(line) ? indent_size : 0, ' '));
    }
    if (first == start_of(line_at(first))) {
        (caret_ < anchor_ ? caret_ : anchor_) = first;
    }
}

void TextBuffer::outdent() {
    const std::size_t last = line_at(caret_ == anchor_ ? caret_ : end_of_selected() - 1);
    for (std::size_t line = line_at(first_selected()); line <= last; ++line) {
        replace(start_of(line), std::min(indentation_of(line), text_[start_of(line)] == '\t' ? 1 : indent_size), {});
    }
}

std::vector<std::size_t> TextBuffer::find_all(std::string_view words) const {
    const std::string text = lower_case(text_);
    const std::string wanted = lower_case(words);
    std::vector<std::size_t> places;
    for (std::size_t at = text.find(wanted); !wanted.empty() && at != std::string::npos;
         at = text.find(wanted, at + wanted.size())) {
        places.push_back(at);
    }
    return places;
}

} // namespace pinwheel
