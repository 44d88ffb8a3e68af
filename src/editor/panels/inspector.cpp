#include "editor/panels/inspector.h"

#include "editor/actions/asset_actions.h"
#include "editor/graph/node_inspector.h"
#include "editor/graph/variable_rows.h"
#include "editor/pictures/frame_page.h"
#include "editor/ui/layout.h"

namespace pinwheel {
namespace {

void draw_page(Workbench& bench, Easel& easel) {
    Session& session = bench.session;
    switch (session.selection().of) {
    case Selection::Of::objects: draw_objects_page(bench, easel); return;
    case Selection::Of::nodes: draw_node_inspector(session); return;
    case Selection::Of::frames: draw_frame_page(bench, easel); return;
    case Selection::Of::asset:
    case Selection::Of::nothing: break;
    }
    if (const Asset* asset = selected_asset(session)) {
        draw_asset_page(bench, easel, *asset);
    } else if (const Asset* behavior = session.opened_graph(); behavior != nullptr && session.tab() == Tab::behavior) {
        draw_page_title(icon_of(behavior->type->id), behavior->name(), behavior->type->title);
        draw_settings(session, *behavior);
        draw_variable_declarations(session, *behavior);
    } else {
        draw_empty_state(remaining_rect(), icon::pointer, "Nothing is selected",
                         "Click an object, an asset or a node to see and change its values.");
    }
}

} // namespace

void draw_inspector(Workbench& bench, Easel& easel) {
    const Selection& selection = bench.session.selection();
    // Each subject has widgets of its own, so that half-typed text cannot land in the next one.
    push_id(selection.asset + '/' + (selection.ids.empty() ? "" : selection.ids.back()));
    draw_page(bench, easel);
    ImGui::PopID();
}

void draw_page_title(std::string_view symbol, std::string_view name, std::string_view kind) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
    Rect line = item_rect();
    paint_text(cut_left(line, px(26)), symbol, theme::accent);
    paint_text(cut_right(line, text_width(kind) + px(theme::gap)), kind, theme::faint, 1);
    ImGui::PushFont(font(FontRole::strong));
    paint_text(line, name, theme::text);
    ImGui::PopFont();
}

} // namespace pinwheel
