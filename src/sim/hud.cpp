#include "sim/hud.h"

#include "sim/fields.h"
#include "sim/lifecycle.h"
#include "sim/scenes.h"

namespace pinwheel {
namespace {

Result<Entity> make_label(World& world, std::size_t place, Symbol name) {
    constexpr double margin = 10;
    constexpr double on_top = 1000;
    const std::size_t row = place / 3;
    const Vec2 side{static_cast<double>(place % 3) - 1, static_cast<double>(row) - 1};
    const double font_size = side == Vec2() ? 32 : 18;
    const Vec3 at{0 - side.x * margin, 0 - side.y * (margin + font_size / 2), on_top};
    Result<Entity> label = spawn(world, type_info(TypeId::text), at, {});
    if (label) {
        write_field(world, *label, *find_field("name"), to_slot(name));
        world.may_float = true;
        world.get<Text>(*label).anchor = static_cast<Anchor>(place + 1);
        world.get<Text>(*label).font_size = font_size;
        world.get<Text>(*label).align = static_cast<Align>(place % 3);
    }
    return label;
}

} // namespace

Result<Entity> show_on_hud(World& world, std::size_t place, Symbol words) {
    const Symbol name = world.symbols.intern(std::string("HUD ").append(hud_places[place]));
    const Entity known = find_from(world, world.acting, name);
    Result<Entity> label = world.entities.has<Text>(known) && world.get<Presence>(known).level == world.acting
                               ? known
                               : make_label(world, place, name);
    if (label) {
        world.get<Text>(*label).text = words;
    }
    return label;
}

} // namespace pinwheel
