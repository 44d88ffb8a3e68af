#include "model/files/compare.h"

#include "model/files/document.h"

namespace pinwheel {
namespace {

bool are_alike(const Asset& a, const Asset& b) {
    return (a.media == b.media || (a.media && b.media && *a.media == *b.media)) &&
           write_document(a) == write_document(b);
}

} // namespace

std::set<std::string> differing_assets(const Project& one, const Project& other) {
    std::set<std::string> paths;
    for (const auto& [path, asset] : one.assets) {
        if (const Asset* twin = other.find(path); twin == nullptr || !are_alike(asset, *twin)) {
            paths.insert(path);
        }
    }
    for (const auto& [path, asset] : other.assets) {
        if (one.find(path) == nullptr) {
            paths.insert(path);
        }
    }
    return paths;
}

} // namespace pinwheel
