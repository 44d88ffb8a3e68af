#include "workload.h"

#include <pinwheel/game.h>

using namespace pinwheel::bench;
namespace v1 = pinwheel::v1;

int main(int argc, char** argv) {
    v1::Play play{v1::Game()};
    v1::World& world = play.world();
    v1::Entity last;
    for (int i = 0; i < count_from(argc, argv, moving_entities); ++i) {
        last = world.create(Position{}, velocity_of(i));
    }
    const auto tick = [&] {
        world.each<Position, const Velocity>(
            [](v1::Entity, Position& position, const Velocity& velocity) { advance(position, velocity); });
    };
    report(tick, [&] { return *world.get<Position>(last); });
}
