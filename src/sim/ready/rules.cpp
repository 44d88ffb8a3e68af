#include "sim/collision/colliders.h"
#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"
#include "sim/ready/acting.h"
#include "sim/ready/named_tiles.h"
#include "sim/ready/ready_made.h"
#include "sim/scenes.h"

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

/// What a name or tag means of the thing that a collider is part of: the collider, its owner, or a container around
/// that. Other groups do not count, or a hit on one coin would collect the group of all.
Entity part_called(const World& world, Entity collider, Symbol name_or_tag) {
    const Entity body = body_of(world, collider);
    bool is_near = true;
    for (Entity part = collider; part; part = world.get<Links>(part).parent) {
        if ((is_near || world.get<Presence>(part).type == TypeId::container) && is_called(world, part, name_or_tag)) {
            return part;
        }
        is_near = is_near && part != body;
    }
    return {};
}

bool is_here(const World& world, Entity object) {
    const Presence* presence = world.entities.get<Presence>(object);
    return presence != nullptr && presence->active && presence->level == world.acting;
}

bool harm(World& world, const Rule& rule, Entity victim) {
    return (!rule.needs_health || health_of(world, victim)) && damage(world, victim, rule.amount);
}

/// Returns whether it had an effect.
bool act(World& world, const Rule& rule, Entity me, Entity other) {
    switch (rule.action) {
    case RuleAction::collect: collect(world, other, rule.amount); return true;
    case RuleAction::kill: destroy(world, other); return true;
    case RuleAction::damage: return harm(world, rule, me);
    case RuleAction::hurt: return harm(world, rule, other);
    case RuleAction::win: world.end_game(GameState::won); return true;
    case RuleAction::lose: world.end_game(GameState::lost); return true;
    case RuleAction::score: world.score += rule.amount; return true;
    case RuleAction::next_level:
        if (const Status asked = request_next_level(world); !asked) {
            complain(world, {}, asked.problem());
        }
        return true;
    case RuleAction::nothing: return true;
    }
    return false;
}

/// Whether the action is on the game, and on neither side.
bool is_impersonal(RuleAction action) {
    return action >= RuleAction::win;
}

void after_firing(World& world, Entity object, const Rule& rule) {
    play_once(world, rule.sound);
    if (rule.once) {
        write_field(world, object, *find_field("enabled"), to_slot(false));
    }
}

struct Hit {
    Entity source;
    Rule rule;
    Entity me;
    Entity other;
    /// If `other` is a tile map.
    std::optional<GridCell> cell{};
};

void find_object_hits(const World& world, Entity source, const Rule& rule, std::span<const ContactEvent> events,
                      std::vector<Hit>& hits) {
    const auto other_in = [&](Entity collider) {
        const Entity parent = owner_of(world, source);
        return rule.other != Symbol::empty          ? part_called(world, collider, rule.other)
               : is_within(world, collider, parent) ? parent
                                                    : Entity();
    };
    // Two things that touch with several colliders hit once, and not again while any of those goes on touching.
    std::set<std::pair<Slot, Slot>> counted;
    for (const ContactPhase phase : {ContactPhase::stay, ContactPhase::enter}) {
        for (const auto& [its_phase, contact] : events) {
            for (std::size_t side = 0; side < 2 && its_phase == phase; ++side) {
                const Entity first = contact.sides[side].collider;
                const Entity second = contact.sides[1 - side].collider;
                const Entity me = is_here(world, first) ? part_called(world, first, rule.me) : Entity();
                const Entity other = me && is_here(world, second) ? other_in(second) : Entity();
                if (other && other != me && !world.entities.has<TileMap>(other) && !world.entities.has<TileMap>(me) &&
                    counted.emplace(to_slot(me), to_slot(other)).second &&
                    (phase == ContactPhase::enter || rule.repeat)) {
                    hits.push_back({source, rule, me, other});
                }
            }
        }
    }
}

/// The tiles may be either side of the rule.
void find_tile_hits(const World& world, Entity source, Rule rule, bool tiles_are_me, std::vector<Hit>& hits) {
    if (tiles_are_me) {
        std::swap(rule.me, rule.other);
    }
    for (const Entity map : all_active<TileMap>(world)) {
        const NamedTiles tiles(world, map, rule.other);
        if (!is_here(world, map) || !tiles.may_exist()) {
            continue;
        }
        for (const Entity collider : all_active<Collider>(world)) {
            if (const Entity object = is_here(world, collider) ? part_called(world, collider, rule.me) : Entity()) {
                for (const GridCell cell : tiles.touched_by(shape_of(world, collider))) {
                    hits.push_back({source, rule, tiles_are_me ? map : object, tiles_are_me ? object : map, cell});
                }
            }
        }
    }
}

/// A tile has no health, so whatever would harm it erases it.
bool act_with_tile(World& world, const Hit& hit, GridCell cell) {
    const RuleAction action = hit.rule.action;
    const Entity victim = action == RuleAction::damage ? hit.me : hit.other;
    if (is_impersonal(action) || !world.entities.has<TileMap>(victim)) {
        return world.exists(victim) && act(world, hit.rule, hit.me, hit.other);
    }
    const NamedTiles tiles(world, victim, hit.rule.other);
    const Vec2 middle = tiles.middle_of(cell);
    if (!TileMapView(world, victim).at(cell) || !set_tile(world, victim, cell, Tile())) {
        return false;
    }
    if (action == RuleAction::collect) {
        world.score += hit.rule.amount;
        sparkle_at(world, {middle.x, middle.y, world_position(world, victim).z});
    }
    return true;
}

/// Whether the rule's scene has an `other`.
bool any_left(const World& world, Rule& rule, bool searches_tiles) {
    const auto holds = [&](Entity object) {
        return world.exists(object) && world.get<Presence>(object).level == world.acting &&
               (world.entities.has<TileMap>(object)
                    ? NamedTiles(world, object, rule.other).has({rule.witness_column, rule.witness_row})
                    : is_called(world, object, rule.other));
    };
    if (holds(from_slot<Entity>(rule.witness))) {
        return true;
    }
    for (Entity object = world.roots.first; object; object = next_in_hierarchy(world, object)) {
        if (searches_tiles && world.entities.has<TileMap>(object)) {
            const GridCell cell = NamedTiles(world, object, rule.other).find().value_or(GridCell());
            rule.witness_column = cell.column;
            rule.witness_row = cell.row;
        }
        if (holds(object)) {
            rule.witness = to_slot(object);
            return true;
        }
    }
    return false;
}

/// Returns whether the last `other` has just gone.
bool has_run_out(const World& world, Rule& rule) {
    // A search through tiles is long, so for a kind that has never been there it is made once a second.
    const bool is_there = any_left(world, rule, rule.seen || world.ages[world.acting] % ticks_per_second == 1);
    return std::exchange(rule.seen, is_there) && !is_there;
}

void act_on_clearing(World& world, const Rule& rule) {
    if (rule.action == RuleAction::collect) {
        world.score += rule.amount;
    } else if (is_impersonal(rule.action)) {
        act(world, rule, {}, {});
    } else {
        for (const Entity me : objects_called(world, world.symbols.text(rule.me))) {
            if (is_here(world, me)) {
                act(world, rule, me, me);
            }
        }
    }
}

} // namespace

void apply_hit_rules(World& world, std::span<const ContactEvent> events) {
    // All hits are found before any has its effect, so that several rules for one pair all run.
    std::vector<Hit> hits;
    for (const Entity source : all_active<Rule>(world)) {
        act_for(world, source);
        if (auto& rule = world.get<Rule>(source); rule.when == RuleTrigger::cleared) {
            rule.seen = rule.seen || any_left(world, rule, world.ages[world.acting] == 1);
        } else if (world.state == GameState::running) {
            find_object_hits(world, source, rule, events, hits);
            find_tile_hits(world, source, rule, false, hits);
            find_tile_hits(world, source, rule, true, hits);
        }
    }
    for (const Hit& hit : hits) {
        act_for(world, hit.me);
        const bool is_spent = hit.rule.once && !world.get<Presence>(hit.source).enabled;
        if (!is_spent && (hit.cell ? act_with_tile(world, hit, *hit.cell) : act(world, hit.rule, hit.me, hit.other))) {
            after_firing(world, hit.source, hit.rule);
        }
    }
}

void apply_cleared_rules(World& world) {
    for (const Entity source : all_active<Rule>(world)) {
        if (begin_turn(world, source) && world.get<Rule>(source).when == RuleTrigger::cleared &&
            has_run_out(world, world.get<Rule>(source)) && world.state == GameState::running) {
            // A copy, since what it does may make objects.
            const Rule rule = world.get<Rule>(source);
            act_on_clearing(world, rule);
            after_firing(world, source, rule);
        }
    }
}

} // namespace pinwheel
