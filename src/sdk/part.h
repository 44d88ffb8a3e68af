// A C++ program's part in one game: what is behind a `v1::World`.
#pragma once

#include "player/game.h"
#include "sdk/bridge.h"
#include "sdk/definition.h"

#include <set>
#include <unordered_set>

namespace pinwheel::sdk {

using Cause = Definition::Cause;

class Part final : public NativePart {
public:
    /// A call of handlers that is owed.
    struct Delivery {
        const DataType* type;
        Cause cause;
        Entity entity;
        Level level;
        /// Of its value, in `State::payloads`.
        std::size_t offset;
    };

    /// What a type is in this world.
    struct Use {
        const DataType* type = nullptr;
        ecs::ComponentId component = ecs::ComponentId::none;
        /// Empty until it is used as a resource.
        std::vector<std::byte> resource{};
    };

    /// All that a checkpoint needs, beside the world's own.
    struct State {
        /// By a type's index, which depends on the process and so must never decide an order.
        std::vector<Use> uses;
        /// By a component's id; null for the engine's.
        std::vector<const DataType*> types;
        Random random;
        /// Of the last object that the hooks know of.
        std::uint64_t last_serial = 0;
        std::vector<Delivery> deliveries;
        std::vector<std::byte> payloads;
        /// A scene's `enter` may ask for these between two ticks.
        std::vector<SceneStep> scene_steps;
        /// What `from_json` is to read once its scene has been loaded.
        std::shared_ptr<const Json> awaited_world;
    };

    /// Components with no data, which mark what queries pass over and what an entity belongs to.
    struct Tags {
        /// Of an object that has been destroyed, until the engine removes it.
        ecs::ComponentId gone;
        /// Of a bare entity. The lowest level has none.
        std::array<ecs::ComponentId, max_levels> levels;
        std::vector<ecs::ComponentId> pools;
    };

    /// The definition must be prepared, and outlive it.
    Part(Game& game, const Definition& prepared);

    void run(Moment moment) override;
    std::string name_of(ecs::ComponentId component) const override;
    Json components_of(Entity entity) const override;
    Checkpoint checkpoint() const override;
    void restore(const Checkpoint& checkpoint) override;
    void note_removal(Entity object) override;
    void add_to(Hasher& hasher) const override;
    void keep_texts(SymbolTable& symbols) const override;

    World& world;
    ecs::Registry& entities;
    const Definition& definition;
    v1::World face{*this};
    State state;
    Tags tags;

    // Types.

    ecs::ComponentId find_id(const DataType& type) const {
        return type.index < state.uses.size() ? state.uses[type.index].component : ecs::ComponentId::none;
    }
    ecs::ComponentId id_of(const DataType& type) {
        return find_id(type) != ecs::ComponentId::none ? find_id(type) : define(type);
    }
    Use& use_of(const DataType& type);
    const DataType* type_of(ecs::ComponentId id) const {
        return ecs::index_of(id) < state.types.size() ? state.types[ecs::index_of(id)] : nullptr;
    }
    /// Null if it is not.
    const Described* described(const DataType& type) const;

    // Entities.

    bool is_hidden(const ecs::Table& table) const { return table.has(tags.gone); }
    bool alive(Entity entity) const { return entities.alive(entity) && !is_hidden(entities.place_of(entity).first); }
    bool is_object(Entity entity) const { return entities.has<Presence>(entity); }
    /// Whether an object of the type is born with the component.
    bool comes_with(TypeId type, ecs::ComponentId id) const;
    /// 0 for an object.
    Level level_of(const ecs::Table& table) const;
    /// Fails unless it is alive. `deed` completes "cannot ...".
    bool require_alive(Entity entity, std::string_view deed);
    /// Brings a reserved entity to life, as a bare one of the acting scene.
    void create(Entity entity, std::span<const DataType* const> types, const void* const* values);
    void destroy(Entity entity);
    /// Hides the objects that the engine has destroyed since the last call.
    void hide_the_doomed();
    /// Of the levels from `lowest` up.
    std::vector<Entity> bare_entities(Level lowest) const;

    /// The last list of types that `create` was given, and where it led.
    struct Shortcut {
        const void* types = nullptr;
        Level level = 0;
        std::uint32_t table = 0;
        /// Whether no hook listens for its components being added.
        bool is_unheard = false;
    } shortcut;
    bool knows_table_for(std::span<const DataType* const> types) const {
        return shortcut.types == types.data() && shortcut.level == world.acting && !types.empty();
    }
    /// The last one whose entities could be destroyed with nothing else to do.
    std::optional<std::uint32_t> unheard_table;

    // What waits for the end of a query.

    int queries_running = 0;
    /// Whether something that is done to the entity now would overtake what waits.
    bool is_awaited(Entity entity) const { return !awaited_.empty() && awaited_.contains(entity.index); }
    /// At once, unless a query is running. It may be about an entity.
    void do_after_queries(Entity about, std::function<void()> deed);
    void end_query();
    /// By pool, how many have been taken in the queries that run.
    std::vector<std::size_t> claims;

    // Calling the program.

    void queue(const DataType& type, Cause cause, Entity entity, const void* value) {
        if (!definition.handlers_for(type, cause).empty()) {
            add_delivery(type, cause, entity, value);
        }
    }
    /// For each of its components.
    void queue_all(Cause cause, Entity entity);
    /// Runs a node's code, and returns its failure, if any.
    std::string run_node(const std::function<void()>& code);
    void fail(std::string_view message);
    /// Set when positions may be written behind the engine's back. `tell_of_moves` lets it know.
    bool has_lent_positions = false;
    void tell_of_moves();

private:
    ecs::ComponentId define(const DataType& type);
    bool is_heard(const ecs::Table& table, Cause cause) const;
    /// Tells the hooks of what new objects came with, whoever made them.
    void greet_the_newborn();
    void add_delivery(const DataType& type, Cause cause, Entity entity, const void* value);
    void call(const v1::Callback& hook, Level level, std::string_view kind, std::string_view name);
    void deliver();
    template <typename Visit>
    void each_system(Level level, Visit visit);
    const v1::Scene* scene_of(Level level) const;
    void run_stage(v1::Stage stage);
    void send_collisions();
    void tell_scenes(std::span<const Notice> notices);
    void close_scenes();
    void read_awaited_world();
    void open_scenes();

    Game& game_;
    /// The components that some objects are born with.
    std::vector<ecs::ComponentId> objects_own_;
    std::vector<std::function<void()>> waiting_;
    std::unordered_set<std::uint32_t> awaited_;
    std::size_t doomed_seen_ = 0;
    bool scenes_are_closing_ = false;

    struct Running {
        /// Such as "system".
        std::string_view kind;
        std::string_view name;
    } running_;
    std::string* node_failure_ = nullptr;
    std::set<std::string> reported_;
};

/// What makes a game's `Part`. The definition must outlive it.
inline NativeCode code_of(const Definition& definition) {
    return [&definition](Game& game) { return std::make_unique<Part>(game, definition); };
}

} // namespace pinwheel::sdk
