#include "media/image_file.h"
#include "model/model_files.h"
#include "scenery/models.h"
#include "scenery/skeletons.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {

Problems check_model(const Project& project, const Asset& model, bool decodes) {
    if (is_model_buffer(model)) {
        return {};
    }
    const Result<Model> read = read_model(project, model);
    if (!read) {
        return {{read.problem().message, model.path, read.problem().line}};
    }
    Problems problems;
    for (const std::string& omission : read->omissions) {
        problems.push_back({.message = omission, .file = model.path, .severity = Severity::warning});
    }
    for (std::size_t index = 0; index < read->images.size() && decodes; ++index) {
        if (const Result<Image> image = decode_image(read->images[index]); !image && !read->images[index].empty()) {
            problems.push_back({fmt::format("image {}: {}", index, image.problem().message), model.path});
        }
    }
    return problems;
}

Problems check_model_uses(const Project& project, const Asset& holder) {
    const auto is_model = [](const auto& entry) { return entry.second.is(TypeId::model); };
    if (!holder.is_3d() || std::ranges::none_of(project.assets, is_model)) {
        return {};
    }
    Problems problems;
    Models models;
    const Outline outline = outline_of(project, holder);
    const auto report = [&](const Placed& object, const Placed& mesh, const std::string& message) {
        problems.push_back({fmt::format("{}: {}", in_quotes(mesh.name()), message), holder.path,
                            holder.records(Section::objects).find(record_id(object.id))->line()});
    };
    for (const Placed& object : outline.objects) {
        const bool is_skeleton = object.type->id == TypeId::skeleton && object.parent >= 0;
        const Placed& mesh = is_skeleton ? outline.objects[object.parent] : object;
        const Asset* asset = mesh.type->id == TypeId::mesh ? project.find(mesh.value("model").text()) : nullptr;
        if (asset == nullptr) {
            continue;
        }
        if (!is_skeleton) {
            if (is_model_buffer(*asset)) {
                report(object, mesh, in_quotes(asset->path) + " is only a part of a model; expected its .gltf file");
            }
            continue;
        }
        const std::shared_ptr<const Model> model = models.of(project, asset->path);
        for (const char* property : {"clip", "idle_clip", "move_clip"}) {
            if (const std::string_view clip = object.value(property).text();
                model && !clip.empty() && model->find_clip(clip) == nullptr) {
                report(object, mesh, model->clip_objection(clip));
            }
        }
    }
    return problems;
}

} // namespace pinwheel
