// Your own data: components, resources and events are plain structs.
#pragma once

#include "pinwheel/values.h"

#include <cstddef>
#include <limits>
#include <new>
#include <span>
#include <tuple>
#include <type_traits>
#include <typeinfo>

namespace pinwheel::v1 {

/// It is copied as bytes, which is how a play goes back in time. An empty struct is a tag.
template <typename T>
concept Plain = std::is_class_v<T> && !std::is_const_v<T> && std::is_trivially_copyable_v<T> &&
                std::default_initializable<T> && alignof(T) <= alignof(std::max_align_t);

/// Every object has these two, in its parent's space, and the engine adds the second to the first.
struct Position {
    double x = 0;
    double y = 0;
    double z = 0;
};
struct Velocity {
    double x = 0;
    double y = 0;
    double z = 0;
};

/// The event that two objects have begun or ceased to touch.
struct Collision {
    Entity first;
    Entity second;
    bool began = true;
};

/// Terms of a query that only filter.
template <Plain T>
struct With {};
template <Plain T>
struct Without {};

/// How the templates speak to the library. None of it is for you to use.
namespace detail {

struct Type {
    /// Counts the types that the process has used. The first three are those above.
    std::uint32_t index;
    std::uint32_t size;
    const char* name;
    /// Writes `T{}`.
    void (*reset)(void* place);
};

std::uint32_t next_type_index();

template <Plain T>
const Type* type_of() {
    static const Type type{std::is_same_v<T, Position>    ? 0
                           : std::is_same_v<T, Velocity>  ? 1
                           : std::is_same_v<T, Collision> ? 2
                                                          : next_type_index(),
                           std::is_empty_v<T> ? 0 : static_cast<std::uint32_t>(sizeof(T)), typeid(T).name(),
                           [](void* place) { new (place) T{}; }};
    return &type;
}

enum class Storage : std::uint8_t { real, single, whole, boolean, color, text, entity, vector };

constexpr Storage storage_of(double*) {
    return Storage::real;
}
constexpr Storage storage_of(float*) {
    return Storage::single;
}
constexpr Storage storage_of(std::int32_t*) {
    return Storage::whole;
}
constexpr Storage storage_of(bool*) {
    return Storage::boolean;
}
constexpr Storage storage_of(Color*) {
    return Storage::color;
}
constexpr Storage storage_of(TextId*) {
    return Storage::text;
}
constexpr Storage storage_of(Entity*) {
    return Storage::entity;
}
constexpr Storage storage_of(Vec2*) {
    return Storage::vector;
}

struct Member {
    std::string name;
    Storage storage;
    std::size_t offset;
    std::string help;
    double least;
    double most;
};

enum class Use : std::uint8_t { read, write, with, without };

struct Term {
    const Type* type;
    Use use;
};

template <typename T>
struct TermOf {
    static_assert(!std::is_empty_v<T>, "a tag has no data: ask for With<Tag>");
    static Term term() { return {type_of<std::remove_const_t<T>>(), std::is_const_v<T> ? Use::read : Use::write}; }
    static std::tuple<std::span<T>> column(void* first, std::size_t rows) {
        return std::span(static_cast<T*>(first), rows);
    }
};
template <typename T>
struct TermOf<With<T>> {
    static Term term() { return {type_of<T>(), Use::with}; }
    static std::tuple<> column(void* /*first*/, std::size_t /*rows*/) { return {}; }
};
template <typename T>
struct TermOf<Without<T>> : TermOf<With<T>> {
    static Term term() { return {type_of<T>(), Use::without}; }
};

} // namespace detail

/// Names a member that is a `double`, `float`, `int`, `bool`, `Color`, `TextId`, `Entity` or `Vec2`. The help and the
/// range are for the inspector.
template <Plain T>
struct Field {
    template <typename Member>
    Field(std::string name, Member T::* pointer, std::string help = {},
          double least = -std::numeric_limits<double>::infinity(),
          double most = std::numeric_limits<double>::infinity()) {
        T sample{};
        const auto offset = reinterpret_cast<std::byte*>(&(sample.*pointer)) - reinterpret_cast<std::byte*>(&sample);
        member = {std::move(name),
                  detail::storage_of(&(sample.*pointer)),
                  static_cast<std::size_t>(offset),
                  std::move(help),
                  least,
                  most};
    }

    operator const detail::Member&() const { return member; }

    detail::Member member;
};

/// A recipe for entities.
class Prefab {
public:
    /// `base` is a type such as "sprite", or the path of an asset. With none, it makes a bare entity.
    explicit Prefab(std::string base = {}, Properties properties = {})
        : base_(std::move(base)), properties_(std::move(properties)) {}

    template <Plain T>
    Prefab& with(const T& component = {}) {
        const auto* bytes = reinterpret_cast<const std::byte*>(&component);
        components_.push_back({detail::type_of<T>(), {bytes, bytes + sizeof(T)}});
        return *this;
    }

private:
    friend class World;

    struct Component {
        const detail::Type* type;
        std::vector<std::byte> bytes;
    };

    std::string base_;
    Properties properties_;
    std::vector<Component> components_;
};

} // namespace pinwheel::v1
