#include "model/files/unpack.h"

#include "model/files/document.h"

namespace pinwheel {

Project unpack_project(const std::map<std::string, std::string_view>& files) {
    Project project;
    for (const auto& [path, bytes] : files) {
        if (type_of_path(path) == nullptr) {
            continue;
        }
        Asset& asset = project.put(make_asset(path));
        if (asset.type->is_media()) {
            asset.media = std::make_shared<const std::string>(bytes);
        }
        if (const auto document = files.find(asset.document_path()); document != files.end()) {
            read_document(asset, document->second);
        }
    }
    return project;
}

} // namespace pinwheel
