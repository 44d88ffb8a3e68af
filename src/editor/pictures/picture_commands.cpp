#include "editor/actions/asset_actions.h"
#include "editor/commands.h"
#include "editor/pictures/animation_edits.h"
#include "editor/pictures/frame_edits.h"
#include "editor/ui/icons.h"

namespace pinwheel {
namespace {

bool with_texture(Session& session) {
    const Asset* asset = selected_asset(session);
    return asset != nullptr && asset->is(TypeId::texture);
}

bool with_frames(Session& session) {
    return session.selection().of == Selection::Of::frames;
}

bool with_one_frame(Session& session) {
    return with_frames(session) && session.selection().ids.size() == 1;
}

bool on_sheet_with_frames(Session& session) {
    const Asset* texture = session.tab() == Tab::texture ? session.opened(TypeId::texture) : nullptr;
    return texture != nullptr && !texture->records(Section::frames).empty();
}

/// Of the selected texture, or the one selected frame.
void create_sprite(Workbench& bench) {
    Session& session = bench.session;
    const Selection& from = session.selection();
    const std::string reference = from.ids.empty() ? from.asset : frame_reference(from.asset, from.ids.front());
    session.edit("Create sprite", [&session, reference](Transaction& transaction) -> Status {
        const Result<std::string> path = create_sprite_of(transaction, reference);
        if (!path) {
            return path.problem();
        }
        session.select({Selection::Of::asset, *path});
        return {};
    });
}

/// Of the selected frames, or all those of the selected texture.
void create_animation(Workbench& bench) {
    Session& session = bench.session;
    session.edit("Create animation", [&session, from = session.selection()](Transaction& transaction) {
        if (const Asset* texture = transaction.project().find(from.asset)) {
            std::vector<std::string> references = from.ids.empty() ? pictures_of(*texture) : std::vector<std::string>();
            for (const std::string& id : from.ids) {
                references.push_back(frame_reference(from.asset, id));
            }
            session.select({Selection::Of::asset, create_animation_of(transaction, *texture, references)});
            session.show(Tab::animation);
        }
        return Status();
    });
}

void remove_selected_frames(Workbench& bench) {
    bench.session.edit("Remove frames", [frames = bench.session.selection()](Transaction& transaction) {
        remove_frames(transaction, frames.asset, frames.ids);
        return Status();
    });
}

void select_all_frames(Workbench& bench) {
    const Asset& texture = *bench.session.opened(TypeId::texture);
    const std::vector<std::string_view> ids = names_of(texture.records(Section::frames), id_of);
    bench.session.select({Selection::Of::frames, texture.path, {ids.begin(), ids.end()}});
}

// clang-format off
constexpr auto table = std::to_array<Command>({
    {"Import…", icon::import_file, {with_ctrl | ImGuiKey_I}, always,
     [](Workbench& bench) { bench.dialog = Dialog::import_file; }},
    {"Create sprite from texture", icon::sprite, {}, with_texture, create_sprite},
    {"Create animation from texture", icon::animation, {}, with_texture, create_animation},

    {"Create sprite from frame", icon::sprite, {}, with_one_frame, create_sprite},
    {"Create animation from frames", icon::animation, {}, with_frames, create_animation},
    {"Select all frames", icon::select_all, {with_ctrl | ImGuiKey_A}, on_sheet_with_frames, select_all_frames},
    {"Remove frames", icon::remove, {ImGuiKey_Delete, ImGuiKey_Backspace}, with_frames, remove_selected_frames},
});
// clang-format on

} // namespace

std::span<const Command> picture_commands() {
    return table;
}

} // namespace pinwheel
