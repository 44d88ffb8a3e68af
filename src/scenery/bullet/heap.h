// Where Bullet's memory comes from. cmake/libraries/bullet.cmake is the other half.
#pragma once

#include "base/arena.h"

namespace pinwheel::physics {

/// An arena that also has a pool for Bullet's contacts, which are many, and too large for the arena's own pools.
class Heap {
    struct Pool {
        /// The first free block, which points at the next.
        void* free = nullptr;
    };

public:
    struct Image {
        Pool pool;
        Arena::Image arena;
    };

    void* take(std::size_t size);
    void give_back(void* block, std::size_t size);

    std::size_t held() const { return arena_.held(); }
    void clear();
    Image image() const { return {pool_, arena_.image()}; }
    void restore(const Image& image);

private:
    Arena arena_;
    Pool pool_;
};

/// While it lives, Bullet allocates from this heap. With none, that is the program's.
class HeapInUse {
public:
    explicit HeapInUse(Heap* heap);
    HeapInUse(const HeapInUse&) = delete;
    HeapInUse& operator=(const HeapInUse&) = delete;
    ~HeapInUse();

private:
    Heap* before_;
};

} // namespace pinwheel::physics
