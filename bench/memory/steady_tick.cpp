// Usage: steady_tick PROJECT
// Prints, as JSON, how often memory is allocated in 100 ticks after the 30th.

#include "player/game.h"
#include "player/opened.h"

#include <cstdio>
#include <cstdlib>

namespace {

std::size_t allocations = 0;

} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

int main(int count, char** arguments) {
    const pinwheel::Result<pinwheel::Opened> opened = pinwheel::open_path(count == 2 ? arguments[1] : "");
    if (!opened) {
        return 1;
    }
    pinwheel::Game game(opened->project, 1);
    for (int tick = 0; tick < 130; ++tick) {
        allocations = tick == 30 ? 0 : allocations;
        game.tick();
    }
    std::printf("{\"allocations\": %zu}\n", allocations);
}
