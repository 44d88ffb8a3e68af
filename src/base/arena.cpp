#include "base/arena.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace pinwheel {

std::byte* Arena::add_chunk(std::size_t size) {
    const Chunk chunk = std::make_unique_for_overwrite<std::byte[]>(size);
    books_.chunks.try_emplace(chunk.get(), chunk, size);
    books_.held += size;
    return chunk.get();
}

void* Arena::take(std::size_t size) {
    if (size > largest_small) {
        return add_chunk(size);
    }
    const std::size_t grains = (size + grain - 1) / grain;
    if (void* block = books_.free[grains]) {
        books_.free[grains] = *static_cast<void**>(block);
        return block;
    }
    if (books_.left < grains * grain) {
        books_.next = add_chunk(page_size);
        books_.left = page_size;
    }
    books_.left -= grains * grain;
    return std::exchange(books_.next, books_.next + grains * grain);
}

void Arena::give_back(void* block, std::size_t size) {
    if (size > largest_small) {
        books_.held -= size;
        books_.chunks.erase(static_cast<const std::byte*>(block));
    } else {
        *static_cast<void**>(block) = std::exchange(books_.free[(size + grain - 1) / grain], block);
    }
}

void* Arena::resize(void* block, std::size_t old_size, std::size_t new_size) {
    void* moved = new_size > 0 ? take(new_size) : nullptr;
    if (old_size > 0) {
        if (moved != nullptr) {
            std::memcpy(moved, block, std::min(old_size, new_size));
        }
        give_back(block, old_size);
    }
    books_.in_use += new_size - old_size;
    return moved;
}

Arena::Image Arena::image() const {
    Image image{books_, {}};
    image.bytes.reserve(books_.held);
    for (const auto& [start, chunk] : books_.chunks) {
        image.bytes.insert(image.bytes.end(), start, start + chunk.second);
    }
    return image;
}

void Arena::restore(const Image& image) {
    books_ = image.books;
    const std::byte* next = image.bytes.data();
    for (const auto& [start, chunk] : books_.chunks) {
        std::memcpy(chunk.first.get(), next, chunk.second);
        next += chunk.second;
    }
}

} // namespace pinwheel
