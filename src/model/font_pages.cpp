#include "model/font_pages.h"

#include "model/schema/compounds.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// The binary form is blocks of a type, a size and content. The third type is names that each end in a NUL.
std::vector<std::string_view> binary_page_names(std::string_view blocks) {
    while (blocks.size() >= 5) {
        std::size_t size = 0;
        for (int byte = 4; byte > 0; --byte) {
            size = size << 8 | static_cast<unsigned char>(blocks[byte]);
        }
        const std::string_view content = blocks.substr(5, size);
        if (blocks[0] == 3) {
            return words_of(content, {"\0", 1});
        }
        blocks.remove_prefix(5 + content.size());
    }
    return {};
}

} // namespace

std::vector<std::string> page_names(std::string_view font_file) {
    std::vector<std::string> names;
    if (font_file.starts_with("BMF\3")) {
        for (const std::string_view name : binary_page_names(font_file.substr(4))) {
            names.push_back(valid_utf8(name));
        }
    } else if (font_file.substr(0, 4096).find("lineHeight=") != std::string_view::npos) {
        constexpr std::string_view key = " file=\"";
        for (std::size_t at = font_file.find(key); at != std::string_view::npos; at = font_file.find(key, at)) {
            at += key.size();
            names.push_back(valid_utf8(font_file.substr(at, font_file.find_first_of("\"\n", at) - at)));
        }
    }
    for (std::string& name : names) {
        std::ranges::replace(name, '\\', '/');
    }
    return names;
}

Json font_pages(const Asset& font) {
    Json pages = font.is(TypeId::font) ? font.value("pages") : Json::array();
    if (font.is(TypeId::font) && font.media && pages.items().empty()) {
        for (const std::string& name : page_names(*font.media)) {
            pages.push(tagged(Kind::asset, std::string(font.folder()) + name.substr(name.starts_with("./") ? 2 : 0)));
        }
    }
    return pages;
}

} // namespace pinwheel
