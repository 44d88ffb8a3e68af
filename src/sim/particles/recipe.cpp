#include "sim/particles/recipe.h"

#include "base/trig.h"
#include "model/schema/text_forms.h"
#include "model/stack.h"
#include "sim/fields.h"

namespace pinwheel {
namespace {

using Move = Recipe::Move;

template <typename T, typename Change>
void change_by_age(Recipe::Table<T>& table, Change change) {
    for (std::size_t step = 0; step < Recipe::steps; ++step) {
        change(table[step], static_cast<double>(step) / (Recipe::steps - 1));
    }
}

void multiply(Recipe& recipe, std::string_view what, const Keyframes<double>& curve) {
    const auto factor = [&](double age) {
        return value_at(curve, age, [](double from, double to, double share) { return from + (to - from) * share; });
    };
    if (what == "opacity") {
        change_by_age(recipe.colors, [&](Color& color, double age) {
            color.a = static_cast<std::uint8_t>(std::round(std::clamp(color.a * factor(age), 0.0, 255.0)));
        });
        return;
    }
    recipe.varies_speed = recipe.varies_speed || what == "speed";
    change_by_age(
        what == "size"    ? recipe.sizes
        : what == "speed" ? recipe.speeds
                          : recipe.spins,
        [&](float& value, double age) { value = static_cast<float>(std::clamp(value * factor(age), -1e6, 1e6)); });
}

void add_linear(std::vector<Move>& moves, Vec2 factor, Vec2 vector) {
    if (moves.empty() || moves.back().type != Move::Type::linear) {
        moves.push_back({Move::Type::linear});
    }
    Move& move = moves.back();
    move.vector = {move.vector.x * factor.x + vector.x, move.vector.y * factor.y + vector.y};
    move.factor = {move.factor.x * factor.x, move.factor.y * factor.y};
}

/// What a tick leaves of something that dies away at `rate`.
double left_by_tick(double rate) {
    return trig::exp(-rate * tick_seconds);
}

void add_motion(std::vector<Move>& moves, const Step& step) {
    const auto point = [&] { return Vec2{step.number("x"), step.number("y")}; };
    if (step.is("force")) {
        add_linear(moves, {1, 1}, point() * tick_seconds);
    } else if (step.is("drag")) {
        add_linear(moves, {left_by_tick(point().x), left_by_tick(point().y)}, {});
    } else if (step.is("wind")) {
        const double left = left_by_tick(step.number("grip"));
        add_linear(moves, {left, left}, point() * (1 - left));
    } else if (step.is("turbulence")) {
        moves.push_back({.type = Move::Type::turbulence,
                         .amount = step.number("strength"),
                         .size = step.number("size"),
                         .speed = step.number("speed")});
    } else if (step.is("attraction")) {
        moves.push_back({.type = Move::Type::attraction, .vector = point(), .amount = step.number("strength")});
    } else if (step.is("orbit")) {
        moves.push_back({.type = Move::Type::orbit, .vector = point(), .amount = step.number("speed")});
    } else {
        moves.push_back(
            {.type = Move::Type::collision, .amount = step.number("bounce"), .kills = step.value("dies").boolean()});
    }
}

void add_step(Recipe& recipe, const Step& step, SymbolTable& symbols) {
    if (step.type->added != nullptr) {
        Move& move = recipe.moves.emplace_back(Move{.type = Move::Type::added, .added = step.type->added});
        for (const Property& property : step.type->properties) {
            move.values.push_back(step.number(property.name));
        }
    } else if (step.is("fade")) {
        const std::string_view mode = step.value("mode").text();
        multiply(recipe, "opacity", read_curve(mode == "out" ? "1 0" : mode == "in" ? "0 1" : "0 1 0"));
    } else if (step.is("scale")) {
        multiply(recipe, "size", {{0, step.number("from")}, {1, step.number("to")}});
    } else if (step.is("curve")) {
        multiply(recipe, step.value("of").text(), read_curve(step.value("keys").text()));
    } else if (step.is("gradient")) {
        const Keyframes<Color> gradient = read_gradient(step.value("colors").text());
        change_by_age(recipe.colors,
                      [&](Color& color, double age) { color = tinted(color, value_at(gradient, age, mixed)); });
    } else if (step.is("rotation")) {
        recipe.spin = static_cast<float>(step.number("speed") * tick_seconds);
        recipe.spin_spread = static_cast<float>(step.number("spread"));
        recipe.faces_motion = step.value("face_motion").boolean();
    } else if (step.is("animation")) {
        const std::vector<std::string_view>& choices = step.type->properties.front().choices;
        recipe.playback =
            static_cast<ParticlePlayback>(std::ranges::find(choices, step.value("playback").text()) - choices.begin());
        recipe.cycles = static_cast<float>(step.number("cycles"));
    } else if (step.is("trail")) {
        recipe.tail_step = static_cast<std::uint32_t>(ticks_to_wait(step.number("seconds") / Swarm::tail_points));
    } else if (step.is("spawn")) {
        const double every = step.number("every");
        recipe.broods.push_back({symbols.intern_for_good(step.value("particles").text()),
                                 static_cast<std::size_t>(step.number("count")),
                                 every > 0 ? static_cast<std::uint32_t>(ticks_to_wait(every)) : 0});
    } else {
        add_motion(recipe.moves, step);
    }
}

} // namespace

Recipe::Recipe() {
    colors.fill({});
    for (Table<float>* table : {&sizes, &speeds, &spins}) {
        table->fill(1);
        table->back() = 0;
    }
    colors.back().a = 0;
}

Recipe::Recipe(const Asset& asset, SymbolTable& symbols) : Recipe() {
    fill_component(&emitter, asset, symbols);
    for (const Step& step : steps_of(asset)) {
        add_step(*this, step, symbols);
    }
}

} // namespace pinwheel
