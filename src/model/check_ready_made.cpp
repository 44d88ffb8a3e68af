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

} // namespace

void check_ready_made(const Project& project, const Asset& holder, const Outline& outline, Problems& problems,
                      std::set<std::string>* faulty) {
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
