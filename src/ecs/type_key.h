// Small numbers for C++ types, so that looking something up by type is one array access.
#pragma once

#include <atomic>
#include <cstdint>

namespace pinwheel::ecs {

template <typename Family>
inline std::atomic<std::uint32_t> last_type_key{0};

/// The number of `T` among the types that `Family` has asked about. It depends on what the process did before, so it
/// may index a lookup table but must never decide an order.
template <typename Family, typename T>
class TypeKey {
public:
    /// 0 until someone has called `get`.
    static std::uint32_t peek() { return key.load(std::memory_order_relaxed); }

    static std::uint32_t get() {
        if (peek() == 0) [[unlikely]] {
            // If another thread wins the race its number stands, and ours stays unused.
            std::uint32_t unset = 0;
            key.compare_exchange_strong(unset, ++last_type_key<Family>);
        }
        return peek();
    }

private:
    static inline std::atomic<std::uint32_t> key{0};
};

} // namespace pinwheel::ecs
