#include "editor/commands.h"
#include "editor/ui/icons.h"

namespace pinwheel {
namespace {

// clang-format off
constexpr auto table = std::to_array<Command>({
    {"Import picture…", icon::import_file, {with_ctrl | ImGuiKey_I}, [](Session& session) { return session.can_edit(); },
     [](Workbench& bench) { bench.dialog = Dialog::import_picture; }},
});
// clang-format on

} // namespace

std::span<const Command> picture_commands() {
    return table;
}

} // namespace pinwheel
