#pragma once

#include "model/project.h"

#include <set>

namespace pinwheel {

/// The project's assets as a list of rows, and which of its folders are unfolded. A folder's path ends in a slash.
class AssetTree {
public:
    struct Row {
        std::string path;
        /// Null for a folder.
        const Asset* asset = nullptr;
        int depth = 0;
    };

    /// In each folder the folders come first, and then the assets by type and name. With a `search` for a path or a
    /// type, or while `only_unused`, there are no folders.
    std::vector<Row> rows(const Project& project, std::string_view search);

    bool is_open(std::string_view folder) const { return unfolded_.contains(folder); }
    void set_open(const std::string& folder, bool open);
    /// Unfolds the way down to `path`.
    void reveal(std::string_view path);

    /// Only assets make a folder in the project. One that is added here is shown without any, to drag them into.
    void add_folder(const std::string& folder);
    void rename_folder(const std::string& from, const std::string& to);

    bool only_unused = false;

private:
    std::vector<const Asset*> listed_assets(const Project& project);

    std::set<std::string, std::less<>> unfolded_;
    std::set<std::string> added_;
    /// Finding these reads every file, so they are kept until the project changes.
    std::vector<std::string> unused_;
    std::optional<std::pair<const Project*, std::uint64_t>> unused_in_;
};

/// Whether one of its properties is not at its default.
bool deviates(const Asset& asset);

} // namespace pinwheel
