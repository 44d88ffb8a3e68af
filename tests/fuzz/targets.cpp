#include "fuzz/targets.h"

namespace pinwheel::fuzz {

Target find_target(std::string_view name) {
    const std::map<std::string_view, Target> targets = {
        {"project", try_project}, {"graph", try_project},  {"script", try_project},
        {"tape", try_project},    {"monkey", try_project}, {"expression", try_expression},
        {"import", try_import},   {"media", try_import},   {"protocol", try_messages}};
    return targets.contains(name) ? targets.at(name) : nullptr;
}

} // namespace pinwheel::fuzz
