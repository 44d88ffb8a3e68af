// Named values that belong to no scene: the global variables, and the saved game.
#pragma once

#include "base/hash.h"
#include "sim/packed.h"

#include <map>

namespace pinwheel {

class ValueStore {
public:
    /// A browser keeps about five million characters for a site.
    static constexpr std::size_t max_bytes = 2U << 20;

    struct Value {
        Kind kind;
        Slot number;
        std::string bytes;

        bool operator==(const Value&) const = default;
    };

    /// From what `json` gave.
    static Result<ValueStore> read(const Json& object);
    /// Each value as a list's item would be written.
    Json json() const;

    /// It points into the store.
    std::optional<Part> find(std::string_view name) const;
    /// With no value, it forgets the name. Returns whether anything has changed.
    Result<bool> set(std::string_view name, const std::optional<Part>& value);

    const std::map<std::string, Value, std::less<>>& values() const { return values_; }
    std::size_t bytes() const { return bytes_; }
    void add_to(Hasher& hasher) const;

    bool operator==(const ValueStore&) const = default;

private:
    std::map<std::string, Value, std::less<>> values_;
    std::size_t bytes_ = 0;
};

/// Whether JSON can hold it: no infinity and no NaN is in it.
bool is_finite(const Part& value);

} // namespace pinwheel
