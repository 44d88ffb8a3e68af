// Projects written out in a test. Only for tests that link the model.
#pragma once

#include "model/files/document.h"

namespace pinwheel {

using Files = std::map<std::string, std::string>;

/// `project.json` may be left out. `media` has the bytes of pictures, sounds and fonts.
inline Project project_of(const Files& files, const Files& media = {}) {
    Project project;
    project.put(make_asset("project.json"));
    for (const auto& [path, text] : files) {
        read_document(project.put(make_asset(path)), text);
    }
    for (const auto& [path, bytes] : media) {
        if (project.find(path) == nullptr) {
            project.put(make_asset(path));
        }
        project.assets.at(path).media = std::make_shared<const std::string>(bytes);
    }
    return project;
}

/// The text of a scene or container.
inline std::string holding(const std::string& objects) {
    return R"({"objects": [)" + objects + "]}";
}

inline Files documents_of(const Project& project) {
    Files files;
    for (const auto& [path, asset] : project.assets) {
        files[path] = write_document(asset);
    }
    return files;
}

inline std::vector<std::string> described(const Problems& problems) {
    std::vector<std::string> lines;
    for (const Problem& problem : problems) {
        lines.push_back(describe(problem));
    }
    return lines;
}

} // namespace pinwheel
