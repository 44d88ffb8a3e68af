// More for the engine's own tables, so that it shows in the editor, in graphs, in Lua and in files.
#pragma once

#include "pinwheel/world.h"

#include <functional>

namespace pinwheel::v1 {

struct Node {
    std::string name;
    std::string title{};
    std::string help{};
    /// Whether flow passes through it. If not, it runs whenever an output is read, and should change nothing.
    bool is_action = true;
    /// Each value is the default, and gives the kind. At most 12 of each.
    Properties inputs{};
    Properties outputs{};
    std::function<void(World& world, std::span<const Value> inputs, std::span<Value> outputs)> run{};
};

/// Some of an emitter's particles. The two for z are empty in 2D.
struct Particles {
    std::span<float> x, y, z;
    std::span<float> velocity_x, velocity_y, velocity_z;
    /// From 0 at birth; at 1 it is dead.
    std::span<const float> age;
};

struct Modifier {
    std::string name;
    std::string help{};
    /// Numbers, with their defaults.
    Properties settings{};
    /// Once a tick, at its place in the stack.
    std::function<void(Particles particles, std::span<const double> settings)> apply{};
};

/// What `gust` of the extension `weather` is called: `weather-gust` in files, and `weather.gust` in Lua. So no later
/// Pinwheel can take its name. All names are of small letters, digits and `_`.
class Extension {
public:
    explicit Extension(std::string name) : name_(std::move(name)) {}

    /// A type of object, whose properties are these fields: each a `double`, `bool`, `Color` or `TextId`. Its objects
    /// have `T` as a component.
    template <Plain T>
    void add_type(std::string name, std::string help, std::initializer_list<Field<T>> fields) {
        types_.push_back({detail::type_of<T>(), std::move(name), std::move(help), {fields.begin(), fields.end()}});
    }
    void add_node(Node node) { nodes_.push_back(std::move(node)); }
    void add_modifier(Modifier modifier) { modifiers_.push_back(std::move(modifier)); }

    /// For the whole process, and so before its first game starts. Returns what is wrong, and then installs nothing.
    [[nodiscard]] std::vector<std::string> install() const;

private:
    struct ObjectType {
        const detail::Type* type;
        std::string name;
        std::string help;
        std::vector<detail::Member> members;
    };

    std::string name_;
    std::vector<ObjectType> types_;
    std::vector<Node> nodes_;
    std::vector<Modifier> modifiers_;
};

} // namespace pinwheel::v1
