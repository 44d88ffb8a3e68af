#include "model/schema/type_table.h"

namespace pinwheel {
namespace {

constexpr double far = 1e6;

// clang-format off
std::vector<StepType> modifiers() {
    const Property point_x = ranged("x", 0, -far, far, "Of the point, from the emitter.");
    const Property point_y = ranged("y", 0, -far, far, "Of the point, from the emitter.");
    return {
        {"fade", "Lets them come and go softly.", {choice("mode", {"out", "in", "in_out"}, "At which end of their life.")}},
        {"scale", "Lets them grow or shrink.", {
            ranged("from", 1, 0, 1000, "Multiplies their size at birth."),
            ranged("to", 0, 0, 1000, "Multiplies their size at death."),
        }},
        {"gradient", "Changes their colour as they age.", {
            Property{"colors", Kind::text, "#ffffff #ffb030 #d02010", "From birth to death. 0.2:red puts one at a fifth."}
                .in_form(gradient_form),
        }},
        {"curve", "Multiplies a value by keyframes as they age.", {
            choice("of", {"size", "opacity", "speed", "spin"}, "Which value."),
            Property{"keys", Kind::text, "0 1 0", "From birth to death. 0.2:3 puts one at a fifth."}.in_form(curve_form),
        }},
        {"rotation", "Turns them.", {
            ranged("speed", 180, -far, far, "Degrees a second."),
            ranged("spread", 1, 0, 2, "With 1 each turns at a speed of its own, and with 2 either way."),
            Property{"face_motion", Kind::boolean, false, "Points them where they go instead."},
        }},
        {"animation", "Plays the animation that is their texture.", {
            choice("playback", {"once", "loop", "ping_pong", "random"}, "With random, each keeps one picture."),
            ranged("cycles", 2, 0, 1000, "How often a loop or ping-pong runs in a life."),
        }},
        {"force", "Pulls them one way, as gravity does.", {
            ranged("x", 0, -far, far, "Pixels a second that they gain in a second, to the right."),
            ranged("y", 300, -far, far, "The same, downwards."),
        }},
        {"drag", "Slows them.", {
            ranged("x", 2, 0, 1000, "With 1, a second leaves 37% of their speed sideways."),
            ranged("y", 2, 0, 1000, "The same, up and down."),
        }},
        {"wind", "Carries them along.", {
            ranged("x", 60, -far, far, "Its speed to the right, in pixels a second."),
            ranged("y", 0, -far, far, "Its speed downwards."),
            ranged("grip", 1, 0, 1000, "How fast they take that on."),
        }},
        {"turbulence", "Swirls them about.", {
            ranged("strength", 200, 0, far, "The most pixels a second that they gain in a second."),
            ranged("size", 60, 1, far, "Of a swirl, in pixels."),
            ranged("speed", 0.5, 0, 100, "How fast the swirls change."),
        }},
        {"attraction", "Pulls them to a point.", {
            point_x, point_y, ranged("strength", 300, -far, far, "Pixels a second that they gain in a second. Below 0 it pushes."),
        }},
        {"orbit", "Carries them round a point.", {point_x, point_y, ranged("speed", 90, -far, far, "Degrees a second, clockwise.")}},
        {"collision", "Lets solid colliders stop them.", {
            ranged("bounce", 0.5, 0, 1, "How much of their speed comes back."),
            Property{"dies", Kind::boolean, false, "Ends their life instead."},
        }},
        {"trail", "Draws a tail behind each.", {ranged("seconds", 0.2, 0.02, 4, "How far back it reaches.")}},
        {"spawn", "Lets each give off other particles.", {
            Property{"particles", Kind::asset, "", "What those are like. Their own rate and burst do not count."}.of_type("particles"),
            ranged("count", 8, 1, 1000, "How many at a time.").whole_number(),
            ranged("every", 0, 0, 100, "The seconds between two times. With 0 it is once, as it dies."),
        }},
    };
}

std::vector<Preset> presets() {
    return {
        {"fire", R"({"props": {"rate": 90, "lifetime": 0.8, "speed": 60, "spread": 30, "size": 26, "look": "glow", "blend": "add",
            "shape": "circle", "radius": 8}, "modifiers": [{"id": "1", "type": "gradient", "colors": "#ffe080 #ff7020 #a01808"},
            {"id": "2", "type": "scale", "to": 0.3}, {"id": "3", "type": "fade"}, {"id": "4", "type": "turbulence", "size": 30}]})"},
        {"smoke", R"({"props": {"rate": 14, "lifetime": 2.5, "speed": 30, "spread": 30, "size": 22, "look": "glow", "color": "#a8b0c0a0"},
            "modifiers": [{"id": "1", "type": "scale", "to": 3}, {"id": "2", "type": "fade", "mode": "in_out"},
            {"id": "3", "type": "wind", "x": 20, "y": -30}]})"},
        {"explosion", R"({"props": {"rate": 0, "burst": 60, "remove_when_done": true, "lifetime": 0.6, "speed": 150, "speed_spread": 0.9,
            "size": 22, "look": "glow", "blend": "add"}, "modifiers": [{"id": "1", "type": "drag", "x": 3, "y": 3},
            {"id": "2", "type": "gradient"}, {"id": "3", "type": "fade"}]})"},
        {"sparks", R"({"props": {"rate": 50, "lifetime": 0.7, "speed": 170, "speed_spread": 0.5, "spread": 70, "size": 2.5, "blend": "add"},
            "modifiers": [{"id": "1", "type": "force"}, {"id": "2", "type": "gradient"}, {"id": "3", "type": "trail", "seconds": 0.1},
            {"id": "4", "type": "fade"}]})"},
        {"snow", R"({"props": {"rate": 40, "lifetime": 4, "speed": 40, "direction": 90, "spread": 20, "size": 3, "size_spread": 0.5,
            "shape": "line", "width": 320}, "modifiers": [{"id": "1", "type": "turbulence", "strength": 40},
            {"id": "2", "type": "curve", "of": "opacity", "keys": "0:0 0.1:1 0.8:1 1:0"}]})"},
        {"confetti", R"({"props": {"rate": 0, "burst": 80, "remove_when_done": true, "lifetime": 1.8, "lifetime_spread": 0.5, "speed": 220,
            "speed_spread": 0.6, "spread": 80, "size": 5, "look": "square"}, "modifiers": [{"id": "1", "type": "force", "y": 220},
            {"id": "2", "type": "drag"}, {"id": "3", "type": "rotation", "speed": 400, "spread": 2},
            {"id": "4", "type": "gradient", "colors": "#ff5a6e #ffd23f #4fe08a #4aa8ff #c77dff #c77dff00"}]})"},
        {"magic", R"({"props": {"rate": 60, "lifetime": 1.4, "speed": 0, "size": 9, "look": "glow", "blend": "add", "shape": "ring",
            "radius": 50}, "modifiers": [{"id": "1", "type": "orbit", "speed": 140}, {"id": "2", "type": "attraction", "strength": 40},
            {"id": "3", "type": "gradient", "colors": "#60e0ff #c070ff"}, {"id": "4", "type": "fade", "mode": "in_out"}]})"},
    };
}
// clang-format on

} // namespace

std::vector<Type> particle_types() {
    using enum Kind;
    // clang-format off
    return {
        {.id = TypeId::particles, .name = "particles", .title = "Particles",
         .help = "Gives off many small things: fire, smoke, sparks.", .placeable = true, .properties = with_common({
            stored(&Emitter::emitting, "emitting", boolean, true, "Switch it on to begin. What is on its way lives on without."),
            stored(&Emitter::rate, "rate", 30, 0, far, "How many come in a second."),
            stored(&Emitter::burst, "burst", 0, 0, far, "How many come at once, as it begins.").whole_number(),
            stored(&Emitter::duration, "duration", 0, 0, far, "The seconds after which it switches off. With 0 it never does."),
            stored(&Emitter::remove_when_done, "remove_when_done", boolean, false, "Destroys it when its last particle has died."),
            stored(&Emitter::max_particles, "max_particles", 5000, 1, far, "While it has so many, no more come.").whole_number(),
            stored(&Emitter::lifetime, "lifetime", 1, 0.01, 1000, "The seconds that each lives."),
            stored(&Emitter::lifetime_spread, "lifetime_spread", 0.25, 0, 0.95, "With 0.25, that is up to a quarter more or less."),
            stored(&Emitter::speed, "speed", 80, -far, far, "At birth, in pixels a second."),
            stored(&Emitter::speed_spread, "speed_spread", 0.25, 0, 1, "Likewise."),
            stored(&Emitter::direction, "direction", -90, -360, 360, "In degrees, clockwise from the right."),
            stored(&Emitter::spread, "spread", 360, 0, 360, "The angle of the fan around that."),
            stored(&Emitter::outward, "outward", boolean, false, "Sends them away from the middle instead."),
            stored(&Emitter::size, "size", 6, 0, 10000, "In pixels."),
            stored(&Emitter::size_spread, "size_spread", 0.25, 0, 1, "Likewise."),
            stored(&Emitter::color, "color", color, "#ffffff", "A tint on all of them."),
            stored(&Emitter::look, "look", text, "dot", "What each looks like with no texture.").one_of({"dot", "glow", "square"}),
            stored(&Emitter::texture, "texture", asset, "", "A picture, one frame of it, or an animation.").of_type(any_picture),
            stored_blend(&Emitter::blend),
            stored(&Emitter::local, "local", boolean, false, "They move with it, instead of staying behind in the world."),
            stored(&Emitter::shape, "shape", text, "point", "Where they are born.")
                .one_of({"point", "rectangle", "circle", "ring", "line", "cone", "polygon", "path", "spline"}),
            stored(&Emitter::width, "width", 64, 0, far, "Of a rectangle or line, in pixels."),
            stored(&Emitter::height, "height", 64, 0, far, "Of a rectangle, in pixels."),
            stored(&Emitter::radius, "radius", 32, 0, far, "Of a circle, ring or cone, in pixels."),
            stored(&Emitter::thickness, "thickness", 4, 0, far, "Of a ring, inwards from its radius."),
            stored(&Emitter::points, "points", text, "-48,16 -16,-32 16,32 48,-16",
                   "A polygon's corners, a Bézier path's ends and handles, or what a spline goes through.").in_form(points_form),
        }), .sections = {Section::modifiers}, .steps = modifiers(), .presets = presets()},
        {.id = TypeId::trail, .name = "trail", .title = "Trail", .help = "A ribbon along the way that it has come.",
         .placeable = true, .properties = with_common({
            stored(&Trail::emitting, "emitting", boolean, true, "While it is off, the ribbon does not grow."),
            stored(&Trail::lifetime, "lifetime", 0.4, 0.02, 30, "The seconds that it reaches back."),
            stored(&Trail::thickness, "thickness", 8, 0, 10000, "At its head, in pixels."),
            stored(&Trail::end_thickness, "end_thickness", 0, 0, 10000, "At its tail."),
            stored(&Trail::color, "color", color, "#ffffff", "At its head."),
            stored(&Trail::end_color, "end_color", color, "#ffffff00", "At its tail."),
            stored_blend(&Trail::blend),
        })},
    };
    // clang-format on
}

} // namespace pinwheel
