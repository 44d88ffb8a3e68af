// Where a C++ program's own systems join a game. `sdk` is the other side.
#pragma once

#include "ecs/component.h"
#include "sim/annex.h"

#include <functional>
#include <memory>

namespace pinwheel {

class Game;

/// Its part in one game.
class NativePart : public Annex {
public:
    using Checkpoint = std::shared_ptr<const void>;

    /// In the order of a tick. `opened` follows each tick, and also the loading of the first scene.
    enum class Moment : std::uint8_t { early, collisions, logic, late, closing, opened };

    virtual void run(Moment moment) = 0;

    /// Empty for a component that is the engine's.
    virtual std::string name_of(ecs::ComponentId component) const = 0;
    /// The entity's own components, by name; null if it has none.
    virtual Json components_of(Entity entity) const = 0;

    virtual Checkpoint checkpoint() const = 0;
    /// After the world has been restored.
    virtual void restore(const Checkpoint& checkpoint) = 0;
};

using NativeCode = std::function<std::unique_ptr<NativePart>(Game& game)>;

/// What each game of this process gets, also those that an editor or a replay makes. Only a program's `main` sets it.
inline const NativeCode*& program_code() {
    static const NativeCode* code = nullptr;
    return code;
}

} // namespace pinwheel
