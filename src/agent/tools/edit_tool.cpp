#include "agent/tools/file_edits.h"
#include "agent/tools/tool.h"
#include "agent/vetting.h"
#include "model/edit/asset_edits.h"
#include "model/files/document.h"
#include "model/files/load.h"
#include "model/files/store.h"
#include "player/diagnose.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::agent {
namespace {

constexpr double vetting_seconds = 3;

Result<FileText> read_for_editing(const ProjectFolder& folder, const std::string& path) {
    const auto endings = std::to_array<std::string_view>({".json", ".lua", ".md", ".txt"});
    if (std::string objection = path_objection(path); !objection.empty()) {
        return Problem{std::move(objection)};
    }
    if (std::ranges::none_of(endings, [&](std::string_view ending) { return path.ends_with(ending); })) {
        return Problem{"expected a file that ends in " + listed(names_of(endings))};
    }
    if (folder.info(path).kind == FileKind::missing) {
        return FileText();
    }
    const Result<std::string> text = folder.read(path);
    return text ? Result(FileText(*text)) : Problem{"this is no ordinary file, or cannot be read"};
}

/// Each file as it is, and as it is to be.
struct Plan {
    FileChanges before;
    FileChanges after;
};

Result<Plan> plan_edits(const ProjectFolder& folder, const Json& edits) {
    Plan plan;
    for (const Json& edit : edits.items()) {
        const std::string path(edit["path"].text());
        Result<FileText> text = plan.after.contains(path) ? plan.after[path] : read_for_editing(folder, path);
        if (text) {
            plan.before.emplace(path, *text);
            text = edited(*text, edit);
        }
        if (!text || (path == project_file && !*text)) {
            const Problem fault = text ? Problem{"a project cannot do without this file"} : text.problem();
            return Problem{"Nothing was written: " + fault.message, shortened(path), fault.line};
        }
        plan.after[path] = std::move(*text);
    }
    std::erase_if(plan.after, [&](const auto& change) { return change.second == plan.before[change.first]; });
    return plan;
}

/// The project as it would be read after the changes. What would be wrong in files that are no assets goes to `faults`.
Project with_changes(Project project, const FileChanges& changes, Problems& faults) {
    for (const auto& [file, text] : changes) {
        const std::string path(asset_path_of(file));
        const Asset* old = project.find(path);
        if (path != file && old == nullptr) {
            faults.push_back({"there is no " + path + " for these values to belong to", file});
        } else if (path == file && !text) {
            project.assets.erase(path);
        } else if (type_of_path(path) != nullptr) {
            Asset asset = make_asset(path);
            asset.media = old != nullptr ? old->media : nullptr;
            if (text) {
                read_document(asset, *text);
            }
            project.put(std::move(asset));
        }
    }
    for (const auto& [file, text] : changes) {
        if (text && file.ends_with(tape_ending)) {
            read_tape(*text, file, actions_of(project), faults);
        } else if (text && file.ends_with(".json") && type_of_path(asset_path_of(file)) == nullptr) {
            faults.push_back(
                {.message = "the game passes this file over; an asset is called NAME.TYPE.json, as in main.scene.json",
                 .file = file,
                 .severity = Severity::warning});
        }
    }
    return project;
}

/// Mending one error in a file may bring the next to light, and must not be refused for that.
bool mends(const Project& before, const Project& after, std::string_view path) {
    const Asset* old = before.find(path);
    const Asset* now = after.find(path);
    return old != nullptr && now != nullptr && (now->damage.empty() || !old->damage.empty()) &&
           has_errors(news_among(diagnose(before, *old), diagnose(after, *now)));
}

/// A value that is set and warned of is one that has no effect.
bool is_refused(const Project& before, const Project& after, const Json& edits, const Problems& news) {
    std::set<std::string_view> files;
    for (const Problem& problem : news) {
        const auto sets_there = [&](const Json& edit) {
            return edit["path"].text() == problem.file && edit.find("set") != nullptr;
        };
        if (problem.severity == Severity::error || std::ranges::any_of(edits.items(), sets_there)) {
            files.insert(asset_path_of(problem.file));
        }
    }
    return !std::ranges::all_of(files, [&](std::string_view path) { return mends(before, after, path); });
}

Status write(ProjectFolder& folder, const Plan& plan, Problems& warnings) {
    FileChanges changes = plan.after;
    append(warnings, keep_commented_originals(folder, changes));
    for (const auto& [path, text] : plan.after) {
        // Vetting takes a while, and someone may be at work in the editor.
        if (const Result<FileText> now = read_for_editing(folder, path); !now || *now != plan.before.at(path)) {
            return Problem{"Nothing was written: another program has just changed the file", path};
        }
        if (const FileText& old = plan.before.at(path)) {
            changes[join_path(".pinwheel/before-edit", path)] = *old;
        }
    }
    return folder.commit(changes);
}

} // namespace

Result<ToolReply> edit_tool(Toolbox& box, const Json& arguments) {
    Result<Opened> opened = box.open();
    const Result<Plan> plan = opened ? plan_edits(opened->folder, arguments["edits"]) : opened.problem();
    if (!plan) {
        return plan.problem();
    }
    if (plan->after.empty()) {
        return ToolReply{"Nothing was written: the files already are that way."};
    }
    Problems news;
    const Project changed = with_changes(opened->project, plan->after, news);
    append(news, problems_brought(opened->project, changed, plain_tapes(*opened), vetting_seconds));
    ToolReply reply;
    if (!arguments["allow_errors"].boolean() && is_refused(opened->project, changed, arguments["edits"], news)) {
        reply.add("Nothing was written, because the edit brings these. Lines count in the edited text.");
        reply.add(news);
        if (!has_errors(news)) {
            reply.add("A behaviour's values are set on its own object. To inspect an object lists its children.");
        }
        reply.has_failed = true;
        return reply;
    }
    if (const Status written = write(opened->folder, *plan, news); !written) {
        return written.problem();
    }

    reply.add(news.empty() ? "Written, with no new errors or warnings." : "Written, but it brings these:");
    reply.add(news);
    for (const auto& [path, text] : plan->after) {
        if (const Result<FileText> now = read_for_editing(opened->folder, path); !now || *now != text) {
            reply.add(Problems{{"read back, the file is not as it was written; another program has changed it", path}});
        } else {
            reply.add(path + ": " + (text ? changed_lines(plan->before.at(path).value_or(""), **now) : "removed"));
        }
    }
    return reply;
}

} // namespace pinwheel::agent
