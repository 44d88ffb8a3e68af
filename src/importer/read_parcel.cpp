#include "importer/read_parcel.h"

#include "base/files.h"
#include "importer/entity_scene/entity_scene.h"
#include "importer/media_files.h"
#include "importer/sheet.h"
#include "importer/tiled/objects.h"
#include "importer/tiled/xml_form.h"
#include "media/gif_frames.h"
#include "media/image_file.h"
#include "model/check.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

enum class Format : std::uint8_t { unknown, map, tile_set, object_template, sheet, entity_scene };

constexpr std::string_view expected_kinds =
    "expected Tiled's map, tile set or template, Aseprite's or TexturePacker's JSON, a 3D scene of entities, "
    "a picture (PNG, JPEG, WebP, GIF), a sound, a font or a glTF model";

std::string ending_of(std::string_view file) {
    const std::string_view name = file_name(file);
    return lower_case(name.substr(std::min(name.rfind('.'), name.size())));
}

bool has_document_ending(std::string_view file) {
    constexpr std::array<std::string_view, 8> endings = {".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".json", ".xml"};
    return std::ranges::count(endings, ending_of(file)) > 0;
}

/// Old versions of Tiled write no `type`.
Format format_of(const Json& document) {
    const std::string_view type = document["type"].text();
    if (type == "map" || (document.find("layers") != nullptr && document.find("tilewidth") != nullptr)) {
        return Format::map;
    }
    if (document.find("tilewidth") != nullptr) {
        return Format::tile_set;
    }
    if (is_entity_scene(document)) {
        return Format::entity_scene;
    }
    return type == "template" ? Format::object_template : is_sheet(document) ? Format::sheet : Format::unknown;
}

void read_lone_tile_set(const Element& document) {
    document.parcel().main = TiledSet(document, "tile set", std::nullopt).path();
    if (document.has("properties")) {
        document["properties"].warn("the tile set's own properties are left out; they come with a map that uses it");
    }
}

void read_other_tools_file(const Element& document, MapView view) {
    switch (format_of(document.json())) {
    case Format::map: read_tiled_map(document, view); break;
    case Format::tile_set: read_lone_tile_set(document); break;
    case Format::object_template: read_tiled_template(document); break;
    case Format::sheet: read_sheet(document); break;
    case Format::entity_scene: read_entity_scene(document); break;
    case Format::unknown: document.fail(fmt::format("this file cannot be imported; {}", expected_kinds)); break;
    }
}

/// So that a value which the other tool allows, and Pinwheel does not, never reaches a project.
void check_arrivals(Parcel& parcel) {
    const Project project = parcel.as_project();
    for (const Arrival& arrival : parcel.arrivals()) {
        for (const Problem& problem : check_asset(project, *project.find(arrival.asset.path))) {
            if (problem.severity == Severity::error) {
                parcel.fail({fmt::format("as {}, {}", arrival.asset.path, problem.message), parcel.file()});
            }
        }
    }
}

} // namespace

Result<Parcel> read_parcel(const std::string& file, MapView view) {
    Parcel parcel(file);
    Result<std::string> bytes = parcel.read(file);
    if (!bytes) {
        return bytes.problem();
    }
    const Type* type = type_of_path(file_name(file));
    if (!image_file_ending(*bytes).empty() || (type != nullptr && type->is_media() && ending_of(file) != ".bin")) {
        read_media_file(parcel, std::move(*bytes));
    } else if (has_document_ending(file) || looks_like_xml(*bytes) || bytes->starts_with('{')) {
        read_other_tools_file(Element::of_text(parcel, file, *bytes), view);
        if (!parcel.failure()) {
            check_arrivals(parcel);
        }
    } else if (ending_of(file) == ".aseprite" || ending_of(file) == ".ase") {
        return Problem{"Aseprite's own files are not read; use its Export Sprite Sheet with JSON data, and import that",
                       file};
    } else {
        return Problem{fmt::format("this kind of file cannot be imported; {}", expected_kinds), file};
    }
    if (parcel.failure()) {
        return *parcel.failure();
    }
    return parcel;
}

Result<Parcel> picture_parcel(const std::string& name, std::string bytes) {
    Parcel parcel(name + ".png");
    read_media_file(parcel, std::move(bytes));
    if (parcel.failure()) {
        return *parcel.failure();
    }
    return parcel;
}

std::vector<std::pair<std::string, Result<Parcel>>> read_parcels(std::span<const std::string> files) {
    std::vector<std::pair<std::string, Result<Parcel>>> all;
    std::set<std::string> served;
    for (const std::string& file : files) {
        all.emplace_back(file, read_parcel(file));
        if (const Result<Parcel>& parcel = all.back().second) {
            std::ranges::remove_copy(parcel->files_read(), std::inserter(served, served.end()), absolute_path(file));
        }
    }
    std::erase_if(all, [&](const auto& entry) { return served.contains(absolute_path(entry.first)); });
    return all;
}

bool needs_import(const std::string& file) {
    if (ending_of(file) == ".gltf" || ending_of(file) == ".glb") {
        return !is_folder(file) && file_info(file).kind != FileKind::missing;
    }
    const bool is_gif = ending_of(file) == ".gif";
    if (is_folder(file) || file_info(file).kind == FileKind::missing || !(is_gif || has_document_ending(file))) {
        return false;
    }
    if (type_of_path(asset_path_of(file_name(file))) == nullptr) {
        return true;
    }
    // Such as `level.tilemap.json`, which may be Tiled's all the same.
    const Result<std::string> bytes = read_file(file);
    if (!bytes || is_gif) {
        return bytes && image_file_ending(*bytes) == "gif" && count_gif_frames(*bytes) > 1;
    }
    // So that a large scene of our own is not parsed twice.
    constexpr std::array telltales = {R"("tilewidth")", R"("meta")"};
    if (bytes->find(R"("objects")") != std::string::npos &&
        std::ranges::none_of(telltales, [&](const char* word) { return bytes->find(word) != std::string::npos; })) {
        return false;
    }
    const Result<Json> document = parse_json(*bytes, file);
    return document && format_of(*document) != Format::unknown;
}

} // namespace pinwheel
