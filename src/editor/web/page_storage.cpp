#include "editor/web/page_storage.h"

namespace pinwheel {

std::vector<RecentProject> PageStorage::projects() const {
    std::vector<RecentProject> projects;
    for (const JsValue& project : emscripten::vecFromJSArray<JsValue>(storage_["projects"])) {
        projects.push_back({project["folder"].as<std::string>(), project["name"].as<std::string>(), true,
                            project["note"].as<std::string>()});
    }
    return projects;
}

std::vector<StoredPicture> PageStorage::pictures() const {
    std::vector<StoredPicture> pictures;
    for (const JsValue& picture : emscripten::vecFromJSArray<JsValue>(storage_["pictures"])) {
        pictures.push_back(
            {picture["file"].as<std::string>(), {picture["width"].as<int>(), picture["height"].as<int>()}});
    }
    return pictures;
}

} // namespace pinwheel
