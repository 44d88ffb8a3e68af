#include "editor/input/action_rows.h"

#include "editor/input/action_edits.h"
#include "editor/panels/property_row.h"
#include "editor/ui/layout.h"
#include "editor/ui/picker.h"

namespace pinwheel {
namespace {

std::vector<Option> control_options() {
    std::vector<Option> options;
    for (const Shorthand& shorthand : shorthands()) {
        options.push_back({std::string(shorthand.name), std::string(shorthand.name), icon::move, "Four ways"});
    }
    for (const auto& [name, control] : named_controls()) {
        using enum Control::Source;
        const bool is_of_pad = control.source == pad_button || control.source == stick;
        options.push_back({name, name,
                           control.source == key || control.source == modifier ? icon::keyboard
                           : is_of_pad                                         ? icon::game
                                                                               : icon::pointer});
    }
    return options;
}

/// Returns whether the row was clicked.
bool draw_summary(const Action& action, bool is_unfolded) {
    const bool clicked = list_row(action.name, is_unfolded);
    Rect box = inset(item_rect(), px(2));
    paint_text(cut_left(box, px(22)), is_unfolded ? icon::chevron_down : icon::chevron_right, theme::faint);
    paint_text(
        cut_left(box, std::min<double>(std::max(text_width(action.name) + px(theme::gap), px(60)), box.size().x)),
        action.name, theme::text);
    std::string bound;
    for (const std::string& spelling : action.spellings) {
        bound.append(bound.empty() ? "" : "  ").append(spelling);
    }
    ImGui::PushFont(font(FontRole::small));
    paint_text(box, is_unfolded ? "" : bound.empty() ? "Not bound" : bound, theme::faint);
    ImGui::PopFont();
    return clicked;
}

/// A text box that hands over what is in it on Enter.
std::optional<std::string> draw_entry(std::string_view label, const char* hint) {
    std::string typed;
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    return text_input(label, typed, hint, ImGuiInputTextFlags_EnterReturnsTrue) && !typed.empty() ? std::optional(typed)
                                                                                                  : std::nullopt;
}

void draw_bindings(Workbench& bench, const Action& action) {
    Session& session = bench.session;
    for (std::size_t index = 0; const Json& binding : action.stated["bindings"].items()) {
        const std::string spelling = binding.is_text() ? std::string(binding.text()) : json_line(binding);
        const WidgetScope scope(spelling);
        ImGui::PushID(static_cast<int>(index));
        ImGui::Dummy({ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4), ImGui::GetFrameHeight()});
        paint_box(item_rect(), theme::canvas);
        paint_text(inset(item_rect(), px(6)), spelling, read_binding(spelling) ? theme::text : theme::error);
        ImGui::SameLine(0, px(4));
        if (icon_button("Remove binding", icon::close)) {
            remove_binding(session, action.name, index);
        }
        ImGui::PopID();
        ++index;
    }
    const float half = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    if (bench.listening_action == action.name) {
        draw_note(icon::keyboard, theme::accent, "Press a key or a button, or push a stick. Esc cancels.");
        return;
    }
    if (button("Press…", icon::keyboard, ButtonStyle::normal, half)) {
        bench.listening_action = action.name;
    }
    tooltip("Bind the next key or button that is pressed");
    ImGui::SameLine();
    if (begin_menu_below("Pick…", button("Pick…", icon::list, ButtonStyle::normal, half))) {
        const std::vector<Option> options = control_options();
        if (const Option* chosen = pick_option(options, {})) {
            add_binding(session, action.name, chosen->value);
        }
        ImGui::EndPopup();
    }
    if (const std::optional<std::string> typed = draw_entry("Typed binding", "Or type: Shift+KeyX, z")) {
        add_binding(session, action.name, *typed);
    }
    tooltip("A chord such as Shift+KeyX, a letter such as z, or four ways such as KeyJ,KeyL,KeyI,KeyK");
}

void draw_action(Workbench& bench, const Action& action, bool is_standard) {
    const bool is_unfolded = bench.unfolded_action == action.name;
    // Another that folds in its stead makes room.
    const bool may_scroll = bench.unfolded_action.empty();
    if (draw_summary(action, is_unfolded)) {
        bench.unfolded_action = is_unfolded ? "" : action.name;
    }
    if (bench.unfolded_action != action.name) {
        return;
    }
    Session& session = bench.session;
    const WidgetScope scope(action.name);
    draw_bindings(bench, action);
    for (const Property& setting : action_settings()) {
        edit_action_setting(
            session,
            draw_property_row(session.project(), setting, setting.or_default(action.stated[setting.name])).field,
            action.name, setting);
    }
    if (session.project().settings().fields["actions"].find(action.name) != nullptr &&
        button(is_standard ? "Reset action" : "Remove action", is_standard ? icon::reset : icon::remove)) {
        remove_action(session, action.name);
    }
    ImGui::Dummy({0, px(4)});
    if (may_scroll && !ImGui::IsItemVisible()) {
        ImGui::SetScrollHereY(1);
    }
}

} // namespace

void draw_action_rows(Workbench& bench) {
    Session& session = bench.session;
    const WidgetScope scope("Input");
    const Controls controls = read_controls(session.project());
    draw_heading("Input");
    for (const Action& action : controls.actions) {
        push_id(action.name);
        draw_action(bench, action, &action < controls.actions.data() + standard_action_count);
        ImGui::PopID();
    }
    if (const std::optional<std::string> name = draw_entry("New action", "Name a new action")) {
        const Status added = add_action(session, *name);
        added ? void(bench.unfolded_action = *name) : session.console().report(added.problem());
    }
    for (const InputContext& context : controls.contexts) {
        const UserWords words;
        draw_heading("Context " + context.name);
        const WidgetScope own(context.name);
        push_id("context " + context.name);
        for (const Property& setting : context_settings()) {
            const Json& value =
                setting.or_default(session.project().settings().fields["contexts"][context.name][setting.name]);
            edit_context_setting(session, draw_property_row(session.project(), setting, value).field, context.name,
                                 setting);
        }
        ImGui::PopID();
    }
}

} // namespace pinwheel
