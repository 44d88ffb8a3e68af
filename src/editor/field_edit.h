#pragma once

#include "base/json.h"

#include <optional>

namespace pinwheel {

/// What the user did to a field in one frame. A click on a switch does all three at once; a scrub or a typed word
/// spreads them over many frames.
struct FieldEdit {
    bool began = false;
    /// The new value, which the field's property accepts.
    std::optional<Json> value{};
    bool ended = false;
    /// Set if the user asked for the List tab: empty for the value itself, or else the struct's field that is a list.
    std::optional<std::string> list_to_open{};

    static FieldEdit at_once(Json chosen) { return {true, std::move(chosen), true}; }

    bool is_nothing() const { return !began && !value && !ended; }

    /// Takes in what happened to one of the several widgets that a field is made of.
    void merge(FieldEdit part) {
        began = began || part.began;
        ended = ended || part.ended;
        if (part.value) {
            value = std::move(part.value);
        }
    }
};

} // namespace pinwheel
