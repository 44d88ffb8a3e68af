#include "model/files/file_stem.h"

#include "base/text.h"

#include <algorithm>

namespace pinwheel {

std::string file_stem(std::string_view name) {
    constexpr std::size_t max_bytes = 120;
    constexpr std::string_view forbidden = R"(/\:*?"<>|)";
    std::string stem;
    while (!name.empty() && stem.size() < max_bytes) {
        const std::size_t size = utf8_character_size(name);
        const bool fit = size > 0 && static_cast<unsigned char>(name[0]) >= ' ' && name[0] != '\x7f' &&
                         forbidden.find(name[0]) == std::string_view::npos;
        stem += fit ? name.substr(0, size) : "-";
        name.remove_prefix(std::max<std::size_t>(size, 1));
    }
    stem.erase(0, stem.find_first_not_of(" ."));
    return stem.substr(0, stem.find_last_not_of(" .") + 1);
}

} // namespace pinwheel
