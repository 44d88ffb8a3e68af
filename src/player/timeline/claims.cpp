#include "player/timeline/claims.h"

#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/spatial/eye.h"
#include "sim/spatial/places.h"
#include "sim/view.h"
#include "sim/world_hash.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace pinwheel {
namespace {

/// A test should not fail over a part of a pixel, or of one of so many `parts` of a metre.
Json roughly(double number, double parts = 1) {
    return number == std::round(number) ? Json(number)
                                        : Json::object({{"min", std::floor(number * parts) / parts},
                                                        {"max", std::ceil(number * parts) / parts}});
}

bool is_in_view(const World& world, Entity object) {
    if (!is_in_3d(world, object)) {
        return lens_of(world).upright_frame().contains(world_transform(world, object).origin);
    }
    const Eye eye = eye_of(world);
    const std::optional<Vec2> pixel = eye.pixel_of(world_position(world, object));
    return pixel && Rect{{}, eye.size}.contains(*pixel);
}

class Claims {
public:
    explicit Claims(const World& world) : world_(world) {
        // To a tape, names and tags are the same.
        each_object(world, {}, [&](Entity object) {
            ++counts_[name_of(object)];
            for (const std::string_view tag : tags_of(world, object)) {
                counts_[tag] += tag != name_of(object) ? 1 : 0;
            }
        });
    }

    std::vector<Claim> all;

    void add(std::string_view subject, std::string statement, Json entry, Entity object = {}) {
        entry.set("f", world_.tick);
        all.push_back({std::string(subject), std::move(statement), std::move(entry), object});
    }

    void add_object(Entity object) {
        const std::string_view name = name_of(object);
        const Vec3 at = world_position(world_, object);
        if (const Text* text = world_.entities.get<Text>(object); text != nullptr && can_be_named(object)) {
            const std::string_view words = world_.symbols.text(text->text);
            add(name, "says " + in_quotes(words), Json::object({{"object", name}, {"text", words}}), object);
        } else if (can_be_named(object) && is_finite(at) && is_in_3d(world_, object)) {
            add(name, fmt::format("is at {:.1f}, {:.1f}, {:.1f}", at.x, at.y, at.z),
                Json::object(
                    {{"object", name}, {"x", roughly(at.x, 10)}, {"y", roughly(at.y, 10)}, {"z", roughly(at.z, 10)}}),
                object);
        } else if (can_be_named(object) && std::isfinite(at.x + at.y)) {
            add(name, fmt::format("is at {:.0f}, {:.0f}", std::round(at.x) + 0.0, std::round(at.y) + 0.0),
                Json::object({{"object", name}, {"x", roughly(at.x)}, {"y", roughly(at.y)}}), object);
        }
    }

    void add_variables(Entity behavior) {
        const Json values = world_.entities.has<Instance>(behavior) && can_be_named(behavior)
                                ? properties_of(world_, behavior)
                                : Json();
        for (const auto& [name, value] : values.members()) {
            const bool is_plain =
                value.is_text() || value.is_boolean() || (value.is_number() && std::isfinite(value.number()));
            if (is_plain && find_field(name) == nullptr && name != "f" && name != "count") {
                add(name_of(behavior), fmt::format("has {} {}", name, shortened(json_line(value))),
                    Json::object({{"object", name_of(behavior)}, {name, value}}), behavior);
            }
        }
    }

    void add_count(std::string_view tag) {
        const int count = counts_.at(tag);
        add(counted(count, "object"), fmt::format("{} the tag {}", count == 1 ? "has" : "have", in_quotes(tag)),
            Json::object({{"object", tag}, {"count", count}}));
    }

private:
    std::string_view name_of(Entity object) const { return world_.symbols.text(world_.get<Identity>(object).name); }
    bool can_be_named(Entity object) const { return !name_of(object).empty() && counts_.at(name_of(object)) == 1; }

    const World& world_;
    std::map<std::string_view, int> counts_;
};

} // namespace

std::vector<Claim> claims_on_screen(const World& world, std::span<const Entity> chosen) {
    Claims claims(world);
    claims.add("The game", fmt::format("is {}, with a score of {}", state_name(world.state), json_line(world.score)),
               Json::object({{"state", state_name(world.state)}, {"score", world.score}}));
    for (const Entity object : chosen) {
        if (!world.entities.has<Instance>(object)) {
            claims.add_object(object);
        }
        claims.add_variables(object);
        each_child(world, object, [&](Entity child) { claims.add_variables(child); });
    }
    std::set<std::string_view> tags;
    std::vector<Entity> seen;
    each_object(world, {}, [&](Entity object) {
        const std::vector<std::string_view> own = tags_of(world, object);
        if (world.get<Presence>(object).active && is_in_view(world, object)) {
            tags.insert(own.begin(), own.end());
            if ((visible_box(world, object) || !own.empty()) && std::ranges::count(chosen, object) == 0) {
                seen.push_back(object);
            }
        }
    });
    std::ranges::for_each(tags, [&](std::string_view tag) { claims.add_count(tag); });
    std::ranges::for_each(seen, [&](Entity object) { claims.add_object(object); });
    return std::move(claims.all);
}

Tape test_tape(const Recording& recording, std::span<const Json> entries) {
    const Project& project = *recording.world().project;
    Tape tape = recording.tape_for(project);
    for (const Json& entry : entries) {
        tape.expectations.push_back({tape.frames, entry});
    }
    // A pointer that only rested on the game fills a tape with lines, since the world moves under it.
    Tape lean = tape;
    std::erase_if(lean.events, [&](const Tape::Event& event) {
        return event.input.type == InputEvent::Type::pointer && event.frame < tape.frames;
    });
    Replay replay(project, lean);
    while (!replay.is_over()) {
        replay.step();
        replay.world().log.clear();
    }
    replay.world().input.pointer = recording.world().input.pointer;
    return world_hash(replay.world()) == world_hash(recording.world()) ? lean : tape;
}

} // namespace pinwheel
