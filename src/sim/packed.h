// A list or a struct while a game runs: bytes that stand by themselves, interned like a text. So it is a value that
// fits a slot, that `==` compares by content, and that checkpoints and hashes need to know nothing about.
//
// The bytes are a count, nine bytes for each part, and then the texts and compounds that the parts point to. A struct's
// parts are its fields' names and values in turn, ordered by name. No parts are no bytes.
#pragma once

#include "sim/slot.h"

#include <optional>
#include <string>

namespace pinwheel {

/// An item of a list, or the value of a field.
struct Part {
    Kind kind = Kind::number;
    /// One of these holds it, as `is_symbol` says.
    Slot number = 0;
    std::string_view bytes{};

    bool operator==(const Part&) const = default;
};

/// It points into `symbols`, and is good until the next is interned.
Part to_part(Kind kind, Slot value, const SymbolTable& symbols);
Slot to_slot(const Part& part, SymbolTable& symbols);
/// The part as another kind, where that loses nothing: a yes as 1, and a text as an asset's path or the other way
/// round.
std::optional<Part> part_as(Part part, Kind kind);

/// Reads packed bytes, which must outlive it.
class Parts {
public:
    explicit Parts(std::string_view packed);

    std::size_t size() const { return size_; }
    Part operator[](std::size_t index) const;
    /// For a struct.
    std::optional<Part> field(std::string_view name) const;

private:
    std::string_view packed_;
    std::size_t size_ = 0;
};

class Packer {
public:
    void add(const Part& part);
    /// Fields must come in order of their names.
    void add_field(std::string_view name, const Part& value);
    /// Roughly the bytes so far.
    std::size_t size() const { return parts_.size() + heap_.size(); }
    /// Good until the next call, and empties the packer.
    std::string_view finish();

private:
    std::string parts_;
    std::string heap_;
    std::string packed_;
};

/// `value` must be a well-formed list or struct.
std::string packed(const Json& value);
Json unpacked(Kind kind, std::string_view bytes);

} // namespace pinwheel
