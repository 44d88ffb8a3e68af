#include "media/model/model.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {

const ModelClip* Model::find_clip(std::string_view name) const {
    if (const auto named = std::ranges::find(clips, name, &ModelClip::name); named != clips.end() && !name.empty()) {
        return &*named;
    }
    const double number = parse_number(name).value_or(-1);
    const bool is_index = number >= 0 && number < static_cast<double>(clips.size()) && number == std::floor(number);
    return is_index ? &clips[static_cast<std::size_t>(number)] : nullptr;
}

std::string Model::clip_objection(std::string_view name) const {
    constexpr std::size_t most_named = 40;
    std::vector<std::string> names;
    for (std::size_t index = 0; index < std::min(clips.size(), most_named); ++index) {
        names.push_back(clips[index].name.empty() ? std::to_string(index) : in_quotes(clips[index].name));
    }
    if (clips.size() > most_named) {
        names.push_back(fmt::format("a number below {}", clips.size()));
    }
    return fmt::format("the model has no clip {}; {}", in_quotes(name),
                       clips.empty() ? "it has none at all" : "expected " + listed(names_of(names)));
}

} // namespace pinwheel
