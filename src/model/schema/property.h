#pragma once

#include "model/schema/kinds.h"

#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace pinwheel {

struct TextForm;

/// The scenes in which a type or a property has a meaning.
enum class Spaces : std::uint8_t { both, only_2d, only_3d };

constexpr bool applies(Spaces spaces, bool is_3d) {
    return spaces != (is_3d ? Spaces::only_2d : Spaces::only_3d);
}

/// One named, typed value: a property of an object, a setting of an asset or node, a variable, a port. The inspector
/// draws its row from this, and checking, saving and logic follow it too.
struct Property {
    std::string name;
    Kind kind = Kind::number;
    /// The default. Null means the kind's zero.
    Json preset{};
    std::string_view help{};

    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
    bool whole = false;
    /// When not empty, the only texts allowed.
    std::vector<std::string_view> choices{};
    /// For an asset: the name of the type it must have, one of the `any_` below, or empty for any.
    std::string_view asset_type{};
    /// For a property of a type: where a running world keeps it in the type's struct.
    std::size_t offset = 0;
    /// For a struct: what it holds. Each is flat or a list.
    std::vector<Property> fields{};
    /// For a list that is a struct's field: it holds no structs, which keeps values from nesting without end.
    bool flat_items = false;
    /// A node, or the inspector, shows such a value only while it is not the default.
    bool is_quiet = false;
    /// For an input: a script may leave it out.
    bool is_optional = false;
    /// For a text that must read as something.
    const TextForm* form = nullptr;
    /// For a whole number that is a set of switches, one in each of its bits.
    bool is_bits = false;
    Spaces spaces = Spaces::both;
    /// The default in 3D, where that is another: lengths are metres there.
    Json preset_3d{};

    const Json& default_value() const { return preset.is_null() ? kind_info(kind).zero : preset; }
    const Json& default_in(bool is_3d) const { return is_3d && !preset_3d.is_null() ? preset_3d : default_value(); }
    bool accepts(const Json& value) const;
    /// `value` if this accepts it, else the default.
    const Json& or_default(const Json& value) const { return accepts(value) ? value : default_value(); }
    /// Why `value` is not accepted, as a whole message.
    std::string objection(const Json& value) const;

    Property within(double least, double most = std::numeric_limits<double>::infinity()) &&;
    Property whole_number() &&;
    Property quiet() &&;
    Property optional() &&;
    Property one_of(std::vector<std::string_view> texts) &&;
    Property of_type(std::string_view type) &&;
    Property in_form(const TextForm& wanted) &&;
    Property only_2d() &&;
    Property only_3d() &&;
    Property in_3d(Json other_default) &&;
};

constexpr std::string_view any_placeable = "placeable";
constexpr std::string_view any_behavior = "behavior or script";
/// A texture, one of its frames, or an animation.
constexpr std::string_view any_picture = "picture";
constexpr std::string_view any_sound = "sound or synth";
constexpr std::string_view any_font = "font or gridfont";

const Property* find_property(std::span<const Property> properties, std::string_view name);

} // namespace pinwheel
