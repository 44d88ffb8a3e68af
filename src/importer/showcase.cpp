#include "importer/showcase.h"

#include "importer/media_files.h"
#include "importer/model_file.h"
#include "media/image.h"
#include "model/pictures.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// The animations if there are any, else a sheet's frames, else the pictures.
std::vector<std::string> exhibits_of(const Project& project, bool is_sheet) {
    std::vector<std::string> animations;
    std::vector<std::string> stills;
    for (const auto& [path, asset] : project.assets) {
        if (asset.is(TypeId::animation) && !asset.records(Section::pictures).empty()) {
            animations.push_back(path);
        } else if (asset.is(TypeId::texture) && !is_sheet) {
            stills.push_back(path);
        }
        for (const Json& frame : asset.records(Section::frames)) {
            if (is_sheet) {
                stills.push_back(frame_reference(path, id_of(frame)));
            }
        }
    }
    return animations.empty() ? stills : animations;
}

Vec2 size_of(const Project& project, std::string_view reference) {
    const auto [path, frame_id] = split_reference(still_picture(project, reference));
    const Asset& texture = *project.find(path);
    const Json* frame = texture.records(Section::frames).find(frame_id);
    const PixelSize whole = size_of_picture(texture);
    return (frame != nullptr ? packing_of(*frame).whole_size(frame_pixels(*frame, whole)->size()) : whole).vec();
}

/// Returns the size that they take together.
Vec2 lay_out(const Project& project, const std::vector<std::string>& exhibits, Records& objects) {
    Vec2 cell{1, 1};
    for (const std::string& reference : exhibits) {
        const Vec2 size = size_of(project, reference);
        cell = {std::max(cell.x, size.x), std::max(cell.y, size.y)};
    }
    const double count = std::max(static_cast<double>(exhibits.size()), 1.0);
    const double columns = std::ceil(std::sqrt(count));
    double index = 0;
    for (const std::string& reference : exhibits) {
        const Vec2 size = size_of(project, reference);
        const Vec2 middle = Vec2{std::fmod(index, columns) * cell.x, std::floor(index / columns) * cell.y} + size / 2;
        const auto [path, frame_id] = split_reference(reference);
        objects.insert(
            Json::object({{"id", "picture" + number_text(++index)},
                          {"name", frame_id.empty() ? project.find(path)->name() : frame_id},
                          {"type", "sprite"},
                          {"pos", Json::array({middle.x, middle.y})},
                          {"props", Json::object({{"width", size.x}, {"height", size.y}, {"texture", reference}})}}));
    }
    return {columns * cell.x, std::ceil(count / columns) * cell.y};
}

Asset scene_showing(const Project& project, const Asset& main) {
    Asset scene = make_asset(project.unused_path(main.name(), "scene.json"));
    scene.fields.set("background", "#00000000");
    if (main.is(TypeId::model)) {
        exhibit_model(project, main, scene);
        return scene;
    }
    Records& objects = scene.records(Section::objects);
    Rect view = Rect::around({}, {640, 360});
    if (main.is(TypeId::container)) {
        objects.insert(Json::object({{"id", "template"}, {"name", main.name()}, {"asset", main.path}}));
    } else {
        view = {{}, lay_out(project, exhibits_of(project, !main.is(TypeId::tileset)), objects)};
    }
    const Vec2 size{std::min<double>(view.size().x, max_image_side), std::min<double>(view.size().y, max_image_side)};
    const Vec2 middle = view.min + size / 2;
    objects.insert(Json::object({{"id", "camera"},
                                 {"name", "Camera"},
                                 {"type", "camera"},
                                 {"pos", Json::array({middle.x, middle.y})},
                                 {"props", Json::object({{"width", size.x}, {"height", size.y}})}}));
    return scene;
}

} // namespace

Project showcase_of(const Parcel& parcel) {
    Project project = parcel.as_project();
    const Asset& main = *project.find(parcel.main);
    Asset settings = project.settings();
    settings.fields.set("start", main.is(TypeId::scene) ? main.path : project.put(scene_showing(project, main)).path);
    settings.fields.set("name", parcel.title);
    project.put(std::move(settings));
    return project;
}

} // namespace pinwheel
