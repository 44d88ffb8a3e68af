// The registry against the simplest thing that could do its job: a map of maps.
#include "ecs/commands.h"
#include "ecs/registry.h"

#include <gtest/gtest.h>

#include <cstring>
#include <map>
#include <random>
#include <vector>

namespace pinwheel::ecs {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Model = std::map<Entity, std::map<ComponentId, Bytes>>;

struct Trial {
    explicit Trial(std::uint32_t seed) : random(seed) {
        for (const std::uint32_t size : {0U, 1U, 3U, 8U, 40U}) {
            registry.define_component(size, 1);
        }
    }

    std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>(random() % limit); }
    ComponentId any_component() { return ComponentId{below(registry.component_count())}; }
    /// Alive or not.
    Entity any_handle() { return handles[below(handles.size())]; }

    void create() {
        const std::vector ids{any_component(), any_component()};
        const Entity entity = registry.create(ids);
        handles.push_back(entity);
        for (const ComponentId id : ids) {
            model[entity][id] = Bytes(registry.component_size(id));
        }
    }

    void write(Entity entity, ComponentId id) {
        auto* cell = static_cast<std::uint8_t*>(registry.add(entity, id));
        Bytes& expected = model[entity][id];
        expected.resize(registry.component_size(id));
        if (!expected.empty()) {
            const std::uint32_t at = below(expected.size());
            cell[at] = expected[at] = static_cast<std::uint8_t>(random());
        }
    }

    void change(int steps) {
        for (int step = 0; step < steps; ++step) {
            const std::uint32_t kind = below(8);
            if (kind < 2 || handles.empty()) {
                create();
                continue;
            }
            const Entity entity = any_handle();
            const ComponentId id = any_component();
            if (kind < 4) {
                registry.destroy(entity);
                model.erase(entity);
            } else if (model.contains(entity) && kind < 7) {
                write(entity, id);
            } else if (model.contains(entity)) {
                registry.remove(entity, id);
                model[entity].erase(id);
            }
        }
    }

    std::mt19937 random;
    Registry registry;
    Model model;
    std::vector<Entity> handles;
};

Model contents(const Registry& registry) {
    Model model;
    registry.each<>([&](Entity entity) {
        auto& components = model[entity];
        for (const ComponentId id : registry.components_of(entity)) {
            const auto* cell = static_cast<const std::uint8_t*>(registry.get(entity, id));
            components[id].assign(cell, cell + registry.component_size(id));
        }
    });
    return model;
}

std::vector<Entity> visited(const Registry& registry, const Query& query) {
    std::vector<Entity> entities;
    registry.each_table(query, [&](const Table& table) {
        entities.insert(entities.end(), table.entities().begin(), table.entities().end());
    });
    return entities;
}

TEST(RandomChanges, LeaveTheRegistryEqualToAMapOfMaps) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        Trial trial(seed);
        for (int round = 0; round < 20; ++round) {
            trial.change(100);
            ASSERT_EQ(contents(trial.registry), trial.model) << "seed " << seed;
            ASSERT_EQ(trial.registry.size(), trial.model.size());
            for (const Entity entity : trial.handles) {
                ASSERT_EQ(trial.registry.alive(entity), trial.model.contains(entity));
            }
        }
    }
}

TEST(RandomChanges, LeaveCachedQueriesFindingExactlyTheirEntities) {
    Trial trial(1);
    for (int round = 0; round < 200; ++round) {
        trial.change(10);
        const ComponentId with = trial.any_component();
        const ComponentId without = trial.any_component();
        std::vector<Entity> expected;
        for (const auto& [entity, components] : trial.model) {
            if (components.contains(with) && !components.contains(without)) {
                expected.push_back(entity);
            }
        }
        std::vector<Entity> actual = visited(trial.registry, {.with = {with}, .without = {without}});
        std::ranges::sort(actual);
        ASSERT_EQ(actual, expected);
    }
}

TEST(RandomChanges, PlayOnFromACheckpointToTheSameHandlesAndOrder) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        Trial trial(seed);
        trial.change(static_cast<int>(seed * 10));
        const Trial checkpoint = trial;
        trial.change(500);

        // Restored over a registry with another past, so that nothing of that past may show.
        Trial restored(seed + 100);
        restored.change(200);
        ASSERT_FALSE(visited(restored.registry, {}).empty());
        restored = checkpoint;
        restored.change(500);

        ASSERT_EQ(restored.handles, trial.handles);
        ASSERT_EQ(visited(restored.registry, {}), visited(trial.registry, {}));
        ASSERT_EQ(contents(restored.registry), trial.model);
    }
}

TEST(RandomChanges, GiveTheSameResultDeferredAsAtOnce) {
    Trial trial(2);
    trial.change(500);
    Registry deferred = trial.registry;
    Commands commands;
    for (int step = 0; step < 500; ++step) {
        const Entity entity = trial.any_handle();
        const ComponentId id = trial.any_component();
        if (step % 5 == 0) {
            commands.destroy(entity);
            trial.registry.destroy(entity);
        } else if (step % 2 == 0) {
            commands.remove(entity, id);
            trial.registry.remove(entity, id);
        } else {
            commands.add(entity, id);
            if (trial.registry.alive(entity)) {
                trial.registry.add(entity, id);
            }
        }
    }
    commands.apply(deferred);
    EXPECT_EQ(contents(deferred), contents(trial.registry));
    EXPECT_EQ(visited(deferred, {}), visited(trial.registry, {}));
}

} // namespace
} // namespace pinwheel::ecs
