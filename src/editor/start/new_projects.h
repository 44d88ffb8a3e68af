// Where new projects go, and those that come in a zip.
#pragma once

#include "editor/storage.h"

namespace pinwheel {

/// Each is empty where the system has none.
struct UserFolders {
    std::string settings;
    std::string documents;
    std::string trash{};

    /// Where a new project's folder goes, unless the user says otherwise.
    std::string projects() const;
};

/// A folder in `location` that is named after `name`, with a number if that is taken there or in `storage`.
std::string unused_project_folder(const std::string& location, std::string_view name, const Storage* storage);

/// Unpacks into such a folder, and returns it.
Result<std::string> unpack_project_zip(const std::string& zip, const std::string& location, const Storage* storage);

} // namespace pinwheel
