#include "player/screen/reserved_keys.h"

#include <algorithm>

namespace pinwheel {
namespace {

bool mentions(const Json& value, std::string_view key) {
    return value.text() == key ||
           std::ranges::any_of(value.items(), [&](const Json& item) { return mentions(item, key); }) ||
           std::ranges::any_of(value.members(),
                               [&](const Json::Member& member) { return mentions(member.value, key); });
}

} // namespace

bool game_uses_key(const World& world, std::string_view key) {
    return world.input.takes_text || mentions(world.project->settings().fields["actions"], key);
}

} // namespace pinwheel
