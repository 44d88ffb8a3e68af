#include "components.h"
#include "ecs/commands.h"

#include <gtest/gtest.h>

namespace pinwheel::ecs {
namespace {

using namespace sample;

TEST(Commands, AQueryCanReplaceTheEntitiesItVisits) {
    Registry registry;
    const Entity parent = registry.create(Health{8});
    Commands commands;
    Entity child;
    registry.each<const Health>([&](Entity entity, const Health& health) {
        child = commands.create(registry, Frozen{}, Position{1, 2}, Health{health.points / 2});
        commands.remove<Frozen>(child);
        commands.destroy(entity);
    });
    EXPECT_TRUE(registry.alive(parent));
    EXPECT_FALSE(registry.alive(child));

    commands.apply(registry);
    EXPECT_TRUE(commands.empty());
    EXPECT_FALSE(registry.alive(parent));
    EXPECT_FALSE(registry.has<Frozen>(child));
    EXPECT_EQ(*registry.get<Health>(child), Health{4});
    EXPECT_EQ(*registry.get<Position>(child), (Position{1, 2}));
}

TEST(Commands, ThoseForAnEntityThatHasDiedDoNothing) {
    Registry registry;
    const Entity entity = registry.create();
    Commands commands;
    commands.destroy(entity);
    commands.add(entity, Health{});
    commands.destroy(entity);
    commands.apply(registry);
    EXPECT_EQ(registry.size(), 0U);
}

} // namespace
} // namespace pinwheel::ecs
