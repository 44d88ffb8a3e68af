#include "editor/actions/typed_paths.h"

#include "base/text.h"

#include <algorithm>
#include <cstdlib>

namespace pinwheel {
namespace {

std::string_view without_outer(std::string_view text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

} // namespace

std::string_view trimmed(std::string_view text) {
    return without_outer(text, " \t");
}

std::string typed_folder(std::string_view text) {
    std::string folder;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find('/'));
        const std::string name = file_stem(part);
        folder += name.empty() ? "" : name + '/';
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return folder;
}

std::string typed_path(std::string_view text) {
    text = without_outer(text, " \t\"'");
    const char* home = std::getenv("HOME");
    return home != nullptr && (text == "~" || text.starts_with("~/")) ? home + std::string(text.substr(1))
                                                                      : std::string(text);
}

} // namespace pinwheel
