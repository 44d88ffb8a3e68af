// Each step is a plain loop over a few columns, which the compiler vectorises. All steps are done for one block of rows
// before the next, so that the rows come from memory once.
#include "sim/particles/flight.h"

#include "base/second_core.h"
#include "base/simd.h"
#include "base/trig.h"
#include "sim/collision/colliders.h"
#include "sim/collision/sweep.h"
#include "sim/particles/spatial.h"

#include <atomic>

namespace pinwheel {
namespace {

using Move = Recipe::Move;

constexpr std::size_t block_rows = 512;
constexpr auto dt = static_cast<float>(tick_seconds);

constexpr float single(double number) {
    return static_cast<float>(number);
}

struct Block {
    std::size_t rows;
    float* __restrict x;
    float* __restrict y;
    float* __restrict velocity_x;
    float* __restrict velocity_y;
    float* __restrict life;
};

void push(Block block, const Move& move) {
    const float factor_x = single(move.factor.x);
    const float factor_y = single(move.factor.y);
    const float gain_x = single(move.vector.x);
    const float gain_y = single(move.vector.y);
    for (std::size_t i = 0; i < block.rows; ++i) {
        block.velocity_x[i] = block.velocity_x[i] * factor_x + gain_x;
        block.velocity_y[i] = block.velocity_y[i] * factor_y + gain_y;
    }
}

/// Two numbers from -1 to 1 for a point of a grid.
[[gnu::always_inline]] inline std::array<float, 2> lattice(std::int32_t x, std::int32_t y) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9e3779b1U + static_cast<std::uint32_t>(y) * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits ^= bits >> 13;
    return {static_cast<float>(static_cast<std::int32_t>(bits & 0xffff)) / 0x8000 - 1,
            static_cast<float>(static_cast<std::int32_t>(bits >> 16)) / 0x8000 - 1};
}

/// Value noise, which drifts through the swarm.
void swirl(Block block, const Move& move, std::uint32_t age) {
    // The grid's middle, so that truncating rounds down; and its edge, beyond which a float has no fractions left.
    constexpr float middle = 4096;
    constexpr float edge = 1e7;
    const float scale = single(1 / move.size);
    const float drift = single(std::fmod(age * tick_seconds * move.speed, middle));
    const float gain = single(move.amount) * dt;
    const auto on_grid = [](float place) { return std::abs(place) < edge ? std::abs(place) : 0; };
    const auto eased = [](float share) { return share * share * (3 - 2 * share); };
    for (std::size_t i = 0; i < block.rows; ++i) {
        const float x = on_grid(block.x[i] * scale + middle + drift);
        const float y = on_grid(block.y[i] * scale + middle + drift / 2);
        const auto column = static_cast<std::int32_t>(x);
        const auto row = static_cast<std::int32_t>(y);
        const float across = eased(x - static_cast<float>(column));
        const float down = eased(y - static_cast<float>(row));
        const std::array corners = {lattice(column, row), lattice(column + 1, row), lattice(column, row + 1),
                                    lattice(column + 1, row + 1)};
        const auto between = [&](std::size_t axis) {
            const float top = corners[0][axis] + (corners[1][axis] - corners[0][axis]) * across;
            const float bottom = corners[2][axis] + (corners[3][axis] - corners[2][axis]) * across;
            return top + (bottom - top) * down;
        };
        block.velocity_x[i] += between(0) * gain;
        block.velocity_y[i] += between(1) * gain;
    }
}

void attract(Block block, Vec2 point, double strength) {
    const float to_x = single(point.x);
    const float to_y = single(point.y);
    const float gain = single(strength) * dt;
    for (std::size_t i = 0; i < block.rows; ++i) {
        const float x = to_x - block.x[i];
        const float y = to_y - block.y[i];
        // Within a pixel there is no telling the direction.
        const float pull = gain / std::sqrt(std::max(x * x + y * y, 1.0F));
        block.velocity_x[i] += x * pull;
        block.velocity_y[i] += y * pull;
    }
}

void orbit(Block block, Vec2 point, double speed) {
    const Vec2 turn = trig::direction(speed * tick_seconds);
    const float cosine = single(turn.x);
    const float sine = single(turn.y);
    const float center_x = single(point.x);
    const float center_y = single(point.y);
    for (std::size_t i = 0; i < block.rows; ++i) {
        const float x = block.x[i] - center_x;
        const float y = block.y[i] - center_y;
        block.x[i] = center_x + x * cosine - y * sine;
        block.y[i] = center_y + x * sine + y * cosine;
    }
}

/// How far a particle at `from` can go along `axis`, if a solid is in the way of `wanted`.
std::optional<double> way_to_solid(World& world, Level level, Vec2 from, Vec2 axis, double wanted) {
    constexpr double radius = 0.5;
    const Vec2 direction = axis * (wanted < 0 ? -1 : 1);
    const Shape mover{.center = from, .radius = radius, .kind = ShapeKind::circle};
    double free = std::abs(wanted);
    if (!(free > 0 && std::isfinite(free + from.x + from.y))) {
        return std::nullopt;
    }
    for (const Entity solid :
         world.solids.near(world, Rect::around(from + axis * (wanted / 2), axis * free + Vec2{1, 1}))) {
        if (is_solid(world, solid, level)) {
            free = std::min(free, free_distance(mover, direction, std::abs(wanted), shape_of(world, solid)));
        }
    }
    return free < std::abs(wanted) ? std::optional(std::copysign(free, wanted)) : std::nullopt;
}

[[gnu::noinline]] void collide(World& world, Block block, const Move& move, Level level) {
    // Floats would round a particle into the solid, which it would then pass through.
    constexpr double gap = 0.05;
    for (std::size_t i = 0; i < block.rows; ++i) {
        Vec2 at{block.x[i], block.y[i]};
        const auto go = [&](Vec2 axis, float& place, float& velocity) {
            const std::optional<double> free =
                block.life[i] < 1 ? way_to_solid(world, level, at, axis, velocity * dt) : std::nullopt;
            const double step = free ? *free - std::copysign(gap, velocity) : velocity * dt;
            at = at + axis * step;
            if (free) {
                velocity *= single(move.kills ? 0 : -move.amount);
                // The tick's move, which is still to come, ends at the solid.
                place += single(step) - velocity * dt;
                block.life[i] = move.kills ? 1 - 1e-7F : block.life[i];
            }
        };
        go({1, 0}, block.x[i], block.velocity_x[i]);
        go({0, 1}, block.y[i], block.velocity_y[i]);
    }
}

void move_block(World& world, Block block, const Swarm& swarm, const Move& move) {
    const Vec2 point = swarm.emitter.local ? move.vector : swarm.place.point(move.vector);
    switch (move.type) {
    case Move::Type::linear: push(block, move); break;
    case Move::Type::turbulence: swirl(block, move, swarm.age); break;
    case Move::Type::attraction: attract(block, point, move.amount); break;
    case Move::Type::orbit: orbit(block, point, move.amount); break;
    case Move::Type::collision:
        if (!swarm.emitter.local) {
            collide(world, block, move, swarm.level);
        }
        break;
    case Move::Type::added: break;
    }
}

/// The block is the swarm's rows from `first` on. What a modifier does along x, it does along z too.
void move_block_in_3d(World& world, Block block, Swarm& swarm, std::size_t first, const Move& move) {
    Swarm::Columns& all = swarm.columns;
    std::array<float, block_rows> unused{};
    const Block deep{block.rows, &all.z[first], block.x, &all.velocity_z[first], unused.data(), block.life};
    const Vec3 point = emitter_place(swarm).point({move.vector.x, move.vector.y, 0});
    switch (move.type) {
    case Move::Type::linear:
        push(block, move);
        push(deep, {.type = move.type, .factor = move.factor});
        break;
    case Move::Type::turbulence:
        swirl(block, move, swarm.age);
        swirl(deep, move, swarm.age);
        break;
    case Move::Type::attraction: attract_in_3d(all, first, block.rows, point, move.amount); break;
    case Move::Type::orbit: orbit(deep, {point.z, point.x}, -move.amount); break;
    case Move::Type::collision:
        if (!swarm.emitter.local) {
            collide_in_3d(world, all, first, block.rows, move);
        }
        break;
    case Move::Type::added: break;
    }
}

/// Gives each row its row in the recipe's tables, and returns how many are dead. Those stop aging after a tick.
std::size_t age_block(std::size_t rows, float* __restrict life, float* __restrict aging,
                      std::int32_t* __restrict steps) {
    std::int32_t dead = 0;
    for (std::size_t i = 0; i < rows; ++i) {
        const float gain = life[i] < 1 ? aging[i] : 0;
        const float now = std::min(life[i] + gain, 1.0F);
        aging[i] = gain;
        life[i] = now;
        steps[i] = static_cast<std::int32_t>(now * Recipe::steps);
        dead += now >= 1 ? 1 : 0;
    }
    return static_cast<std::size_t>(dead);
}

void advance(Block block, const Recipe& recipe, const std::int32_t* __restrict steps) {
    if (recipe.varies_speed) {
        for (std::size_t i = 0; i < block.rows; ++i) {
            block.x[i] += block.velocity_x[i] * dt * recipe.speeds[steps[i]];
            block.y[i] += block.velocity_y[i] * dt * recipe.speeds[steps[i]];
        }
        return;
    }
    for (std::size_t i = 0; i < block.rows; ++i) {
        block.x[i] += block.velocity_x[i] * dt;
        block.y[i] += block.velocity_y[i] * dt;
    }
}

void dress(std::size_t rows, const Recipe& recipe, const std::int32_t* __restrict steps,
           const float* __restrict birth_size, float* __restrict size, Color* __restrict color) {
    for (std::size_t i = 0; i < rows; ++i) {
        size[i] = birth_size[i] * recipe.sizes[steps[i]];
    }
    for (std::size_t i = 0; i < rows; ++i) {
        color[i] = recipe.colors[steps[i]];
    }
}

void turn(Block block, const Recipe& recipe, const std::int32_t* steps, const float* luck, float* angle) {
    for (std::size_t i = 0; i < block.rows; ++i) {
        angle[i] = recipe.faces_motion
                       ? single(trig::atan2(block.velocity_y[i], block.velocity_x[i]) * 180 / trig::pi)
                       : angle[i] + recipe.spin * (1 - recipe.spin_spread * luck[i]) * recipe.spins[steps[i]];
    }
}

/// Returns how many of them are dead.
std::size_t fly_rows(World& world, Swarm& swarm, const Recipe& recipe, std::size_t first, std::size_t end) {
    Swarm::Columns& all = swarm.columns;
    std::size_t dead = 0;
    std::array<std::int32_t, block_rows> steps;
    for (; first < end; first += block_rows) {
        const Block block{std::min(block_rows, end - first),
                          &all.x[first],
                          &all.y[first],
                          &all.velocity_x[first],
                          &all.velocity_y[first],
                          &all.life[first]};
        for (const Move& move : recipe.moves) {
            if (move.added != nullptr) {
                move.added->apply(all, first, first + block.rows, move.values);
            } else if (is_in_3d(swarm)) {
                move_block_in_3d(world, block, swarm, first, move);
            } else {
                move_block(world, block, swarm, move);
            }
        }
        dead += age_block(block.rows, block.life, &all.aging[first], steps.data());
        advance(block, recipe, steps.data());
        dress(block.rows, recipe, steps.data(), &all.birth_size[first], &all.size[first], &all.color[first]);
        for (std::size_t i = 0; i < block.rows && is_in_3d(swarm); ++i) {
            all.z[first + i] += all.velocity_z[first + i] * dt * recipe.speeds[recipe.varies_speed ? steps[i] : 0];
        }
        if (recipe.faces_motion && is_in_3d(swarm)) {
            std::fill_n(&all.angle[first], block.rows, along_its_motion);
        } else if (swarm.turns) {
            turn(block, recipe, steps.data(), &all.luck[first], &all.angle[first]);
        }
    }
    return dead;
}

} // namespace

void fly(World& world, Swarm& swarm, const Recipe& recipe) {
    Swarm::Columns& all = swarm.columns;
    all.size.resize(all.rows());
    all.color.resize(all.rows());
    // Asking for solids fills caches, and others' code may do anything.
    const bool needs_one_thread = std::ranges::any_of(recipe.moves, [](const Move& move) {
        return move.type == Move::Type::collision || move.type == Move::Type::added;
    });
    std::atomic<std::size_t> dead = 0;
    share_rows(all.rows(), needs_one_thread ? all.rows() + 1 : 8 * block_rows, [&](std::size_t first, std::size_t end) {
        dead += with_widest_vectors([&] { return fly_rows(world, swarm, recipe, first, end); });
    });
    swarm.dead = dead;
}

} // namespace pinwheel
