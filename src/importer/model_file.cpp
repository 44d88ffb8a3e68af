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

/// The middle of all the places that its first clip takes it to, and how far they reach from there.
std::pair<Vec3, double> reach_in_motion(const Model& model) {
    constexpr int steps = 16;
    const int moments = model.clips.empty() ? 1 : steps + 1;
    const auto points_at = [&](int step) {
        std::vector<ClipSample> samples;
        if (!model.clips.empty()) {
            samples.push_back({&model.clips.front(), model.clips.front().seconds * step / steps});
        }
        return posed_points(model, posed_nodes(model, samples));
    };
    Box3 all = box_around(points_at(0));
    for (int step = 1; step < moments; ++step) {
        all = all.joined(box_around(points_at(step)));
    }
    double reach = 0;
    for (int step = 0; step < moments; ++step) {
        for (const Vec3 point : points_at(step)) {
            reach = std::max(reach, length(point - all.center()));
        }
    }
    // A clip that flings it away, or shrinks it to nothing, is no guide.
    const double at_rest = length(model.bounds.size()) / 2;
    const bool is_sound = is_finite(all.center()) && reach < 100 * at_rest && reach > at_rest / 100;
    return is_sound ? std::pair(all.center(), reach) : std::pair(model.bounds.center(), at_rest);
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
    const auto [middle, reach] = reach_in_motion(shown);
    const double scale = reach > 0 ? radius / reach : 1;
    const Vec3 size = shown.bounds.size() * scale;
    const Vec3 turn{-20, 35, 0};
    const Vec3 eye = Affine3::of({}, turn).z_axis * (1.06 * radius / trig::direction(fov / 2).y);

    scene.fields.set("space", "3d");
    Records& objects = scene.records(Section::objects);
    objects.insert(Json::object({{"id", "camera"},
                                 {"name", "Camera"},
                                 {"type", "camera"},
                                 {"pos", to_json(eye)},
                                 {"rot_x", turn.x},
                                 {"rot_y", turn.y},
                                 {"props", Json::object({{"width", 640}, {"height", 640}, {"fov", fov}})}}));
    objects.insert(Json::object(
        {{"id", "light"}, {"name", "Light"}, {"type", "environment"}, {"props", Json::object({{"sky", false}})}}));
    objects.insert(Json::object({{"id", "model"},
                                 {"name", model.name()},
                                 {"type", "mesh"},
                                 {"pos", to_json((shown.bounds.center() - middle) * scale)},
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
