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

Problems check_clips(const Project& project, const Asset& holder) {
    const auto is_model = [](const auto& entry) { return entry.second.is(TypeId::model); };
    if (!holder.is_3d() || std::ranges::none_of(project.assets, is_model)) {
        return {};
    }
    Problems problems;
    Models models;
    const Outline outline = outline_of(project, holder);
    for (const Placed& skeleton : outline.objects) {
        const Placed* mesh = skeleton.parent >= 0 ? &outline.objects[skeleton.parent] : nullptr;
        if (skeleton.type->id != TypeId::skeleton || mesh == nullptr || mesh->type->id != TypeId::mesh) {
            continue;
        }
        const std::shared_ptr<const Model> model = models.of(project, mesh->value("model").text());
        for (const char* property : {"clip", "idle_clip", "move_clip"}) {
            if (const std::string_view clip = skeleton.value(property).text();
                model && !clip.empty() && model->find_clip(clip) == nullptr) {
                problems.push_back(
                    {.message = fmt::format("{}: {}", in_quotes(mesh->name()), model->clip_objection(clip)),
                     .file = holder.path,
                     .line = holder.records(Section::objects).find(record_id(skeleton.id))->line()});
            }
        }
    }
    return problems;
}

} // namespace pinwheel
