#include "media/bitmap_font.h"

#include "base/text.h"
#include "media/byte_reader.h"
#include "media/image.h"

namespace pinwheel {

class BmfontReader {
public:
    Result<BitmapFont> read(std::string_view file) && {
        file.starts_with("BMF") ? read_blocks(file) : read_lines(file);
        if (font_.letters_.size() == 1 || !(font_.line_height_ > 0)) {
            return Problem{"the font is damaged: it has no characters, or no line height"};
        }
        font_.em_ = size_ != 0 ? std::abs(size_) : font_.line_height_;
        font_.letters_[0].advance = font_.em_ / 2;
        return std::move(font_);
    }

private:
    static int pixels(double number) { return static_cast<int>(std::clamp<double>(number, 0, max_image_side)); }
    static char32_t character(double number) { return static_cast<char32_t>(std::clamp<double>(number, 0, 0x10ffff)); }

    /// In the order of the binary form.
    void add_character(const std::array<double, 9>& values) {
        const auto [id, x, y, width, height, offset_x, offset_y, advance, page] = values;
        font_.add(character(id), {static_cast<std::size_t>(pixels(page)),
                                  {pixels(x), pixels(y), pixels(width), pixels(height)},
                                  {offset_x, offset_y},
                                  advance});
    }

    void add_kerning(double first, double second, double amount) {
        if (font_.glyphs_.contains(character(first)) && font_.glyphs_.contains(character(second))) {
            font_.kerning_[{font_.glyph(character(first)), font_.glyph(character(second))}] = amount;
        }
    }

    /// A line of the text form and an element of the XML form are both a word, and then `key=value`s.
    void read_lines(std::string_view file) {
        const bool is_xml = file.substr(0, 4096).find("<font") != std::string_view::npos;
        for (const std::string_view line : words_of(file, is_xml ? "<" : "\r\n")) {
            const std::vector<std::string_view> words = words_of(line, " \t\r\n=\"/>\xef\xbb\xbf");
            const auto value = [&](std::string_view key) {
                const auto found = std::ranges::find(words, key);
                const double number =
                    found != words.end() && found + 1 != words.end() ? parse_number(found[1]).value_or(0) : 0;
                return std::clamp(number, -2e6, 2e6);
            };
            const std::string_view tag = words.empty() ? "" : words[0];
            if (tag == "info") {
                size_ = value("size");
            } else if (tag == "common") {
                font_.line_height_ = value("lineHeight");
                font_.base_ = value("base");
            } else if (tag == "char") {
                add_character({value("id"), value("x"), value("y"), value("width"), value("height"), value("xoffset"),
                               value("yoffset"), value("xadvance"), value("page")});
            } else if (tag == "kerning") {
                add_kerning(value("first"), value("second"), value("amount"));
            }
        }
    }

    void read_blocks(std::string_view file) {
        enum Type : std::uint8_t { info = 1, common, pages, characters, kerning };
        for (ByteReader rest = ByteReader{file, false}.from(4); !rest.bytes.empty();) {
            const std::size_t type = rest.number(0, 1);
            const ByteReader block{rest.from(5).bytes.substr(0, rest.u32(1)), false};
            rest = rest.from(5 + block.bytes.size());
            const auto number = [&](std::size_t at, std::size_t size) {
                return static_cast<double>(block.number(at, size));
            };
            const auto signed_number = [&](std::size_t at) {
                return static_cast<double>(static_cast<std::int16_t>(block.u16(at)));
            };
            if (type == info) {
                size_ = signed_number(0);
            } else if (type == common) {
                font_.line_height_ = number(0, 2);
                font_.base_ = number(2, 2);
            }
            for (std::size_t at = 0; type == characters && at + 20 <= block.bytes.size(); at += 20) {
                add_character({number(at, 4), number(at + 4, 2), number(at + 6, 2), number(at + 8, 2),
                               number(at + 10, 2), signed_number(at + 12), signed_number(at + 14),
                               signed_number(at + 16), number(at + 18, 1)});
            }
            for (std::size_t at = 0; type == kerning && at + 10 <= block.bytes.size(); at += 10) {
                add_kerning(number(at, 4), number(at + 4, 4), signed_number(at + 8));
            }
        }
    }

    BitmapFont font_;
    double size_ = 0;
};

bool BitmapFont::is_bmfont(std::string_view file) {
    return file.starts_with("BMF\3") || file.substr(0, 4096).find("lineHeight=") != std::string_view::npos;
}

Result<BitmapFont> BitmapFont::from_bmfont(std::string_view file) {
    return is_bmfont(file) ? BmfontReader().read(file) : Problem{"this file is not a BMFont"};
}

BitmapFont BitmapFont::from_grid(PixelSize picture, PixelSize cell, std::string_view characters) {
    BitmapFont font;
    font.em_ = font.line_height_ = font.base_ = cell.height;
    font.letters_[0].advance = cell.width;
    const int columns = picture.width / cell.width;
    const bool is_ascii = characters.empty();
    for (int index = 0; index < columns * (picture.height / cell.height) && (is_ascii || !characters.empty());) {
        // A line break only makes the text easier to read.
        if (const char32_t character = is_ascii ? U' ' + index : take_character(characters); character != U'\n') {
            font.add(character, {0,
                                 {index % columns * cell.width, index / columns * cell.height, cell.width, cell.height},
                                 {},
                                 static_cast<double>(cell.width)});
            ++index;
        }
    }
    return font;
}

void BitmapFont::add(char32_t character, const Letter& letter) {
    if (letters_.size() <= UINT16_MAX && glyphs_.emplace(character, static_cast<Glyph>(letters_.size())).second) {
        letters_.push_back(letter);
    }
}

std::size_t BitmapFont::page_count() const {
    return std::ranges::max(letters_, {}, &Letter::page).page + 1;
}

Glyph BitmapFont::glyph(char32_t character) const {
    auto found = glyphs_.find(character);
    if (found == glyphs_.end() && (character | 0x20U) >= U'a' && (character | 0x20U) <= U'z') {
        found = glyphs_.find(character ^ 0x20U);
    }
    return found == glyphs_.end() ? Glyph::missing : found->second;
}

double BitmapFont::kerning(Glyph left, Glyph right) const {
    const auto found = kerning_.find({left, right});
    return found == kerning_.end() ? 0 : found->second / em_;
}

} // namespace pinwheel
