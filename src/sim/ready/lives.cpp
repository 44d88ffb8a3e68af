// How objects come to their end: by their lifetime, by damage, or by being collected.

#include "sim/hierarchy.h"
#include "sim/lifecycle.h"
#include "sim/ready/acting.h"
#include "sim/ready/ready_made.h"
#include "sim/scenes.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

void run_lifetime(Lifetime& self, const Actor& actor) {
    const double before = self.lifetime;
    if (count_down(self.lifetime)) {
        destroy(actor.world(), actor.object());
    } else if (self.fade) {
        actor.fade(self.lifetime / before);
    }
}

/// Logic may have written `hp` too.
void note_death(Health& self, const Actor& actor) {
    World& world = actor.world();
    if (std::exchange(self.dead, self.hp <= 0) || !self.dead) {
        return;
    }
    announce(world, actor.object(), world.symbols.intern("died"));
    if (self.at_zero == Death::destroy) {
        destroy(world, actor.object());
    } else if (self.at_zero == Death::lose) {
        world.end_game(GameState::lost);
    } else if (self.at_zero == Death::restart) {
        if (const Status asked = request_scene_step(world, {SceneStep::Type::restart}); !asked) {
            complain(world, actor.object(), asked.problem());
        }
    }
}

void run_health(Health& self, const Actor& actor) {
    constexpr double blinks_a_second = 8;
    count_down(self.wait);
    const bool dims = self.blinks && std::fmod(self.wait * blinks_a_second, 1) > 0.5;
    if (Color* color = dims != self.is_dimmed ? actor.color() : nullptr) {
        self.alpha = dims ? color->a : self.alpha;
        color->a = dims ? static_cast<std::uint8_t>(self.alpha / 3) : self.alpha;
        self.is_dimmed = dims;
    }
    note_death(self, actor);
}

} // namespace

bool damage(World& world, Entity object, double amount) {
    if (!world.exists(object) || amount == 0 || std::isnan(amount)) {
        return false;
    }
    Entity behavior;
    for (Entity above = object; above && !behavior; above = world.get<Links>(above).parent) {
        behavior = behavior_of(world, above, TypeId::health);
    }
    if (!behavior) {
        if (amount > 0) {
            destroy(world, object);
        }
        return amount > 0;
    }
    auto& self = world.get<Health>(behavior);
    const Actor actor(world, owner_of(world, behavior));
    if (amount > 0 && (self.wait > 0 || self.hp <= 0)) {
        return false;
    }
    self.hp = std::clamp(self.hp - amount, 0.0, self.max_hp > 0 ? std::max(self.max_hp, self.hp) : 1e9);
    if (amount > 0) {
        self.wait = self.recovery;
        play_once(world, self.sound);
        announce(world, actor.object(), world.symbols.intern("damaged"), amount);
    }
    note_death(self, actor);
    return true;
}

void collect(World& world, Entity object, double points) {
    if (world.exists(object)) {
        world.score += points;
        Actor(world, object).sparkle();
        destroy(world, object);
    }
}

void run_lives(World& world) {
    run_each<Lifetime>(world, run_lifetime);
    run_each<Health>(world, run_health);
}

} // namespace pinwheel
