#include "fuzz/bundle.h"

#include <algorithm>

namespace pinwheel::fuzz {

Bundle split_bundle(std::string_view input) {
    constexpr std::string_view mark = "\n--- ";
    const std::string text = '\n' + std::string(input);
    Bundle bundle;
    for (std::size_t at = text.find(mark); at != std::string::npos;) {
        const std::size_t start = at + mark.size();
        at = text.find(mark, start);
        const std::string entry = text.substr(start, at - start);
        const std::size_t line_end = std::min(entry.find('\n'), entry.size());
        bundle.push_back({entry.substr(0, line_end), entry.substr(std::min(line_end + 1, entry.size()))});
    }
    return bundle;
}

std::string join_bundle(const Bundle& bundle) {
    std::string text;
    for (const auto& [name, bytes] : bundle) {
        text.append(text.empty() ? "--- " : "\n--- ").append(name).append("\n").append(bytes);
    }
    return text;
}

} // namespace pinwheel::fuzz
