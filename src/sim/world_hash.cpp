#include "sim/world_hash.h"

#include "model/schema/physics_types.h"
#include "sim/annex.h"
#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/tiles/tile_maps.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

std::uint64_t serial_of(const World& world, Entity object) {
    const Identity* identity = world.entities.get<Identity>(object);
    return identity != nullptr ? identity->serial : 0;
}

void add_value(Hasher& hasher, const World& world, Kind kind, Slot value) {
    if (is_symbol(kind)) {
        hasher.add_bits(world.symbols.hash(from_slot<Symbol>(value)));
    } else if (kind == Kind::object) {
        hasher.add_bits(serial_of(world, from_slot<Entity>(value)));
    } else {
        hasher.add_number(value);
    }
}

/// What the compiler adds counts by its name and only once it is set, so the order in which that works cannot show.
void add_variables(Hasher& hasher, const World& world, const BehaviorGroup& group, std::size_t row) {
    std::uint64_t hidden = 0;
    for (const BehaviorGroup::Variable& variable : group.variables) {
        if (!variable.is_hidden) {
            add_value(hasher, world, variable.kind, variable.values[row]);
        } else if (variable.values[row] != 0) {
            Hasher one;
            one.add_bits(world.symbols.hash(variable.name));
            add_value(one, world, variable.kind, variable.values[row]);
            hidden += one.value();
        }
    }
    if (hidden != 0) {
        hasher.add_bits(hidden);
    }
}

void add_object(Hasher& hasher, const World& world, Entity object) {
    const auto& [x, y, z] = world.get<Position>(object);
    const auto& [velocity_x, velocity_y, velocity_z] = world.get<Velocity>(object);
    const auto& [rotation, scale_x, scale_y] = world.get<Pose>(object);
    for (const double number : {x, y, z, velocity_x, velocity_y, velocity_z, rotation, scale_x, scale_y}) {
        hasher.add_number(number);
    }
    if (const auto& tilt = world.get<Tilt>(object); !tilt.is_flat()) {
        for (const double number : {tilt.rotation_x, tilt.rotation_y, tilt.scale_z, tilt.fall_speed}) {
            hasher.add_number(number);
        }
    }
    const Identity& identity = world.get<Identity>(object);
    for (const Symbol symbol : {identity.name, identity.asset, identity.tags}) {
        hasher.add_bits(world.symbols.hash(symbol));
    }
    hasher.add_bits(identity.serial);
    hasher.add_bits(serial_of(world, world.get<Links>(object).parent));
    hasher.add_text(type_info(world.get<Presence>(object).type).name);
    hasher.add_bits(world.get<Presence>(object).enabled);
    hasher.add_bits(world.get<Presence>(object).on_floor);
    add_own_properties(hasher, world, object);
    if (const Sprite* sprite = world.entities.get<Sprite>(object);
        sprite != nullptr && sprite->playing != Symbol::empty) {
        hasher.add_bits(world.symbols.hash(sprite->playing));
        hasher.add_bits(sprite->age);
    }
    if (const Camera* camera = world.entities.get<Camera>(object); camera != nullptr && camera->shake_left > 0) {
        hasher.add_number(camera->shake * camera->shake_left);
    }
    if (const RigidBody* body = world.entities.get<RigidBody>(object)) {
        hasher.add_number(body->twist);
    }
    if (const Instance* instance = world.entities.get<Instance>(object)) {
        const BehaviorGroup& group = world.behaviors[instance->group];
        add_variables(hasher, world, group, instance->row);
        hasher.add_bits(group.flags[instance->row]);
        hasher.add_bits(group.random[instance->row].state);
        hasher.add_bits(group.ages[instance->row]);
    }
}

void add_point(Hasher& hasher, Vec2 point) {
    hasher.add_number(point.x);
    hasher.add_number(point.y);
}

void add_input(Hasher& hasher, const Input& input) {
    for (const Button& key : input.keys) {
        hasher.add_bits(key.down ? key.held + 1 : 0);
    }
    for (const Input::ActionState& action : input.actions) {
        hasher.add_bits(action.forced);
        hasher.add_bits(action.button.held);
        hasher.add_bits(action.buffered);
        add_point(hasher, action.value);
    }
    hasher.add_bits(input.pointer_button.down);
    add_point(hasher, input.pointer);
    for (const bool is_down : input.mouse_buttons) {
        hasher.add_bits(is_down);
    }
    for (const Input::Pad& pad : input.pads) {
        for (const double value : pad.is_connected ? pad.values : std::span<const double>()) {
            hasher.add_number(value);
        }
    }
    for (const Finger& finger : input.touches.fingers()) {
        add_point(hasher, finger.at);
    }
    for (const Input::PushedContext& pushed : input.contexts) {
        hasher.add_text(pushed.context.name);
    }
}

void add_sounds(Hasher& hasher, const World& world) {
    for (const Voice& voice : world.sounds.voices) {
        hasher.add_bits(voice.id);
        hasher.add_bits(world.symbols.hash(voice.sound));
        for (const double number :
             {voice.seconds, voice.volume.value, voice.pitch, voice.pan, to_slot(voice.is_paused)}) {
            hasher.add_number(number);
        }
    }
    for (const GroupControl& control : world.sounds.groups) {
        hasher.add_number(control.volume.value);
        hasher.add_bits(control.is_paused);
    }
}

void add_swarm(Hasher& hasher, const Swarm& swarm) {
    hasher.add_bits(swarm.random.state);
    for (std::size_t row = 0; row < swarm.columns.rows(); ++row) {
        add_point(hasher, {swarm.columns.x[row], swarm.columns.y[row]});
        hasher.add_number(swarm.columns.life[row]);
    }
    for (const float z : swarm.columns.z) {
        hasher.add_number(z);
    }
    for (const Swarm& brood : swarm.broods) {
        add_swarm(hasher, brood);
    }
}

void add_pictures(Hasher& hasher, const World& world) {
    for (const Swarm& swarm : world.swarms) {
        add_swarm(hasher, swarm);
    }
    for (const Ribbon& ribbon : world.ribbons) {
        for (const Ribbon::Point& point : ribbon.points) {
            add_point(hasher, point.at);
            if (point.z != 0) {
                hasher.add_number(point.z);
            }
        }
    }
    for (const Sketch& sketch : world.sketches) {
        std::ranges::for_each(sketch.points, [&](Vec2 point) { add_point(hasher, point); });
    }
    for (const Playlist& playlist : world.playlists) {
        hasher.add_bits(world.symbols.hash(playlist.resting));
        hasher.add_bits(playlist.queue.size());
    }
}

void add_scenes(Hasher& hasher, const World& world) {
    for (const Overlay& overlay : world.overlays) {
        hasher.add_bits(world.symbols.hash(overlay.scene));
        hasher.add_bits(overlay.ticks_below);
    }
    for (const Countdown& countdown : world.countdowns) {
        hasher.add_bits(world.symbols.hash(countdown.name));
        hasher.add_bits(static_cast<std::uint64_t>(countdown.ticks_left));
    }
    world.globals.add_to(hasher);
    world.saved.add_to(hasher);
}

} // namespace

std::string world_hash(const World& world) {
    Hasher hasher;
    hasher.add_bits(static_cast<std::uint64_t>(world.tick));
    hasher.add_bits(static_cast<std::uint64_t>(world.scene_start));
    hasher.add_bits(static_cast<std::uint64_t>(world.state));
    hasher.add_bits(world.background.pack());
    hasher.add_number(world.score);
    add_input(hasher, world.input);
    add_sounds(hasher, world);
    add_pictures(hasher, world);
    add_scenes(hasher, world);
    each_object(world, {}, [&](Entity object) { add_object(hasher, world, object); });
    for (const Contact& contact : world.contacts) {
        hasher.add_bits(contact.sides[0].serial);
        hasher.add_bits(contact.sides[1].serial);
    }
    for (const auto& [first, second] : world.presses) {
        hasher.add_bits(serial_of(world, first));
        hasher.add_bits(serial_of(world, second));
    }
    for (const auto& [serial, changes] : world.tile_changes) {
        hasher.add_bits(serial);
        hasher.add_bits(changes->hash());
    }
    for (const Wait& wait : world.waits.flows) {
        hasher.add_bits(serial_of(world, wait.self));
        hasher.add_bits(wait.key);
        hasher.add_bits(static_cast<std::uint64_t>(wait.due));
        std::uint64_t kept = 0;
        for (const SavedValue& saved : world.waits.values_of(wait)) {
            Hasher one;
            add_value(one, world, saved.kind, saved.value);
            kept += one.value(); // In any order, as the hidden variables.
        }
        hasher.add_bits(kept);
    }
    for (const Message& message : world.messages) {
        hasher.add_bits(serial_of(world, message.target));
        hasher.add_bits(serial_of(world, message.sender));
        hasher.add_bits(world.symbols.hash(message.name));
        add_value(hasher, world, message.kind, message.value);
    }
    if (world.annex != nullptr) {
        world.annex->add_to(hasher);
    }
    return fmt::format("{:016x}", hasher.value());
}

} // namespace pinwheel
