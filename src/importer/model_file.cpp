#include "importer/model_file.h"

#include "base/files.h"
#include "base/trig.h"
#include "importer/media_files.h"
#include "media/image_file.h"
#include "media/model/gltf.h"
#include "media/model/posing.h"
#include "model/model_files.h"
#include "model/schema/compounds.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

/// Anything else is refused, so that a model cannot have just any file of this machine copied into a project.
Result<Arrival*> add_named_file(Parcel& parcel, std::string_view uri) {
    const std::optional<std::string> relative = path_in_uri(uri);
    if (!relative) {
        return Problem{fmt::format("{} is not read; expected a path from the model's own folder", in_quotes(uri))};
    }
    const std::string path = join_path(folder_of(parcel.file()), *relative);
    Result<std::string> bytes = parcel.read(path);
    if (!bytes) {
        return Problem{fmt::format("{}: {}", in_quotes(*relative), bytes.problem().message)};
    }
    const std::string stem = parcel.in_folder(stem_of(path));
    if (!image_file_ending(*bytes).empty()) {
        return add_picture(parcel, stem, std::move(*bytes), path);
    }
    if (const std::string name = lower_case(path);
        !name.ends_with(".bin") && !name.ends_with(".glbin") && !name.ends_with(".glbuf")) {
        return Problem{fmt::format("{} is neither a picture nor a .bin file", in_quotes(*relative))};
    }
    Arrival& buffer = parcel.add(stem, "bin", path);
    buffer.asset.media = std::make_shared<const std::string>(std::move(*bytes));
    return &buffer;
}

/// Around all the places that its first clip takes it to.
Box3 bounds_in_motion(const Model& model) {
    constexpr int steps = 16;
    Box3 all = model.bounds;
    for (int step = 0; step <= steps && !model.clips.empty(); ++step) {
        const ClipSample sample{&model.clips.front(), model.clips.front().seconds * step / steps};
        all = all.joined(box_around(posed_points(model, posed_nodes(model, {&sample, 1}))));
    }
    return length(all.size()) < 100 * length(model.bounds.size()) ? all : model.bounds;
}

} // namespace

Status read_model_file(Parcel& parcel, std::string bytes) {
    std::map<std::string, const Asset*, std::less<>> named;
    const Result<Model> model = read_gltf(bytes, [&](std::string_view uri) -> Result<std::string_view> {
        if (!named.contains(uri)) {
            const Result<Arrival*> arrival = add_named_file(parcel, uri);
            if (!arrival) {
                return arrival.problem();
            }
            (*arrival)->is_shared = true;
            named.emplace(uri, &(*arrival)->asset);
        }
        return std::string_view(*named.find(uri)->second->media);
    });
    if (!model) {
        return model.problem();
    }
    for (std::size_t index = 0; index < model->images.size(); ++index) {
        if (const Result<Image> image = decode_image(model->images[index]); !image && !model->images[index].empty()) {
            return Problem{fmt::format("image {}: {}", index, image.problem().message)};
        }
    }
    for (const std::string& omission : model->omissions) {
        parcel.warn({omission, parcel.file()});
    }
    Json files = Json::array();
    for (const std::string& uri : uris_in(bytes)) {
        files.push(tagged(Kind::asset, named.contains(uri) ? named[uri]->path : std::string()));
    }
    Asset& asset = parcel.add(stem_of(parcel.file()), bytes.starts_with("glTF") ? "glb" : "gltf", parcel.file()).asset;
    asset.media = std::make_shared<const std::string>(std::move(bytes));
    if (!files.items().empty()) {
        asset.fields.set("props", Json::object({{"files", std::move(files)}}));
    }
    parcel.main = asset.path;
    return {};
}

void exhibit_model(const Project& project, const Asset& model, Asset& scene) {
    const std::vector<std::string> uris = uris_in(*model.media);
    const Json files = model_files(model);
    const Result<Model> read = read_gltf(*model.media, [&](std::string_view uri) -> Result<std::string_view> {
        const Asset* file = project.find(untagged(files.item(std::ranges::find(uris, uri) - uris.begin())).text());
        return file != nullptr ? std::string_view(*file->media) : std::string_view();
    });
    const Model shown = read ? *read : Model();

    // Whatever its own units, all that it does fits a ball of this radius around the origin.
    constexpr double radius = 3;
    constexpr double fov = 30;
    const Box3 all = bounds_in_motion(shown);
    const double scale = length(all.size()) > 0 ? 2 * radius / length(all.size()) : 1;
    const Vec3 size = shown.bounds.size() * scale;
    const Vec3 turn{-20, 35, 0};
    const Vec3 eye = Affine3::of({}, turn).z_axis * (1.02 * radius / trig::direction(fov / 2).y);

    scene.fields.set("space", "3d");
    Records& objects = scene.records(Section::objects);
    objects.insert(Json::object({{"id", "camera"},
                                 {"name", "Camera"},
                                 {"type", "camera"},
                                 {"pos", to_json(eye)},
                                 {"rot_x", turn.x},
                                 {"rot_y", turn.y},
                                 {"props", Json::object({{"width", 640}, {"height", 640}, {"fov", fov}})}}));
    objects.insert(Json::object({{"id", "light"},
                                 {"name", "Light"},
                                 {"type", "environment"},
                                 {"props", Json::object({{"sky", false}, {"sun_heading", 20}})}}));
    objects.insert(Json::object({{"id", "model"},
                                 {"name", model.name()},
                                 {"type", "mesh"},
                                 {"pos", to_json((shown.bounds.center() - all.center()) * scale)},
                                 {"props", Json::object({{"shape", "model"},
                                                         {"model", model.path},
                                                         {"width", size.x},
                                                         {"height", size.y},
                                                         {"depth", size.z},
                                                         {"collision", "none"}})}}));
    if (!shown.clips.empty()) {
        objects.insert(Json::object(
            {{"id", "clips"}, {"parent", "model"}, {"type", "skeleton"}, {"props", Json::object({{"clip", "0"}})}}));
    }
}

} // namespace pinwheel
