// What is seen, and bears on nothing else: animations, particles, drawing and the camera's shaking.

#include "logic/api/table.h"
#include "model/schema/text_forms.h"
#include "sim/animation.h"
#include "sim/lens.h"
#include "sim/particles/particles.h"

#include <fmt/core.h>

namespace pinwheel::api {
namespace {

void play(Call& call, Entity sprite, Symbol animation, Intent intent) {
    if (call.require_type(sprite, TypeId::sprite) &&
        call.require(animation, intent == Intent::wear ? any_picture : "animation")) {
        play_animation(call.world, sprite, animation, intent);
    }
}

void add_animations(Table& table) {
    const Property animation = asset("animation", "animation");
    table
        .action("play_animation", "Play animation",
                "Says what a sprite wears when it has nothing to play once. Saying it again does not restart it.")
        .bound_as("object:play")
        .takes({object(), asset("animation", any_picture)})
        .calls(Reach::ordered, [](Call& call, Entity sprite, Symbol path) { play(call, sprite, path, Intent::wear); });
    table
        .action("play_once", "Play once",
                "Plays an animation through once, and then goes back to what the sprite wears.")
        .bound_as("object:play_once")
        .takes({object(), animation})
        .calls(Reach::ordered, [](Call& call, Entity sprite, Symbol path) { play(call, sprite, path, Intent::once); });
    table
        .action("queue_animation", "Queue animation",
                "Plays an animation once, after those that are to be played once already.")
        .bound_as("object:queue")
        .takes({object(), animation})
        .calls(Reach::ordered, [](Call& call, Entity sprite, Symbol path) { play(call, sprite, path, Intent::queue); });
    table
        .action("force_animation", "Force animation",
                "Plays an animation once, and only another forced one can cut it short.")
        .bound_as("object:force")
        .takes(
            {object(), animation, boolean("resume", true, "If not, the sprite stays on its last picture.").optional()})
        .calls(Reach::ordered, [](Call& call, Entity sprite, Symbol path, bool resumes) {
            play(call, sprite, path, resumes ? Intent::force : Intent::force_for_good);
        });
}

void add_particles(Table& table) {
    table.action("burst", "Burst", "Has particles give off so many at once, whether they are emitting or not.")
        .bound_as("object:burst")
        .takes({object(), number("count", 20)})
        .calls(Reach::ordered, [](Call& call, Entity emitter, double count) {
            if (call.require_type(emitter, TypeId::particles)) {
                swarm_of(call.world, emitter).asked_for += std::floor(kept_within(count, 0, max_particles));
            }
        });
    table.value("particle_count", "Particle count", "How many of an object's particles are alive.")
        .bound_as("object:particle_count")
        .takes({object()})
        .gives({number("count")})
        .calls(Reach::still, [](Call& call, Entity emitter) {
            const std::vector<Swarm>& swarms = call.world.swarms;
            const auto swarm = call.require_type(emitter, TypeId::particles)
                                   ? std::ranges::find(swarms, emitter, &Swarm::source)
                                   : swarms.end();
            return swarm != swarms.end() ? static_cast<double>(swarm->all_living()) : 0;
        });
}

void draw(Call& call, Sketch sketch) {
    if (call.world.sketches.size() >= Sketch::max_a_tick) {
        call.error = fmt::format("{} things may be drawn in a tick at most", Sketch::max_a_tick);
        return;
    }
    sketch.level = call.world.acting;
    call.world.sketches.push_back(std::move(sketch));
}

std::vector<Vec2> points_in(Call& call, Symbol numbers) {
    const Parts parts(call.text(numbers));
    std::vector<Vec2> points;
    for (std::size_t index = 1;
         index < parts.size() && parts[index - 1].kind == Kind::number && parts[index].kind == Kind::number;
         index += 2) {
        points.push_back({parts[index - 1].number, parts[index].number});
    }
    if (2 * points.size() != parts.size() || points.size() > max_points) {
        call.error = fmt::format("expected a list of numbers, x and y in turn, for {} points at most", max_points);
    }
    return points;
}

void add_drawing(Table& table) {
    using enum Sketch::Type;
    const Property tint = color().optional();
    const Property outline = number("outline", 0, "If not 0, only an outline of this thickness is drawn.").optional();
    const Property z = number("z", 0, "Higher is drawn on top.").optional();

    table.action("draw_circle", "Draw circle", "Draws a circle in the world, for this tick.")
        .bound_as("draw.circle")
        .takes({number("x"), number("y"), number("radius", 16), tint, outline, z})
        .calls(Reach::ordered,
               [](Call& call, double x, double y, double radius, Color paint, double thickness, double order) {
                   draw(call, {circle, 0, paint, {{x, y}}, radius, thickness, order});
               });
    table.action("draw_box", "Draw box", "Draws a box around a place in the world, for this tick.")
        .bound_as("draw.box")
        .takes({number("x"), number("y"), number("width", 32), number("height", 32), tint, outline, z})
        .calls(Reach::ordered, [](Call& call, double x, double y, double width, double height, Color paint,
                                  double thickness, double order) {
            const auto [min, max] = Rect::around({x, y}, {width, height});
            draw(call, {polygon, 0, paint, {min, {max.x, min.y}, max, {min.x, max.y}}, 0, thickness, order});
        });
    table.action("draw_line", "Draw line", "Draws a line in the world, for this tick.")
        .bound_as("draw.line")
        .takes({number("x1"), number("y1"), number("x2"), number("y2"), tint, number("thickness", 1), z})
        .calls(Reach::ordered,
               [](Call& call, double x1, double y1, double x2, double y2, Color paint, double thickness, double order) {
                   draw(call, {line, 0, paint, {{x1, y1}, {x2, y2}}, 0, thickness, order});
               });
    table.action("draw_polygon", "Draw polygon", "Draws a polygon in the world, for this tick.")
        .bound_as("draw.polygon")
        .takes({list("points", "Numbers: x and y in turn."), tint, outline, z})
        .calls(Reach::ordered, [](Call& call, Symbol numbers, Color paint, double thickness, double order) {
            if (std::vector<Vec2> points = points_in(call, numbers); call.error.empty()) {
                draw(call, {polygon, 0, paint, std::move(points), 0, thickness, order});
            }
        });
    table.action("draw_text", "Draw text", "Draws a text around a place in the world, for this tick.")
        .bound_as("draw.text")
        .takes({api::text("text"), number("x"), number("y"), number("size", 16), tint, z})
        .calls(Reach::ordered,
               [](Call& call, Symbol words, double x, double y, double size, Color paint, double order) {
                   constexpr std::size_t longest = 1024;
                   draw(call, {Sketch::Type::text,
                               0,
                               paint,
                               {{x, y}},
                               size,
                               0,
                               order,
                               valid_utf8(call.text(words).substr(0, longest))});
               });
}

} // namespace

void add_looks(Table& table) {
    table.begin(Category::looks);
    add_animations(table);
    add_particles(table);
    add_drawing(table);

    table
        .action("shake_camera", "Shake camera",
                "Shakes the view by so many pixels, and less and less. A stronger shake goes on instead.")
        .bound_as("game.shake")
        .takes({number("strength", 6), number("seconds", 0.3)})
        .calls(Reach::ordered, [](Call& call, double strength, double seconds) {
            Camera* camera = call.world.entities.get<Camera>(active_camera(call.world, call.world.acting));
            if (camera == nullptr) {
                call.error = "the scene has no camera to shake";
            } else if (camera->shake_left == 0 ||
                       strength >= camera->shake * camera->shake_left / camera->shake_ticks) {
                camera->shake = kept_within(strength, 0, 1e6);
                // The tick that is under way takes one off.
                camera->shake_left = camera->shake_ticks =
                    static_cast<std::uint32_t>(ticks_to_wait(std::min(seconds, 3600.0))) + 1;
            }
        });

    table
        .value("read_color", "Colour from text",
               "Reads #f80, #ff8800, orange, rgb(255, 136, 0) or hsl(32, 100%, 50%). Anything else is white.")
        .takes({text("text", "orange")})
        .gives({color(), boolean("found")})
        .calls(Reach::still, [](Call& call, Symbol words) {
            const std::optional<Color> read = read_color(call.text(words).substr(0, 256));
            return std::tuple(read.value_or(Color()), read.has_value());
        });
}

} // namespace pinwheel::api
