#include "player/expectation.h"

#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/world_hash.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// Everything that a claim about the object can name. Positions are in the world.
Json facts_about(const World& world, Entity object) {
    const Vec3 position = world_position(world, object);
    const Pose& pose = world.get<Pose>(object);
    const Tilt& tilt = world.get<Tilt>(object);
    const Velocity& velocity = world.get<Velocity>(object);
    Json facts = Json::object({{"x", position.x},
                               {"y", position.y},
                               {"z", position.z},
                               {"rotation", pose.rotation},
                               {"scale_x", pose.scale_x},
                               {"scale_y", pose.scale_y},
                               {"velocity_x", velocity.x},
                               {"velocity_y", velocity.y},
                               {"velocity_z", velocity.z},
                               {"rotation_x", tilt.rotation_x},
                               {"rotation_y", tilt.rotation_y},
                               {"scale_z", tilt.scale_z},
                               {"on_floor", world.get<Presence>(object).on_floor}});
    Json properties = reported_properties(world, object);
    for (Json::Member& property : properties.members()) {
        for (const auto& [field, value] : property.value.members()) {
            facts.set(fmt::format("{}.{}", property.key, field), value);
        }
        facts.set(property.key, std::move(property.value));
    }
    return facts;
}

bool meets(const Json& actual, const Json& expected) {
    if (expected.is_object()) {
        const double number = actual.number();
        return actual.is_number() && number >= expected["min"].number(number) &&
               number <= expected["max"].number(number);
    }
    if (expected.is_number() && actual.is_number()) {
        // Sixty steps of a sixtieth do not add up to exactly 1, and nobody means that.
        return std::abs(actual.number() - expected.number()) <= 1e-9 * std::max(1.0, std::abs(expected.number()));
    }
    if (kind_info(Kind::vector).accepts(expected) && actual.is_array()) {
        return to_vector(actual) == to_vector(expected);
    }
    const std::optional<Color> color = parse_color(expected.text());
    return color ? parse_color(actual.text()) == color : actual == expected;
}

std::string wording(const Json& expected) {
    const Json& least = expected["min"];
    const Json& most = expected["max"];
    if (least.is_number() && most.is_number()) {
        return fmt::format("from {} to {}", json_line(least), json_line(most));
    }
    return least.is_number()  ? json_line(least) + " or more"
           : most.is_number() ? json_line(most) + " or less"
                              : shortened(json_line(expected));
}

} // namespace

std::vector<std::string> unmet_claims(const World& world, const Json& claims) {
    Json of_game = Json::object({{"state", state_name(world.state)}, {"score", world.score}});
    if (claims.find("hash") != nullptr) {
        of_game.set("hash", world_hash(world));
    }
    Json of_object = Json::object();
    const std::string name = in_quotes(claims["object"].text());
    if (claims.find("object") != nullptr) {
        const std::vector<Entity> objects = objects_called(world, claims["object"].text());
        if (objects.empty() && claims.find("count") == nullptr) {
            return {fmt::format("expected an object with the name or tag {}, but there is none", name)};
        }
        of_object = objects.empty() ? Json::object() : facts_about(world, objects.front());
        of_object.set("count", objects.size());
    }

    std::vector<std::string> unmet;
    for (const auto& [key, expected] : claims.members()) {
        if (key == "f" || key == "object") {
            continue;
        }
        const Json* own = of_object.find(key);
        const Json* actual = own != nullptr ? own : of_game.find(key);
        if (actual == nullptr) {
            unmet.push_back(fmt::format("{} has no {}{}", name, in_quotes(key),
                                        hint(key, names_of(of_object.members(), &Json::Member::key))));
        } else if (!meets(*actual, expected)) {
            unmet.push_back(fmt::format("expected the {}{} to be {}, but it is {}", key,
                                        own != nullptr ? " of " + name : "", wording(expected),
                                        shortened(json_line(*actual))));
        }
    }
    return unmet;
}

} // namespace pinwheel
