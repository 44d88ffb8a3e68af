// A running game, as its systems see it.
//
// Misuse never crashes. It becomes an error of the game, as a script's would, and is not done.
// Inside a query, whatever would move components waits until the outermost query ends, and is then done in order. What
// is made there has its handle at once, and takes `set`, but is not `alive` until then.
#pragma once

#include "pinwheel/components.h"

#include <array>
#include <utility>

namespace pinwheel::sdk {
class Part;
} // namespace pinwheel::sdk

namespace pinwheel::v1 {

class World {
public:
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() = default;

    // Entities. Each goes with the scene that it was made in.

    /// A bare entity, which the engine neither draws nor moves.
    template <Plain... Ts>
    Entity create(Ts... components) {
        static const std::array<const detail::Type*, sizeof...(Ts)> types = {detail::type_of<Ts>()...};
        std::array<void*, sizeof...(Ts)> cells;
        if (const Entity entity = create_in_place(types, cells.data())) {
            [[maybe_unused]] void* const* cell = cells.data();
            ((std::is_empty_v<Ts> ? *cell++ : new (*cell++) Ts(components)), ...);
            return entity;
        }
        const std::array<const void*, sizeof...(Ts)> values = {&components...};
        return create_entity(types, values.data());
    }
    /// An object: an entity that is a "sprite", "text", "group" or any other type, or is placed from an asset.
    Entity spawn(std::string_view base, const Properties& properties = {}, Entity parent = {});
    /// `properties` go over the prefab's.
    Entity spawn(const Prefab& prefab, const Properties& properties = {}, Entity parent = {});
    /// With all below it. Does nothing to one that is not alive.
    void destroy(Entity entity);
    bool alive(Entity entity) const;

    /// Spawns the pool's prefab; or gives none, if all that the pool may have are alive. `destroy` gives one back.
    Entity take(std::string_view pool, const Properties& properties = {});

    // Components.

    /// Null if it has none, or is not alive. Good until something is next made, destroyed, added or removed.
    template <typename T>
        requires Plain<std::remove_const_t<T>>
    T* get(Entity entity) {
        return static_cast<T*>(component(entity, detail::type_of<std::remove_const_t<T>>(), !std::is_const_v<T>));
    }
    template <typename T>
    const T* get(Entity entity) const {
        return static_cast<const T*>(component(entity, detail::type_of<std::remove_const_t<T>>(), false));
    }
    template <Plain T>
    bool has(Entity entity) const {
        return get<T>(entity) != nullptr;
    }
    /// Adds or overwrites.
    template <Plain T>
    void set(Entity entity, T value = {}) {
        set_component(entity, detail::type_of<T>(), &value);
    }
    template <Plain T>
    void remove(Entity entity) {
        remove_component(entity, detail::type_of<T>());
    }

    // Queries. `Terms` are components, const or not, and `With<>`, `Without<>` and `AllScenes`. They may nest.

    /// Calls `visit(std::span<const Entity>, std::span<Components>...)` for each table.
    template <typename... Terms, typename Visit>
    void each_table(Visit visit) {
        const std::array<detail::Term, sizeof...(Terms)> terms = {detail::TermOf<Terms>::term()...};
        std::array<void*, sizeof...(Terms)> columns{};
        auto visit_table = [&](std::span<const Entity> entities) {
            [&]<std::size_t... Index>(std::index_sequence<Index...>) {
                std::apply(visit, std::tuple_cat(std::tuple(entities),
                                                 detail::TermOf<Terms>::column(columns[Index], entities.size())...));
            }(std::index_sequence_for<Terms...>());
        };
        query(terms, columns.data(), &visit_table, [](void* context, std::span<const Entity> entities) {
            (*static_cast<decltype(visit_table)*>(context))(entities);
        });
    }
    /// Calls `visit(Entity, Components&...)`.
    template <typename... Terms, typename Visit>
    void each(Visit visit) {
        each_table<Terms...>([&](std::span<const Entity> entities, auto... columns) {
            for (std::size_t row = 0; row < entities.size(); ++row) {
                visit(entities[row], columns[row]...);
            }
        });
    }

    /// The game's one `T`, which starts as `T{}` and outlasts scenes.
    template <Plain T>
    T& resource() {
        return *static_cast<T*>(resource_of(detail::type_of<T>()));
    }
    /// Its handlers get it when the system that is running has returned.
    template <Plain T>
    void send(const T& event) {
        send_event(detail::type_of<T>(), &event);
    }

    // Objects. Properties are called as in scripts, such as "x", "rotation" and "width". A behaviour's variables are
    // properties too, and so is "tags", with spaces between.

    /// Empty for one that is not alive.
    Value get(Entity object, std::string_view property) const;
    void set(Entity object, std::string_view property, const Value& value);
    /// The first with the name, or none.
    Entity find(std::string_view name) const;
    std::vector<Entity> tagged(std::string_view tag) const;
    Entity parent(Entity object) const;
    std::vector<Entity> children(Entity object) const;

    // Input.

    bool down(std::string_view action) const;
    bool pressed(std::string_view action) const;
    bool released(std::string_view action) const;
    /// Where a vector action points. With none, where `left`, `right`, `up` and `down` do.
    Vec2 vector(std::string_view action = {}) const;

    // Scenes. These take effect at the end of the tick.

    void load_scene(std::string_view name);
    void push_scene(std::string_view name, bool tick_below = false, bool draw_below = true);
    void pop_scene();
    void replace_scene(std::string_view name);

    /// Runs a node, such as "play_sound" or "save", and returns its outputs in order. Nodes about a graph's own flow
    /// and variables cannot be run. In a query, one that flow passes through, but for a move, waits, and its outputs
    /// are empty.
    std::vector<Value> call(std::string_view node, const Properties& inputs = {});

    /// The number of this tick, from 1.
    std::int64_t frame() const;
    /// From `least` up to `most`. It follows from the play's seed.
    double random(double least = 0, double most = 1);
    std::string text(TextId id) const;
    TextId text_id(std::string_view text);
    void log(std::string_view line);
    /// Reports an error of the game, once. From a node, it stops the behaviour.
    void fail(std::string_view message);

    /// The lowest scene's objects and entities, and the resources. Empty, and an error, if one of their types has not
    /// been described, or a field is not a finite number.
    std::string to_json();
    /// Makes them anew, so a handle stays good only in a described field. No hook hears of it. If it is of another
    /// scene, that is loaded first, at the end of the tick. False, and an error, if it cannot be read.
    bool from_json(std::string_view json);

    // For the profiler. They do nothing while it is off. A budget of 0 is none.

    /// Measures until it is destroyed.
    class [[nodiscard]] Timer {
    public:
        Timer(World& world, std::string_view name, double budget_ms = 0);
        Timer(const Timer&) = delete;
        Timer& operator=(const Timer&) = delete;
        ~Timer();

    private:
        void* meter_;
    };
    void count(std::string_view name, double amount = 1, std::string_view unit = {}, double budget = 0);
    void gauge(std::string_view name, double value, std::string_view unit = {}, double budget = 0);

private:
    friend class sdk::Part;
    explicit World(sdk::Part& part) : part_(part) {}

    /// The quick way, which leaves the cells to be written. None if it cannot be taken.
    Entity create_in_place(std::span<const detail::Type* const> types, void** cells);
    Entity create_entity(std::span<const detail::Type* const> types, const void* const* values);
    void* component(Entity entity, const detail::Type* type, bool may_be_written) const;
    void set_component(Entity entity, const detail::Type* type, const void* value);
    void remove_component(Entity entity, const detail::Type* type);
    void query(std::span<const detail::Term> terms, void** columns, void* context,
               void (*visit)(void* context, std::span<const Entity> entities));
    void* resource_of(const detail::Type* type);
    void send_event(const detail::Type* type, const void* event);
    void dress(Entity entity, const Prefab& prefab, const Properties& properties);

    sdk::Part& part_;
};

} // namespace pinwheel::v1
