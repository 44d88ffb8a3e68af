#include "workload.h"

#include <pinwheel/game.h>

using namespace pinwheel::bench;
namespace v1 = pinwheel::v1;

int main(int argc, char** argv) {
    v1::Play play{v1::Game()};
    v1::World& world = play.world();
    std::vector<v1::Entity> entities(count_from(argc, argv, churned_entities));
    Position probe;
    const auto tick = [&] {
        for (int i = 0; v1::Entity & entity : entities) {
            entity = world.create(Position{}, velocity_of(i++));
        }
        advance(probe, *world.get<Velocity>(entities.back()));
        for (const v1::Entity entity : entities) {
            world.destroy(entity);
        }
    };
    report(tick, [&] { return probe; });
}
