// A heap that can be copied whole, and put back at the same addresses.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <memory>
#include <vector>

namespace pinwheel {

class Arena {
    /// Images share their chunks with the arena, which keeps the addresses theirs.
    using Chunk = std::shared_ptr<std::byte[]>;

    static constexpr std::size_t grain = 16;
    static constexpr std::size_t largest_small = 512;
    static constexpr std::size_t page_size = std::size_t{64} << 10;

    struct Books {
        /// Each with its size. A chunk is one large block, or a page of small ones.
        std::map<const std::byte*, std::pair<Chunk, std::size_t>> chunks;
        /// By size in grains: the first free block, which points at the next.
        std::array<void*, largest_small / grain + 1> free{};
        /// What the newest page has left.
        std::byte* next = nullptr;
        std::size_t left = 0;
        std::size_t in_use = 0;
        std::size_t held = 0;
    };

public:
    struct Image {
        Books books;
        std::vector<std::byte> bytes;
    };

    /// As `realloc`, for a caller that knows its blocks' sizes. A size of 0 is no block.
    void* resize(void* block, std::size_t old_size, std::size_t new_size);
    void clear() { books_ = {}; }

    /// What was asked for, and what is set aside for that.
    std::size_t in_use() const { return books_.in_use; }
    std::size_t held() const { return books_.held; }

    Image image() const;
    /// Only for an image of this arena's.
    void restore(const Image& image);

private:
    std::byte* add_chunk(std::size_t size);
    void* take(std::size_t size);
    void give_back(void* block, std::size_t size);

    Books books_;
};

} // namespace pinwheel
