#include "sim/hud.h"

#include "sim/fields.h"
#include "sim/lifecycle.h"
#include "sim/view.h"

namespace pinwheel {
namespace {

Result<Entity> make_label(World& world, std::size_t place, Symbol name) {
    constexpr double margin = 10;
    constexpr double on_top = 1000;
    const Entity eye = active_camera(world);
    const Camera camera = eye ? world.get<Camera>(eye) : default_camera;
    const std::size_t row = place / 3;
    const Vec2 side{static_cast<double>(place % 3) - 1, static_cast<double>(row) - 1};
    const double font_size = side == Vec2() ? 32 : 18;
    const Vec2 at =
        Vec2{side.x * (camera.width / 2 - margin), side.y * (camera.height / 2 - margin - font_size / 2)} / camera.zoom;
    Result<Entity> label = spawn(world, type_info(TypeId::text), {at.x, at.y, on_top}, eye);
    if (label) {
        write_field(world, *label, *find_field("name"), to_slot(name));
        world.get<Pose>(*label) = {0, 1 / camera.zoom, 1 / camera.zoom};
        world.get<Text>(*label).font_size = font_size;
        world.get<Text>(*label).align = static_cast<Align>(place % 3);
    }
    return label;
}

} // namespace

Result<Entity> show_on_hud(World& world, std::size_t place, Symbol words) {
    const Symbol name = world.symbols.intern(std::string("HUD ").append(hud_places[place]));
    const Entity known = world.names.find(world, name);
    Result<Entity> label = world.entities.has<Text>(known) ? known : make_label(world, place, name);
    if (label) {
        world.get<Text>(*label).text = words;
    }
    return label;
}

} // namespace pinwheel
