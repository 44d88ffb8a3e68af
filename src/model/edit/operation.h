// The few ways in which the model changes. Applying an operation gives back the one that takes it back.
#pragma once

#include "model/project.h"

#include <variant>

namespace pinwheel {

/// A record of an asset or, with no section, the asset's own fields.
struct Address {
    std::string asset;
    std::optional<Section> section{};
    std::string id{};

    bool operator==(const Address&) const = default;
};

/// A way down through JSON objects, such as `{"props", "width"}`.
using KeyPath = std::vector<std::string>;

/// Sets the value at `keys`, making the objects on the way; or, with no value, erases it.
struct SetValue {
    Address at;
    KeyPath keys;
    std::optional<Json> value;
};

/// Inserts the record in front of `before`, or last; or, with no record, removes the one at `at`.
struct PutRecord {
    Address at;
    std::optional<Json> record;
    std::string before{};
};

struct MoveRecord {
    Address at;
    std::string before;
};

/// Adds or replaces an asset; or, with none, removes it.
struct PutAsset {
    Address at;
    std::shared_ptr<const Asset> asset;
};

/// Changes nothing in the model. It tells a running game something, and undoing it tells the game `unsaid`.
struct Note {
    Address at;
    Json said;
    Json unsaid;
};

using Operation = std::variant<SetValue, PutRecord, MoveRecord, PutAsset, Note>;

const Address& address_of(const Operation& operation);

/// Returns the inverse, or nothing if the project already was that way. What `operation` addresses must exist.
std::optional<Operation> apply_operation(Project& project, Operation operation);

} // namespace pinwheel
