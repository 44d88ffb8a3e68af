#pragma once

#include "base/meter.h"
#include "logic/vm/program.h"

namespace pinwheel {

constexpr Event event_of(ContactPhase phase) {
    return phase == ContactPhase::enter  ? Event::collision_enter
           : phase == ContactPhase::stay ? Event::collision_stay
                                         : Event::collision_exit;
}

inline std::array<Argument, 3> contact_arguments(const Contact::Side& own, const Contact::Side& other) {
    return {{{Kind::object, to_slot(other.body)},
             {Kind::object, to_slot(other.collider)},
             {Kind::object, to_slot(own.collider)}}};
}

inline Timed time_behavior(const World& world, std::uint32_t group) {
    return {world.meter, Topic::behavior,
            world.meter != nullptr ? world.symbols.text(world.behaviors[group].asset) : ""};
}

/// What runs the groups whose asset is a script. The runner says who hears of what, and in which order.
class Scripts {
public:
    Scripts() = default;
    Scripts(const Scripts&) = delete;
    Scripts& operator=(const Scripts&) = delete;
    virtual ~Scripts() = default;

    /// For the group's instances that are `starting`.
    virtual void start(std::uint32_t group) = 0;
    virtual bool handles(std::uint32_t group, Event event) = 0;
    /// These pass over the instances that take no events.
    virtual void tell_all(std::uint32_t group, Event event, std::span<const Argument> arguments) = 0;
    virtual void tell(Instance instance, Event event, std::span<const Argument> arguments) = 0;
};

} // namespace pinwheel
