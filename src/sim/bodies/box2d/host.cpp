#include "sim/bodies/box2d/host.h"

#include <cstring>

namespace pinwheel::box2d {
namespace {

/// Box2D's hooks are told of no world.
thread_local Host* current = nullptr;

/// Box2D frees a block without its size, so that lies in front of it.
constexpr std::size_t header = 16;

} // namespace

Host::Host(Arena& heap) : arena(heap) {
    current = this;
}

Host::~Host() {
    current = nullptr;
}

} // namespace pinwheel::box2d

// NOLINTBEGIN(readability-identifier-naming): Box2D has named them.

using pinwheel::box2d::current;
using pinwheel::box2d::header;

void* b2Alloc(int32 size) {
    const std::size_t whole = header + static_cast<std::size_t>(size);
    auto* block = static_cast<std::byte*>(current->arena.resize(nullptr, 0, whole));
    std::memcpy(block, &whole, sizeof whole);
    return block + header;
}

void b2Free(void* block) {
    if (block != nullptr) {
        std::byte* start = static_cast<std::byte*>(block) - header;
        std::size_t whole = 0;
        std::memcpy(&whole, start, sizeof whole);
        current->arena.resize(start, whole, 0);
    }
}

float b2Sin(float radians) {
    return static_cast<float>(pinwheel::trig::sin(radians));
}

float b2Cos(float radians) {
    return static_cast<float>(pinwheel::trig::cos(radians));
}

float b2ArcTan(float y, float x) {
    return static_cast<float>(pinwheel::trig::atan2(y, x));
}

void b2Doubt() {
    current->has_doubts = true;
}

// NOLINTEND(readability-identifier-naming)
