#include "editor/scene/stage.h"

#include "sim/fields.h"
#include "sim/lifecycle.h"

namespace pinwheel {

Stage::Stage(const Project& project, const Asset* holder) : holder_(holder), world_(project) {
    if (holder == nullptr) {
        return;
    }
    path_ = holder->path;
    outline_ = outline_of(project, *holder);
    entities_ = load_scene(world_, *holder, outline_);
    by_id_.reserve(outline_.objects.size());
    for (const Placed& object : outline_.objects) {
        by_id_.emplace(object.id, &object);
    }
}

bool Stage::follow(std::span<const Change> changes) {
    // An outline reads these from the records whenever it is asked, so only the world has to be told.
    const auto is_plain_value = [&](const Change& change) {
        return change.at.asset == path_ && change.at.section == Section::objects &&
               (change.key == "props" || find_property(placement_properties(), change.key) != nullptr);
    };
    if (!std::ranges::all_of(changes, is_plain_value)) {
        return false;
    }
    for (const Change& change : changes) {
        if (const Placed* object = find(change.at.id)) {
            assign_values(world_, entity_of(*object), *object);
        }
    }
    return true;
}

const Placed* Stage::find(std::string_view id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : found->second;
}

} // namespace pinwheel
