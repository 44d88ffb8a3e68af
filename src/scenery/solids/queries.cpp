#include "scenery/solids/queries.h"

#include "sim/hierarchy.h"

namespace pinwheel::physics {
namespace {

Convex convex_of(const Volume& volume, Vec3 center) {
    return volume.radius > 0 || volume.size == Vec3() ? Convex::ball(center, volume.radius)
                                                      : Convex::upright(Core::box, Box3::around(center, volume.size));
}

} // namespace

Hit3 cast(const World& world, Atlas& atlas, Vec3 from, Vec3 to, const Volume& volume, const Sight& sight) {
    const double whole = length(to - from);
    const Convex moving = convex_of(volume, from);
    if (!(whole > 0) || !std::isfinite(whole) || !is_finite(moving.bounds().size())) {
        return {{}, to, {}, 0};
    }
    const Vec3 direction = (to - from) / whole;
    Corridor corridor = Corridor::of(moving.bounds(), 1e-5, to - from);
    std::optional<Impact> first;
    Entity hit;
    for (const Part* part : atlas.gather(world, corridor, Among::all)) {
        if (!corridor.meets(part->bounds)) {
            continue;
        }
        const Skin skin = Skin::of(world, part->object);
        const auto holds_it = [&](Entity root) { return root && is_within(world, part->object, root); };
        if ((skin.layer & sight.mask) == 0 || std::ranges::any_of(sight.ignored, holds_it) ||
            (!sight.sees_all && (skin.solidity != Solidity::solid || part->is_covered()))) {
            continue;
        }
        const Form form = sight.sees_all ? part->mould.drawn(part->place) : part->form(skin);
        const std::optional<Impact> impact = impact_of(moving, direction, whole, form, Start::passes);
        if (impact && comes_first(*impact, first, direction)) {
            first = impact;
            hit = part->object;
            corridor.way = direction * std::min(first->distance + 0.01, whole);
        }
    }
    if (!first) {
        return {{}, to, {}, whole};
    }
    const bool is_ray = volume.radius == 0 && volume.size == Vec3();
    return {hit, is_ray ? from + direction * first->distance : first->point, first->normal + Vec3(), first->distance};
}

std::vector<Entity> parts_in(const World& world, Atlas& atlas, Vec3 center, const Volume& volume, unsigned mask) {
    std::vector<Entity> found;
    const Form probe{convex_of(volume, center)};
    const Box3 bounds = probe.convex.bounds();
    if (!is_finite(bounds.size())) {
        return found;
    }
    for (const Part* part : atlas.gather(world, Corridor::of(bounds, 0), Among::all)) {
        const Skin skin = Skin::of(world, part->object);
        if ((skin.layer & mask) != 0 && skin.solidity != Solidity::none && !part->is_covered() &&
            are_near(probe, part->form(skin), 0)) {
            found.push_back(part->object);
        }
    }
    return found;
}

} // namespace pinwheel::physics
