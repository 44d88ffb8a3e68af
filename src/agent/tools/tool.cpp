#include "agent/tools/tool.h"

#include "agent/tools/arguments.h"
#include "player/screen/pictures.h"
#include "render/world_painter.h"

#include <fmt/core.h>

namespace pinwheel::agent {

void ToolReply::add(std::string_view line) {
    constexpr std::size_t most_bytes = 1U << 20U;
    if (text.size() <= most_bytes) {
        text.append(line.substr(0, most_bytes)).push_back('\n');
        text += text.size() > most_bytes ? "The rest is left out: ask for less.\n" : "";
    }
}

void ToolReply::add(const Problems& problems) {
    for (const Problem& problem : problems) {
        add(describe(problem));
    }
    has_failed = has_failed || has_errors(problems);
}

void ToolReply::show(Result<Image> drawn) {
    if (drawn) {
        picture = std::move(*drawn);
    } else {
        text.insert(0, "There is no picture: " + describe(drawn.problem()) + '\n');
        has_failed = true;
    }
}

Result<Opened> Toolbox::open() const {
    return is_folder(folder) ? open_path(folder) : Problem{"expected a project's folder", folder};
}

Json Tool::schema() const {
    const std::string text =
        fmt::format(R"({{"type": "object", "properties": {{{}}}, "additionalProperties": false}})", arguments);
    Json schema = *parse_json(text, name);
    if (!required.empty()) {
        schema.set("required", Json::array({required}));
    }
    return schema;
}

const Tool* find_tool(std::string_view name) {
    const auto found = std::ranges::find(tools(), name, &Tool::name);
    return found != tools().end() ? &*found : nullptr;
}

ToolReply call_tool(Toolbox& box, const Tool& tool, const Json& arguments) {
    const std::string objection = schema_objection(tool.schema(), arguments, "the arguments");
    Result<ToolReply> done = objection.empty() ? tool.run(box, arguments) : Problem{objection};
    ToolReply reply = done ? std::move(*done) : ToolReply{describe(done.problem()), {}, true};
    reply.text = box.pager.first_page(valid_utf8(reply.text));
    return reply;
}

std::vector<std::string> texts_in(const Json& list) {
    std::vector<std::string> texts;
    for (const Json& item : list.items()) {
        texts.emplace_back(item.text());
    }
    return texts;
}

Result<Image> picture_of(const World& world) {
    constexpr double longest_side = 1024;
    const PixelSize size = natural_size(world);
    const double scale = std::min(1.0, longest_side / std::max(size.width, size.height));
    const auto scaled = [&](int side) { return std::max(1, static_cast<int>(side * scale)); };
    return take_shot(world, PixelSize{scaled(size.width), scaled(size.height)});
}

} // namespace pinwheel::agent
