// Your own data: components, resources and events are plain structs.
#pragma once

#include "pinwheel/values.h"

#include <array>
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

    constexpr Vec2 xy() const { return {x, y}; }
};
struct Velocity {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr Vec2 xy() const { return {x, y}; }
};

/// The event that two objects have begun or ceased to touch. When they cease, either may be dead.
struct Collision {
    Entity first;
    Entity second;
    bool began = true;
    /// The colliders, tile maps or meshes of each that touch.
    Entity first_part{};
    Entity second_part{};
};

/// Terms of a query that only filter.
template <Plain T>
struct With {};
template <Plain T>
struct Without {};
/// A query sees only the scene that it is run for, unless it has this term.
struct AllScenes {};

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

enum class Storage : std::uint8_t { real, single, whole, natural, boolean, color, text, entity, vector };

template <typename T>
constexpr Storage storage_of() {
    if constexpr (std::is_enum_v<T> && !std::is_same_v<T, TextId>) {
        return storage_of<std::underlying_type_t<T>>();
    } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
        static_assert(sizeof(T) <= 4, "JSON cannot hold every 64-bit number: use two fields, or a double");
        return std::is_signed_v<T> ? Storage::whole : Storage::natural;
    } else {
        static_assert(std::is_same_v<T, double> || std::is_same_v<T, float> || std::is_same_v<T, bool> ||
                          std::is_same_v<T, Color> || std::is_same_v<T, TextId> || std::is_same_v<T, Entity> ||
                          std::is_same_v<T, Vec2>,
                      "a field is a number, an enum, a bool, Color, TextId, Entity or Vec2, or an array of those");
        return std::is_same_v<T, double>   ? Storage::real
               : std::is_same_v<T, float>  ? Storage::single
               : std::is_same_v<T, bool>   ? Storage::boolean
               : std::is_same_v<T, Color>  ? Storage::color
               : std::is_same_v<T, TextId> ? Storage::text
               : std::is_same_v<T, Entity> ? Storage::entity
                                           : Storage::vector;
    }
}

template <typename T>
struct ItemOf : std::remove_extent<T> {};
template <typename T, std::size_t Count>
struct ItemOf<std::array<T, Count>> : std::type_identity<T> {};

struct Member {
    std::string name;
    Storage storage;
    std::size_t offset;
    /// Of one item. Only an array has `items`.
    std::size_t size;
    std::size_t items;
    std::string help;
    double least;
    double most;
};

enum class Use : std::uint8_t { read, write, with, without, all_scenes };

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
template <>
struct TermOf<AllScenes> : TermOf<With<AllScenes>> {
    static Term term() { return {nullptr, Use::all_scenes}; }
};

} // namespace detail

/// Names a member: a number of up to 32 bits, a `double`, an enum, a `bool`, `Color`, `TextId`, `Entity` or `Vec2`, or
/// an array of those. The help and the range are for the inspector.
template <Plain T>
struct Field {
    template <typename Member>
    Field(std::string name, Member T::* pointer, std::string help = {},
          double least = -std::numeric_limits<double>::infinity(),
          double most = std::numeric_limits<double>::infinity()) {
        T sample{};
        const auto offset = reinterpret_cast<std::byte*>(&(sample.*pointer)) - reinterpret_cast<std::byte*>(&sample);
        using Item = typename detail::ItemOf<Member>::type;
        constexpr std::size_t size = sizeof(Item);
        member = {std::move(name),
                  detail::storage_of<Item>(),
                  static_cast<std::size_t>(offset),
                  size,
                  std::is_same_v<Item, Member> ? 0 : sizeof(Member) / size,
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
    /// Both must have a base.
    Prefab& with_child(Prefab child) {
        children_.push_back(std::move(child));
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
    std::vector<Prefab> children_;
};

} // namespace pinwheel::v1
