#include "model/check_ready_made.h"

#include "base/text.h"
#include "model/actions.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

std::string objection_to(const Project& project, const Placed& object) {
    if (object.type->id == TypeId::shoot && !object.value("fire_on").text().empty()) {
        const std::string_view wanted = object.value("fire_on").text();
        const std::vector<Action> actions = actions_of(project);
        if (std::ranges::count(actions, wanted, &Action::name) == 0) {
            return fmt::format("fires on {}, but the project has no such action{}", in_quotes(wanted),
                               hint(wanted, names_of(actions, &Action::name)));
        }
    } else if (object.type->id == TypeId::button && object.value("scene").text().empty() &&
               (object.value("action") == "load_scene" || object.value("action") == "push_scene")) {
        return "has no scene to go to";
    }
    return {};
}

/// Once for a file. A flat type is not judged in 3D, where it may be a part of what is fixed to the screen.
void check_space(const Asset& holder, const Outline& outline, Problems& problems) {
    const auto misplaced = std::ranges::find_if(
        outline.objects, [](const Placed& object) { return object.type->spaces == Spaces::only_3d; });
    if (!holder.is_3d() && misplaced != outline.objects.end()) {
        const Placed& own = *outline.find(record_id(misplaced->id));
        problems.push_back({.message = fmt::format(R"({} has no effect in 2D; give this file "space": "3d")",
                                                   in_quotes(misplaced->name())),
                            .file = holder.document_path(),
                            .line = own.record->line(),
                            .severity = Severity::warning});
    }
}

} // namespace

void check_ready_made(const Project& project, const Asset& holder, const Outline& outline, Problems& problems,
                      std::set<std::string>* faulty) {
    check_space(holder, outline, problems);
    for (const Placed& object : outline.objects) {
        if (const std::string objection = objection_to(project, object); !objection.empty() && !object.is_content()) {
            problems.push_back(
                {in_quotes(object.name()) + ' ' + objection, holder.document_path(), object.record->line()});
            if (faulty != nullptr) {
                faulty->insert(object.id);
            }
        }
    }
}

} // namespace pinwheel
