// What a program has said about its game. `sdk` is the library behind include/pinwheel.
#pragma once

#include "pinwheel/game.h"
#include "player/opened.h"

namespace pinwheel::sdk {

using DataType = v1::detail::Type;

/// A type with a name and fields.
struct Described {
    const DataType* type;
    std::string name;
    std::vector<v1::detail::Member> members;
};

/// The type's name in C++, for a message.
std::string name_in_code(const DataType& type);

struct Definition {
    using Cause = v1::Game::Cause;
    using Handler = std::function<void(v1::World&, v1::Entity, const void*)>;

    struct Binding {
        std::string action;
        std::string spellings;
        bool is_vector;
    };

    struct Pool {
        std::string name;
        v1::Prefab prefab;
        std::size_t capacity;
    };

    v1::Settings settings;
    std::vector<v1::Scene> scenes{};
    std::vector<v1::System> systems{};
    std::vector<Binding> bindings{};
    std::vector<Pool> pools{};
    std::vector<Described> described{};
    /// By a type's index, and then by the cause.
    std::vector<std::array<std::vector<Handler>, 4>> handlers{};

    std::span<const Handler> handlers_for(const DataType& type, Cause cause) const {
        return type.index < handlers.size() ? handlers[type.index][static_cast<std::size_t>(cause)]
                                            : std::span<const Handler>();
    }
    /// Whether its folder holds a project.
    bool has_project() const;

    /// Before it is played: puts the systems into running order, adds the installed types to those described, and
    /// reads or makes the project. The failure is the first mistake in it.
    Result<Opened> prepare();
};

/// The file of the scene that C++ calls `name`.
inline std::string scene_path(std::string_view name) {
    return std::string(name) + ".scene.json";
}

} // namespace pinwheel::sdk
