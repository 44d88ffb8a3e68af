#include "editor/assets/asset_tree.h"

#include "editor/ui/widgets.h"
#include "model/edit/overrides.h"
#include "model/references.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

struct Folder {
    std::map<std::string, Folder> folders;
    std::vector<const Asset*> assets;
};

Folder& folder_at(Folder& root, std::string_view path) {
    Folder* folder = &root;
    for (std::size_t slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/', slash + 1)) {
        folder = &folder->folders[std::string(path.substr(0, slash + 1))];
    }
    return *folder;
}

void add_rows(const AssetTree& tree, const Folder& folder, int depth, std::vector<AssetTree::Row>& rows) {
    for (const auto& [path, inner] : folder.folders) {
        rows.push_back({path, nullptr, depth});
        if (tree.is_open(path)) {
            add_rows(tree, inner, depth + 1, rows);
        }
    }
    for (const Asset* asset : folder.assets) {
        rows.push_back({asset->path, asset, depth});
    }
}

} // namespace

std::vector<AssetTree::Row> AssetTree::rows(const Project& project, std::string_view search) {
    std::vector<const Asset*> assets = listed_assets(project);
    std::ranges::stable_sort(assets, {}, [](const Asset* asset) { return std::pair(asset->type->id, asset->name()); });

    const bool is_flat = only_unused || !search.empty();
    Folder root;
    for (const Asset* asset : assets) {
        if (search.empty() || matches_search(fmt::format("{} {}", asset->path, asset->type->name), search)) {
            folder_at(root, is_flat ? "" : asset->folder()).assets.push_back(asset);
        }
    }
    for (const std::string& folder : added_) {
        folder_at(root, is_flat ? "" : folder);
    }
    std::vector<Row> rows;
    add_rows(*this, root, 0, rows);
    return rows;
}

std::vector<const Asset*> AssetTree::listed_assets(const Project& project) {
    if (const std::pair state(&project, project.revision); only_unused && std::exchange(unused_in_, state) != state) {
        unused_.clear();
        std::ranges::transform(unused_assets(project), std::back_inserter(unused_), &Asset::path);
    }
    std::vector<const Asset*> assets;
    for (const auto& [path, asset] : project.assets) {
        if (!asset.is(TypeId::project) && (!only_unused || std::ranges::binary_search(unused_, path))) {
            assets.push_back(&asset);
        }
    }
    return assets;
}

void AssetTree::set_open(const std::string& folder, bool open) {
    if (open) {
        unfolded_.insert(folder);
    } else {
        unfolded_.erase(folder);
    }
}

void AssetTree::reveal(std::string_view path) {
    for (std::size_t slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/', slash + 1)) {
        unfolded_.emplace(path.substr(0, slash + 1));
    }
}

void AssetTree::add_folder(const std::string& folder) {
    added_.insert(folder);
    reveal(folder);
}

void AssetTree::rename_folder(const std::string& from, const std::string& to) {
    reveal(to);
    for (const std::string& folder : std::exchange(added_, {})) {
        added_.insert(folder.starts_with(from) ? to + folder.substr(from.size()) : folder);
    }
}

bool deviates(const Asset& asset) {
    return std::ranges::any_of(asset.type->properties, [&](const Property& property) {
        return !same_value(property, asset.value(property.name), property.default_value());
    });
}

} // namespace pinwheel
