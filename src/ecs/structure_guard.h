#pragma once

#include "base/bug.h"

#include <algorithm>
#include <cstdint>

namespace pinwheel::ecs {

/// Counts a registry's structural changes, and forbids them while a query runs. It belongs to one registry object
/// and not to its contents, so being assigned to is one more change.
class StructureGuard {
public:
    /// Held for the length of a query.
    class Lock {
    public:
        explicit Lock(const StructureGuard& guard) : guard_(guard) { ++guard_.running_queries_; }
        Lock(const Lock&) = delete;
        Lock& operator=(const Lock&) = delete;
        ~Lock() { --guard_.running_queries_; }

    private:
        const StructureGuard& guard_;
    };

    StructureGuard() = default;
    StructureGuard(const StructureGuard& other) noexcept : version_(other.version_ + 1) {}
    StructureGuard& operator=(const StructureGuard& other) noexcept {
        if (this != &other) {
            version_ = std::max(version_, other.version_);
            note_change();
        }
        return *this;
    }
    ~StructureGuard() = default;

    void note_change() {
        PINWHEEL_ASSERT(running_queries_ == 0);
        ++version_;
    }

    std::uint64_t version() const { return version_; }

private:
    std::uint64_t version_ = 1;
    mutable std::uint32_t running_queries_ = 0;
};

} // namespace pinwheel::ecs
