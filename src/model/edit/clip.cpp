#include "model/edit/clip.h"

#include "base/files.h"
#include "base/hash.h"
#include "model/edit/amendment.h"
#include "model/files/document.h"
#include "model/references.h"

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

std::string origin_of(std::string_view folder) {
    return std::to_string(hash_text(folder));
}

/// A stand-in for the holder that the objects come from or go to.
Asset holder_of(Json::Array objects) {
    Asset holder{{}, &type_info(TypeId::scene)};
    Records& records = holder.records(Section::objects);
    for (Json& object : objects) {
        // What comes from the clipboard may have no id, or one twice.
        object.set("id", records.unused_id(id_of(object).empty() ? "object" : id_of(object)));
        records.insert(std::move(object));
    }
    return holder;
}

void gather(const Project& project, const Asset& user, std::set<const Asset*>& seen, Json& assets) {
    each_reference(project, user, [&](std::string_view reference) {
        const Asset* asset = project.find(split_reference(reference).path);
        if (asset == nullptr || asset->is(TypeId::project) || !asset->damage.empty() || !seen.insert(asset).second) {
            return;
        }
        gather(project, *asset, seen, assets);
        assets.push(to_json(put_whole(project, asset->path)));
    });
}

std::optional<Asset> read_asset(const Json& entry) {
    const Result<Operation> read = read_operation(entry);
    const PutAsset* whole = read ? std::get_if<PutAsset>(&*read) : nullptr;
    const Asset* asset = whole != nullptr ? whole->asset.get() : nullptr;
    return asset != nullptr && !asset->is(TypeId::project) && asset->damage.empty() &&
                   (!asset->media || !asset->media->empty())
               ? std::optional(*asset)
               : std::nullopt;
}

const Asset* twin_of(const Project& project, const Asset& asset) {
    const std::string document = write_document(asset);
    for (const auto& [path, other] : project.assets) {
        if (other.type == asset.type && other.name().starts_with(asset.name()) &&
            (!asset.media || (other.media && *other.media == *asset.media)) && write_document(other) == document) {
            return &other;
        }
    }
    return nullptr;
}

} // namespace

std::string write_clip(const Project& project, std::string_view folder, Json::Array objects) {
    std::set<const Asset*> seen;
    Json assets = Json::array();
    gather(project, holder_of(objects), seen, assets);
    return json_document(Json::object({{"pinwheel", format_version},
                                       {"origin", origin_of(folder)},
                                       {"objects", std::move(objects)},
                                       {"assets", std::move(assets)}}));
}

std::optional<Clip> read_clip(std::string_view text) {
    const Result<Json> json = parse_json(text, "clipboard");
    if (!json || (*json)["pinwheel"] != Json(format_version)) {
        return std::nullopt;
    }
    const std::span<const Json> objects = (*json)["objects"].items();
    if (objects.empty() || !std::ranges::all_of(objects, &Json::is_object)) {
        return std::nullopt;
    }
    Clip clip{std::string((*json)["origin"].text()), {objects.begin(), objects.end()}, {}};
    for (const Json& entry : (*json)["assets"].items()) {
        std::optional<Asset> asset = read_asset(entry);
        if (!asset) {
            return std::nullopt;
        }
        clip.assets.push_back(std::move(*asset));
    }
    return clip;
}

Json::Array take_in_assets(Transaction& transaction, const Clip& clip, std::string_view folder) {
    const Project& project = transaction.project();
    Moves moves;
    for (Asset asset : clip.assets) {
        if (clip.origin == origin_of(folder) && project.find(asset.path) != nullptr) {
            continue;
        }
        redirect_references(project, asset, following(moves));
        std::string& path = moves[asset.path];
        if (const Asset* twin = twin_of(project, asset)) {
            path = twin->path;
            continue;
        }
        asset.path = path = project.unused_path(asset.stem(), asset.ending());
        transaction.put_asset(std::move(asset));
    }
    Asset holder = holder_of(clip.objects);
    redirect_references(project, holder, following(moves));
    return {holder.records(Section::objects).begin(), holder.records(Section::objects).end()};
}

} // namespace pinwheel
