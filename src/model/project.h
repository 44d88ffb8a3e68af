// The model holds what the files hold, as JSON, and the schemas say what it means. So a value that is wrong, or a key
// from a newer Pinwheel, survives every edit and save: readers fall back to a default, and `check_project` complains.
#pragma once

#include "model/records.h"
#include "model/schema/types.h"

#include <array>
#include <map>
#include <memory>

namespace pinwheel {

constexpr std::string_view project_file = "project.json";
constexpr std::string_view script_ending = ".lua";
constexpr std::size_t max_variables = 1000;

struct Asset {
    /// Relative to the project; what references say.
    std::string path;
    const Type* type = nullptr;
    /// The top of the file, without the sections.
    Json fields = Json::object();
    std::array<Records, section_count> sections{};
    /// The bytes of a picture, sound or font. Its `fields` and frames live in a second file.
    std::shared_ptr<const std::string> media{};
    /// A script's text, byte for byte. Its variables follow from it, and only `read_script` changes either.
    std::string source{};
    /// Why the file could not be read whole. Such an asset cannot be edited, and its file keeps `damaged_text`.
    Problems damage{};
    /// Nothing if the file could not be read at all.
    std::optional<std::string> damaged_text{};
    /// Rises with every change to this asset, and never repeats within a project.
    std::uint64_t revision = 0;

    bool is(TypeId id) const { return type->id == id; }
    /// A scene or container that says so, or anything else that has a meaning only there.
    bool is_3d() const { return fields["space"].text() == "3d" || type->spaces == Spaces::only_3d; }
    /// A behaviour or a state machine.
    bool is_graph() const { return type->holds(Section::nodes); }
    /// A graph or script that can be placed.
    bool is_behavior() const { return is_wanted(*type, any_behavior); }
    const Records& records(Section section) const { return sections[static_cast<std::size_t>(section)]; }
    Records& records(Section section) { return sections[static_cast<std::size_t>(section)]; }

    /// The file that holds `fields` and `sections`.
    std::string document_path() const;
    /// The file's name without its endings.
    std::string_view name() const;
    /// The path is `STEM.ENDING`, and the stem is `folder()` and then `name()`.
    std::string stem() const { return std::string(folder()).append(name()); }
    std::string_view ending() const { return std::string_view(path).substr(folder().size() + name().size() + 1); }
    /// Empty, or ends in a slash.
    std::string_view folder() const { return std::string_view(path).substr(0, path.rfind('/') + 1); }
    /// The value of one of the type's settings or properties, or its default.
    const Json& value(std::string_view key) const;
    /// A behaviour's well-formed variables, as far as the limit.
    std::vector<Property> variables() const;
    /// The properties of what is placed from it, and after them the variables.
    std::vector<Property> properties() const;
};

/// An empty asset, of the type that the ending of `path` names.
Asset make_asset(std::string path);

/// The type that the ending of a file's name stands for, if any.
const Type* type_of_path(std::string_view path);
/// About a name that stands for a type only once it is in lower case.
constexpr const char* capital_ending_objection = "the endings of a JSON file must be in lower case";

/// The path of the asset that a file belongs to: the picture, sound or font for its JSON file, else the file's own.
std::string_view asset_path_of(std::string_view file);

/// A variable's record as a property; nothing if the record is malformed.
std::optional<Property> variable_property(const Json& record);
/// Why a variable cannot have this name; empty if it can.
std::string variable_name_objection(std::string_view name);

/// `sheet.png#walk` is the frame `walk` of the asset `sheet.png`.
struct Reference {
    std::string_view path;
    std::string_view frame;
};
Reference split_reference(std::string_view reference);

struct Project {
    /// Read freely; change only through a `Transaction`. `project.json` is one of them.
    std::map<std::string, Asset, std::less<>> assets;
    /// The highest revision of any asset so far, which rises with every change to the project.
    std::uint64_t revision = 0;

    const Asset* find(std::string_view path) const;
    /// Null also where the asset has another type.
    const Asset* find(std::string_view path, TypeId type) const;
    /// What `path` would name if letter case did not matter.
    const Asset* find_in_any_case(std::string_view path) const;
    /// For a `hint`: the assets of a type that come shortly before and after `path`.
    std::vector<std::string_view> paths_near(std::string_view path, const Type& type) const;
    const Asset* find_behavior(std::string_view path) const;
    const Asset& settings() const;
    const Asset* start_scene() const;

    /// Adds or replaces an asset with no record of the change: for loading.
    Asset& put(Asset asset);

    /// `STEM.ENDING`, with a number after the stem if that path is taken, in any letter case.
    std::string unused_path(std::string_view stem, std::string_view ending) const;
};

} // namespace pinwheel
