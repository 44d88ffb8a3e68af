#include "scenery/bullet/heap.h"

#include "base/trig.h"

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <LinearMath/btAlignedAllocator.h>

#include <cstring>
#include <utility>

namespace pinwheel::physics {
namespace {

/// Bullet's hooks are told of no world.
thread_local Heap* current = nullptr;

/// Bullet frees a block without its size, so that lies in front of it.
constexpr std::size_t header = 16;

/// An odd number of cache lines, so that the blocks do not all compete for the same few places in the cache.
constexpr std::size_t pooled_size = 960;
static_assert(header + sizeof(btPersistentManifold) <= pooled_size);

bool is_pooled(std::size_t size) {
    return size > 512 && size <= pooled_size;
}

} // namespace

void* Heap::take(std::size_t size) {
    if (!is_pooled(size)) {
        return arena_.resize(nullptr, 0, size);
    }
    if (pool_.free == nullptr) {
        constexpr std::size_t blocks = 32;
        auto* page = static_cast<std::byte*>(arena_.resize(nullptr, 0, blocks * pooled_size));
        for (std::size_t block = blocks; block-- > 0;) {
            give_back(page + block * pooled_size, pooled_size);
        }
    }
    return std::exchange(pool_.free, *static_cast<void**>(pool_.free));
}

void Heap::give_back(void* block, std::size_t size) {
    if (is_pooled(size)) {
        *static_cast<void**>(block) = std::exchange(pool_.free, block);
    } else {
        arena_.resize(block, size, 0);
    }
}

void Heap::clear() {
    arena_.clear();
    pool_ = {};
}

void Heap::restore(const Image& image) {
    arena_.restore(image.arena);
    pool_ = image.pool;
}

HeapInUse::HeapInUse(Heap* heap) : before_(std::exchange(current, heap)) {}

HeapInUse::~HeapInUse() {
    current = before_;
}

} // namespace pinwheel::physics

// NOLINTBEGIN(readability-identifier-naming): Bullet has named them.

using pinwheel::physics::current;
using pinwheel::physics::header;

// Built without its vector code, Bullet needs no more alignment than any block has.
void* btAlignedAllocInternal(size_t size, int /*alignment*/) {
    const std::size_t whole = header + size;
    auto* block = static_cast<std::byte*>(current != nullptr ? current->take(whole) : ::operator new(whole));
    std::memcpy(block, &whole, sizeof whole);
    // Its constructors leave members out, and its own allocator clears them too.
    return std::memset(block + header, 0, size);
}

void btAlignedFreeInternal(void* ptr) {
    if (ptr != nullptr) {
        std::byte* start = static_cast<std::byte*>(ptr) - header;
        std::size_t whole = 0;
        std::memcpy(&whole, start, sizeof whole);
        current != nullptr ? current->give_back(start, whole) : ::operator delete(start);
    }
}

float btHostSin(float radians) {
    return static_cast<float>(pinwheel::trig::sin(radians));
}

float btHostCos(float radians) {
    return static_cast<float>(pinwheel::trig::cos(radians));
}

float btHostArcTan(float y, float x) {
    return static_cast<float>(pinwheel::trig::atan2(y, x));
}

float btHostArcSin(float sine) {
    return static_cast<float>(pinwheel::trig::asin(sine));
}

float btHostArcCos(float cosine) {
    return static_cast<float>(pinwheel::trig::acos(cosine));
}

// NOLINTEND(readability-identifier-naming)
