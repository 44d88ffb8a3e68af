#include "player/opened.h"

#include "media/image_file.h"
#include "model/files/load.h"
#include "model/outline.h"

namespace pinwheel {
namespace {

Json camera_record(PixelSize size) {
    return Json::object({{"id", "lone file's camera"},
                         {"name", "Camera"},
                         {"type", "camera"},
                         {"props", Json::object({{"width", size.width}, {"height", size.height}})}});
}

/// A picture is shown whole and 1:1, on nothing. A sound plays once, and a font shows a sample. Anything else is placed
/// at the origin.
Asset scene_showing(const Project& project, const Asset& asset) {
    Asset scene = make_asset(project.unused_path(asset.path, "scene.json"));
    Records& objects = scene.records(Section::objects);
    if (!asset.is(TypeId::texture)) {
        const auto add = [&](const char* type, Json props) {
            objects.insert(
                Json::object({{"id", type}, {"name", asset.name()}, {"type", type}, {"props", std::move(props)}}));
        };
        if (is_wanted(*asset.type, any_sound)) {
            add("speaker", Json::object({{"sound", asset.path}}));
        } else if (is_wanted(*asset.type, any_font)) {
            add("text", Json::object(
                            {{"font", asset.path},
                             {"font_size", 32},
                             {"text", "ABCDEFGHIJKLM\nNOPQRSTUVWXYZ\nabcdefghijklm\nnopqrstuvwxyz\n0123456789 .,!?"}}));
        } else {
            objects = holder_of_one(asset).records(Section::objects);
        }
        objects.insert(camera_record({640, 360}));
        return scene;
    }
    const Result<PixelSize> read = read_image_size(asset.media ? *asset.media : std::string_view());
    const PixelSize size = read ? *read : PixelSize{1, 1};
    scene.fields.set("background", "#00000000");
    objects.insert(camera_record(size));
    objects.insert(Json::object(
        {{"id", "picture"},
         {"name", asset.name()},
         {"type", "sprite"},
         {"props", Json::object({{"width", size.width}, {"height", size.height}, {"texture", asset.path}})}}));
    return scene;
}

Result<Opened> open_lone_file(const std::string& path) {
    const std::string name(file_name(path));
    if (type_of_path(name) == nullptr) {
        return Problem{
            "this kind of file cannot be opened; expected a project's folder, NAME.scene.json, NAME.lua, another "
            "asset, a picture, a sound, a font, or a map or sheet that can be imported",
            path};
    }
    ProjectFolder folder(folder_of(path));
    Result<Project> project = load_lone_asset(folder, name);
    if (!project) {
        return project.problem();
    }
    const Asset& asset = *project->find(name);
    Asset settings = project->settings();
    settings.fields.set("start", asset.is(TypeId::scene) ? name : project->put(scene_showing(*project, asset)).path);
    project->put(std::move(settings));
    return Opened{std::move(folder), std::move(*project), true};
}

Tape tape_in(const Result<std::string>& text, const std::string& path, const Project& project, Problems& problems) {
    if (!text) {
        problems.push_back(text.problem());
        return {.file = path};
    }
    return read_tape(*text, path, actions_of(project), problems);
}

} // namespace

std::vector<std::string> Opened::tape_paths() const {
    Problems repeated;
    std::vector<std::string> paths = is_lone_file ? std::vector<std::string>() : folder.list("tests", false, repeated);
    std::erase_if(paths, [](const std::string& path) { return !path.ends_with(tape_ending); });
    return paths;
}

Tape Opened::load_tape(const std::string& path, Problems& problems) const {
    return tape_in(folder.read(path), path, project, problems);
}

Tape Opened::find_tape(const std::string& path, Problems& problems) const {
    const bool is_inside = file_info(path).kind == FileKind::missing && folder.info(path).kind == FileKind::file;
    return tape_in(is_inside ? folder.read(path) : read_file(path), path, project, problems);
}

Result<Opened> open_path(const std::string& path) {
    if (file_info(path).kind == FileKind::missing) {
        return Problem{"there is no such file or folder", path};
    }
    if (!is_folder(path) && file_name(path) != project_file) {
        return open_lone_file(path);
    }
    ProjectFolder folder(is_folder(path) ? path : folder_of(path));
    Problems warnings;
    Result<Project> project = load_project(folder, warnings);
    if (!project) {
        return project.problem();
    }
    return Opened{std::move(folder), std::move(*project), false, std::move(warnings)};
}

} // namespace pinwheel
