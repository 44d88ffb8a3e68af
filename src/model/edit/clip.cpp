#include "model/edit/clip.h"

#include "base/base64.h"
#include "base/files.h"
#include "base/hash.h"
#include "model/files/document.h"

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

using Moves = std::map<std::string, std::string, std::less<>>;

std::string origin_of(std::string_view folder) {
    return std::to_string(hash_text(folder));
}

template <typename Visit>
void each_text(Json& value, const Visit& visit) {
    if (value.is_text()) {
        visit(value);
    }
    for (Json& item : value.items()) {
        each_text(item, visit);
    }
    for (Json::Member& member : value.members()) {
        each_text(member.value, visit);
    }
}

void gather(const Project& project, Json value, std::set<const Asset*>& seen, Json& assets) {
    each_text(value, [&](const Json& text) {
        const Asset* asset = project.find(split_reference(text.text()).path);
        if (asset == nullptr || asset->is(TypeId::project) || !asset->damage.empty() || !seen.insert(asset).second) {
            return;
        }
        const std::string document = write_document(*asset);
        if (const Result<Json> inside = parse_json(document, asset->path)) {
            gather(project, *inside, seen, assets);
        }
        assets.push(Json::object(
            {{"path", asset->path}, {"text", document}, {"bytes", asset->media ? to_base64(*asset->media) : ""}}));
    });
}

void redirect(Json& value, const Moves& moves) {
    each_text(value, [&](Json& text) {
        const std::string_view path = split_reference(text.text()).path;
        if (const auto move = moves.find(path); move != moves.end()) {
            text = move->second + std::string(text.text().substr(path.size()));
        }
    });
}

void redirect(Asset& asset, const Moves& moves) {
    redirect(asset.fields, moves);
    for (Records& section : asset.sections) {
        for (Json record : std::exchange(section, {})) {
            const Json id = record["id"];
            redirect(record, moves);
            record.set("id", id);
            section.insert(std::move(record));
        }
    }
}

std::optional<Asset> read_asset(const Json& entry) {
    const std::string path(entry["path"].text());
    if (!is_inner_path(path) || ('/' + path).find("/.") != std::string::npos || type_of_path(path) == nullptr ||
        path == project_file) {
        return std::nullopt;
    }
    Asset asset = make_asset(path);
    if (asset.is(TypeId::texture)) {
        asset.media = std::make_shared<const std::string>(from_base64(entry["bytes"].text()).value_or(""));
    }
    if (!entry["text"].text().empty()) {
        read_document(asset, entry["text"].text());
    }
    return asset.damage.empty() && (!asset.media || !asset.media->empty()) ? std::optional(std::move(asset))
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
    gather(project, objects, seen, assets);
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
        redirect(asset, moves);
        std::string& path = moves[asset.path];
        if (const Asset* twin = twin_of(project, asset)) {
            path = twin->path;
            continue;
        }
        const std::size_t stem_size = asset.path.size() - file_name(asset.path).size() + asset.name().size();
        asset.path = path = project.unused_path(asset.path.substr(0, stem_size), asset.path.substr(stem_size + 1));
        transaction.put_asset(std::move(asset));
    }
    Json::Array objects = clip.objects;
    for (Json& object : objects) {
        redirect(object, moves);
    }
    return objects;
}

} // namespace pinwheel
