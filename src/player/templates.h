// The projects that a new one can start from. They are packed into the program from `templates/` and `examples/`.
#pragma once

#include "model/files/folder.h"
#include "model/project.h"

namespace pinwheel {

struct Template {
    /// Its folder's name, which `--template` takes.
    std::string name;
    std::string title;
    std::string description;
    /// A finished game to learn from, rather than a beginning.
    bool is_example = false;
    /// By path within the project.
    std::map<std::string, std::string_view> files{};
};

constexpr std::string_view default_template = "empty";

/// The beginnings first.
std::span<const Template> templates();
const Template* find_template(std::string_view name);

/// The template as a project that lives nowhere: for showing a picture of it.
Project preview_project(const Template& source);

/// Makes a project in a folder that is new or empty. It is called `name`, or after the folder.
Status create_project(const std::string& folder, const Template& source, std::string_view name = {});
/// The same from any files.
Status create_project(const std::string& folder, FileChanges files);

} // namespace pinwheel
