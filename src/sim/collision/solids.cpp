#include "sim/collision/solids.h"

#include "sim/collision/colliders.h"
#include "sim/collision/sweep.h"
#include "sim/hierarchy.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {

std::span<const Entity> SolidIndex::near(const World& world, const Rect& area) {
    refresh(world);
    hits_.clear();
    index_.query(area, hits_);
    found_.clear();
    for (const std::uint32_t hit : hits_) {
        found_.push_back(colliders_[hit]);
    }
    return found_;
}

void SolidIndex::refresh(const World& world) {
    const auto file = [&](Entity object) {
        if (is_solid(world, object, world.get<Presence>(object).level)) {
            colliders_.resize(std::max<std::size_t>(colliders_.size(), object.index + 1));
            colliders_[object.index] = object;
            index_.insert(object.index, bounds(shape_of(world, object)));
        }
    };
    if (!changes_.is_complete) {
        index_.clear();
        world.entities.each<const Collider>([&](Entity object, const Collider&) { file(object); });
    } else {
        for (const Entity changed : changes_.objects) {
            each_object(world, changed, file);
        }
    }
    changes_.catch_up();
}

} // namespace pinwheel
