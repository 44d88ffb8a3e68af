// The small things that the rest passes around.
#pragma once

#include <cmath>
#include <compare>
#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace pinwheel::v1 {

/// The seconds that a tick lasts.
inline constexpr double dt = 1.0 / 60;

struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    friend constexpr Vec2 operator*(double factor, Vec2 vector) { return vector * factor; }
    double length() const { return std::sqrt(x * x + y * y); }
};

// `std::sin` and its like differ from one system to the next, and so would a recording. These two do not.

/// 1 long. 0 degrees is to the right, and 90 is down.
Vec2 direction(double degrees);
/// In degrees, from -180 to 180.
double angle_of(Vec2 vector);

struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;
};

/// A handle that knows when it is stale. The default one is "none".
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    auto operator<=>(const Entity&) const = default;
    explicit operator bool() const { return generation != 0; }
};

/// A text in a form that a component can hold: see `World::text`.
enum class TextId : std::uint32_t { empty = 0 };

/// What a property holds, or a node's port. Asking for another kind gives that kind's default.
class Value {
public:
    Value() = default;
    Value(bool boolean) : held_(boolean) {}
    template <typename Number>
        requires std::integral<Number> || std::floating_point<Number>
    Value(Number number) : held_(static_cast<double>(number)) {}
    Value(std::string text) : held_(std::move(text)) {}
    Value(std::string_view text) : held_(std::string(text)) {}
    Value(const char* text) : held_(std::string(text)) {}
    Value(Color color) : held_(color) {}
    Value(Entity object) : held_(object) {}
    /// A list holds no lists, and no entities.
    Value(std::vector<Value> list) : held_(std::move(list)) {}

    /// `T` is `double`, `bool`, `std::string`, `Color`, `Entity` or `std::vector<Value>`.
    template <typename T>
    bool is() const {
        return std::holds_alternative<T>(held_);
    }
    double number() const { return as<double>(); }
    bool boolean() const { return as<bool>(); }
    std::string text() const { return as<std::string>(); }
    Color color() const { return as<Color>(); }
    Entity entity() const { return as<Entity>(); }
    std::vector<Value> list() const { return as<std::vector<Value>>(); }

    bool operator==(const Value&) const = default;

private:
    template <typename T>
    T as() const {
        const T* held = std::get_if<T>(&held_);
        return held != nullptr ? *held : T();
    }

    std::variant<std::monostate, bool, double, std::string, Color, Entity, std::vector<Value>> held_;
};

struct Property {
    std::string name;
    Value value;
};
using Properties = std::vector<Property>;

} // namespace pinwheel::v1

template <>
struct std::hash<pinwheel::v1::Entity> {
    std::size_t operator()(pinwheel::v1::Entity entity) const noexcept { return entity.index; }
};
