// Builds one scene out of the parts of an entity scene's file.
#pragma once

#include "importer/element.h"

#include <deque>
#include <map>

namespace pinwheel {

/// One object's record, as it is being filled.
class Piece {
public:
    Piece(TypeId type, Json record) : type_(&type_info(type)), record_(std::move(record)) {}

    Piece& set(std::string_view property, Json value);
    /// The same, and it fails at the line of `from[key]` if the property does not accept the value.
    Piece& set(std::string_view property, Json value, const Element& from, std::string_view key);
    Piece& number(std::string_view property, const Element& from, std::string_view key, double preset) {
        return set(property, from.number(key, preset), from, key);
    }
    /// `[r, g, b]` or `[r, g, b, a]`, from 0 to 255. With none, the property keeps its default.
    Piece& color(std::string_view property, const Element& from, std::string_view key);
    Piece& place(std::string_view key, Json value);

    std::string id() const { return std::string(id_of(record_)); }
    const Json& record() const { return record_; }

private:
    const Type* type_;
    Json record_;
};

class LevelWriter {
public:
    /// The piece stays where it is while more are added. Its id follows from its name.
    Piece& add(TypeId type, const std::string& name, const std::string& parent = {});
    /// `stem 1`, and then `stem 2`.
    std::string numbered(const std::string& stem);
    bool has(std::string_view name) const;

    void write_into(Asset& scene) const;

private:
    std::deque<Piece> pieces_;
    /// How often each id, and each stem, has been asked for.
    std::map<std::string, int> uses_;
    std::map<std::string, int> stems_;
};

std::optional<Color> color_in(const Element& from, std::string_view key);

/// Brings the file that `from[key]` names into the parcel, and returns its asset's path; or nothing after a failure.
std::string bring_file(const Element& from, std::string_view key, TypeId type);
/// For a sound, whose lack is a warning. Empty if there is none.
std::string bring_sound(const Element& from);

} // namespace pinwheel
