#include "components.h"
#include "ecs/cursor.h"
#include "ecs/registry.h"

#include <gtest/gtest.h>

#include <array>
#include <vector>

namespace pinwheel::ecs {
namespace {

using namespace sample;

template <typename... Terms>
std::vector<Entity> found(const Registry& registry) {
    std::vector<Entity> entities;
    registry.each<Terms...>([&](Entity entity, const auto&...) { entities.push_back(entity); });
    return entities;
}

TEST(Registry, TheDefaultHandleIsNobody) {
    Registry registry;
    EXPECT_TRUE(registry.create(Health{}));
    EXPECT_FALSE(Entity{});
    EXPECT_FALSE(registry.alive({}));
    EXPECT_EQ(registry.get<Health>({}), nullptr);
}

TEST(Registry, AStaleHandleDoesNotReachTheNextOwnerOfItsIndex) {
    Registry registry;
    const Entity old = registry.create(Health{1});
    registry.destroy(old);
    const Entity young = registry.create(Health{2});
    ASSERT_EQ(young.index, old.index);

    EXPECT_EQ(registry.get<Health>(old), nullptr);
    registry.destroy(old);
    registry.remove<Health>(old);
    EXPECT_EQ(*registry.get<Health>(young), Health{2});
}

TEST(Cursor, ItGivesWhatGetDoesAcrossTables) {
    Registry registry;
    const std::vector<Entity> all = {registry.create(Health{1}), registry.create(), registry.create(Health{2}),
                                     registry.create(Health{3})};
    Cursor<Health> cursor(registry);
    for (const Entity entity : all) {
        EXPECT_EQ(std::get<0>(cursor.at(entity)), registry.get<Health>(entity));
    }
}

TEST(Registry, AnIndexRetiresWhenItsGenerationsRunOut) {
    EntityIndex index;
    const Entity last{index.reserve().index, Entity::generation_limit - 1};
    index.place(last, {});
    index.release(last);
    EXPECT_NE(index.reserve().index, last.index);
}

TEST(Registry, EachRegistryNumbersComponentsInItsOwnOrder) {
    Registry first;
    Registry second;
    EXPECT_EQ(first.component<Position>(), ComponentId{0});
    EXPECT_EQ(first.component<Health>(), ComponentId{1});
    EXPECT_EQ(second.find_component<Position>(), ComponentId::none);
    EXPECT_EQ(second.component<Health>(), ComponentId{0});
    EXPECT_EQ(second.component<const Health>(), ComponentId{0});
}

TEST(Registry, CreatingFromIdsZeroesARowThatWasUsedBefore) {
    Registry registry;
    registry.destroy(registry.create(Position{1, 2}, Health{3}));
    const std::array ids{registry.component<Health>(), registry.component<Position>(), registry.component<Health>()};
    const Entity entity = registry.create(ids);
    EXPECT_EQ(*registry.get<Health>(entity), Health{0});
    EXPECT_EQ(*registry.get<Position>(entity), Position{});
    EXPECT_EQ(registry.components_of(entity).size(), 2U);
}

TEST(Registry, ATypeBoundLateSeesTheRowsThatExist) {
    Registry registry;
    const ComponentId id = registry.define_component(sizeof(Health), alignof(Health));
    const Entity entity = registry.create();
    *static_cast<std::uint32_t*>(registry.add(entity, id)) = 7;
    EXPECT_TRUE(found<const Health>(registry).empty());

    registry.bind<Health>(id);
    EXPECT_EQ(*registry.get<Health>(entity), Health{7});
    EXPECT_EQ(found<const Health>(registry), std::vector{entity});
}

TEST(Registry, ComponentsGetTheAlignmentTheyAskFor) {
    Registry registry;
    const std::array ids{registry.define_component(1, 1), registry.define_component(64, 64)};
    for (int i = 0; i < 40; ++i) {
        EXPECT_EQ(reinterpret_cast<std::uintptr_t>(registry.get(registry.create(ids), ids[1])) % 64, 0U);
    }
}

TEST(Registry, ACachedQueryNoticesTablesAndTypesThatComeLater) {
    Registry registry;
    const Entity free = registry.create(Health{});
    EXPECT_EQ((found<const Health, Without<Frozen>>(registry)), std::vector{free});
    EXPECT_TRUE(found<With<Frozen>>(registry).empty());

    const Entity frozen = registry.create(Health{}, Frozen{});
    const Entity placed = registry.create(Health{}, Position{});
    EXPECT_EQ((found<const Health, Without<Frozen>>(registry)), (std::vector{free, placed}));
    EXPECT_EQ(found<With<Frozen>>(registry), std::vector{frozen});
}

TEST(Registry, QueriesWriteThroughAndNest) {
    Registry registry;
    const Entity entity = registry.create(Position{});
    registry.create(Health{2});
    registry.create(Health{3}, Frozen{});
    registry.each<Position>([&](Entity, Position& position) {
        registry.each_table<Health>(
            [&](std::span<const Entity>, std::span<Health> column) { position.x += column[0].points; });
    });
    EXPECT_EQ(registry.get<Position>(entity)->x, 5);
}

TEST(Registry, TheVersionChangesWithStructureAndNeverReturns) {
    Registry registry;
    const Entity entity = registry.create(Health{});
    const Registry checkpoint = registry;
    std::uint64_t last = registry.structure_version();
    const auto grew = [&] { return std::exchange(last, registry.structure_version()) < registry.structure_version(); };

    registry.add(entity, Health{5});
    EXPECT_FALSE(grew());
    registry.add<Frozen>(entity);
    EXPECT_TRUE(grew());
    registry.remove<Frozen>(entity);
    EXPECT_TRUE(grew());
    registry.destroy(entity);
    EXPECT_TRUE(grew());
    registry = checkpoint;
    EXPECT_TRUE(grew());
    registry = Registry{};
    EXPECT_TRUE(grew());
}

TEST(Registry, RestoringKeepsTheColumnsMemory) {
    Registry registry;
    const Entity entity = registry.create(Health{1});
    const Registry checkpoint = registry;
    for (int i = 0; i < 100; ++i) {
        registry.create(Health{});
    }
    const Health* before = registry.get<Health>(entity);
    registry = checkpoint;
    EXPECT_EQ(registry.get<Health>(entity), before);
    EXPECT_EQ(registry.size(), 1U);
}

TEST(Registry, AHandleFromAfterTheCheckpointIsDeadOnceItIsRestored) {
    Registry registry;
    registry.destroy(registry.create());
    const Registry checkpoint = registry;
    const Entity later = registry.create(Health{});
    registry = checkpoint;
    EXPECT_FALSE(registry.alive(later));
}

TEST(RegistryDeathTest, AStructuralChangeDuringAQueryIsABug) {
    Registry registry;
    registry.create(Health{});
    const auto destroy = [&](Entity entity, Health&) { registry.destroy(entity); };
    EXPECT_DEATH(registry.each<Health>(destroy), "running_queries");
}

} // namespace
} // namespace pinwheel::ecs
