#include "editor/pictures/animation_tab.h"

#include "editor/panels/command_widgets.h"
#include "editor/panels/tab_header.h"
#include "editor/pictures/animation_edits.h"
#include "editor/pictures/picture_menu.h"
#include "editor/pictures/slicing.h"
#include "editor/ui/field.h"
#include "editor/ui/gui.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>
#include <imgui_internal.h>

namespace pinwheel {
namespace {

/// Keeps a key from the editor's shortcuts in the next frame, and says whether it was pressed in this one.
bool claim_key(ImGuiKey key, ImGuiInputFlags flags = 0) {
    const ImGuiID owner = ImGui::GetID("keys");
    ImGui::SetKeyOwner(key, owner, ImGuiInputFlags_LockUntilRelease);
    return ImGui::IsKeyPressed(key, owner, flags);
}

void draw_duration(Session& session, const Asset& animation, const Json& picture) {
    const auto store = [path = animation.path, id = std::string(id_of(picture))](Transaction& transaction,
                                                                                 const Json& seconds) {
        set_picture_duration(transaction, path, id, seconds.is_null() ? std::nullopt : std::optional(seconds.number()));
        return Status();
    };
    const bool is_own = picture.find(duration_property().name) != nullptr;
    const float reset_width = ImGui::GetFrameHeight() + px(2);
    align_right(text_width("Seconds") + px(theme::gap) + px(72) + reset_width);
    draw_label("Seconds", is_own ? theme::overridden : theme::muted);
    tooltip(duration_property().help);
    ImGui::SameLine(0, px(theme::gap));
    // Under the picture's id, so that what is being typed never lands on the next one to be selected.
    push_id(id_of(picture));
    FieldEdit edit = draw_field("Seconds", session.project(), duration_property(), duration_of(animation, picture),
                                {.width = px(72)});
    ImGui::PopID();
    if (is_own) {
        ImGui::SameLine(0, px(2));
        edit = icon_button("Follow the frames per second", icon::reset) ? FieldEdit::at_once({}) : edit;
    }
    session.follow(edit, "Change duration", store);
}

} // namespace

void AnimationTab::draw(Workbench& bench, Easel& easel) {
    Session& session = bench.session;
    const Asset* animation = session.opened(TypeId::animation);
    if (animation == nullptr) {
        if (draw_invitation(TypeId::animation, "No animations yet",
                            "Right-click a texture in Assets to make one of its frames, or start with an empty one.",
                            "New animation")) {
            bench.dialog = Dialog::new_asset;
            bench.new_asset_type = TypeId::animation;
        }
        return;
    }
    const bool is_new = std::exchange(path_, animation->path) != animation->path;
    if (is_new) {
        playhead_ = {};
        view_.fit();
    }
    // After a rest, the time since the last frame is no time that it played for.
    playhead_.advance(*animation, is_new ? 0 : std::min(ImGui::GetIO().DeltaTime, 0.25F));
    draw_header(session, easel, *animation);

    Rect area = remaining_rect();
    if (!animation->damage.empty()) {
        draw_empty_state(area, icon::error, "This file cannot be read",
                         "Mend it in a text editor. Pinwheel leaves it as it is, and shows it once it is saved.");
        return;
    }
    const Rect strip = cut_bottom(area, AnimationStrip::height());
    if (const Json* picture = picture_at_index(*animation, playhead_.shown())) {
        const Rect transport = cut_bottom(area, ImGui::GetFrameHeight() + 2 * px(6));
        draw_preview(session.project(), easel, *picture, area);
        ImGui::SetCursorScreenPos(to_imgui(transport.min + Vec2{0, px(6)}));
        draw_transport(session, *animation);
    } else {
        draw_empty_state(area, icon::animation, "No frames yet",
                         "Add some with + Frames, or drag a texture from Assets into the space below.");
        paint_box(strip, theme::canvas);
    }
    follow_keys(session, *animation);
    strip_.draw(session, easel, *animation, playhead_, strip);
    if (playhead_.is_playing() && animation->records(Section::pictures).size() > 1) {
        Gui::current().keep_drawing();
    }
}

void AnimationTab::draw_header(Session& session, Easel& easel, const Asset& animation) {
    draw_picker_and_fit(session, animation, view_);
    if (!animation.damage.empty()) {
        return;
    }
    const Records& pictures = animation.records(Section::pictures);
    ImGui::SameLine();
    if (begin_dropdown("Add frames", "Frames", icon::add, button_width("Frames", icon::add) + px(14))) {
        if (std::vector<std::string> chosen = draw_picture_menu(session.project(), easel); !chosen.empty()) {
            const std::string& selected = playhead_.selected();
            add_pictures(session, animation, playhead_, std::move(chosen),
                         std::string(pictures.find(selected) != nullptr ? pictures.after(selected) : ""));
        }
        ImGui::EndPopup();
    }
    tooltip("Inserts pictures after the selected one");
    draw_header_note(fmt::format("{} · {:.4g} s", counted(pictures.size(), "frame"), Timeline(animation).length()));
}

void AnimationTab::draw_preview(const Project& project, Easel& easel, const Json& record, const Rect& area) {
    const std::string_view reference = record["texture"].text();
    const Picture picture = easel.painter.pictures().find(project, reference);
    const Rect bounds = Rect::around({}, picture.size().vec());
    view_.begin("Preview", area, bounds);
    view_.paint(easel, picture, bounds);
    const WidgetScope scope("Preview");
    if (picture) {
        name_area(reference, view_.to_pixels(bounds));
    } else {
        paint_text(area, fmt::format("{}  {} cannot be shown", icon::warning, in_quotes(reference)), theme::warning,
                   0.5);
    }
}

void AnimationTab::draw_transport(Session& session, const Asset& animation) {
    const WidgetScope scope("Playback");
    if (icon_button("Previous frame", icon::previous, "Left")) {
        step(animation, -1);
    }
    ImGui::SameLine(0, px(2));
    if (!playhead_.is_playing()) {
        if (icon_button("Play animation", icon::play, {}, ButtonStyle::normal)) {
            playhead_.play(animation);
        }
    } else if (icon_button("Pause animation", icon::pause, {}, ButtonStyle::normal)) {
        step(animation, 0);
    }
    ImGui::SameLine(0, px(2));
    if (icon_button("Next frame", icon::next, "Right")) {
        step(animation, 1);
    }
    ImGui::SameLine();
    const Records& pictures = animation.records(Section::pictures);
    const std::string position = fmt::format("{} of {}", playhead_.shown() + 1, pictures.size());
    draw_label(position, theme::muted);
    name_widget(position);
    if (const Json* picture = pictures.find(playhead_.selected())) {
        draw_duration(session, animation, *picture);
    }
}

void AnimationTab::follow_keys(Session& session, const Asset& animation) {
    // Once another panel has been clicked, Delete is for what is selected there.
    if (!ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows) || ImGui::IsAnyItemActive() || is_any_popup_open()) {
        return;
    }
    for (const ImGuiKey key : {ImGuiKey_Delete, ImGuiKey_Backspace}) {
        if (claim_key(key)) {
            remove_selected_picture(session, animation, playhead_);
        }
    }
    for (const auto& [key, direction] : {std::pair(ImGuiKey_LeftArrow, -1), std::pair(ImGuiKey_RightArrow, 1)}) {
        if (claim_key(key, ImGuiInputFlags_Repeat)) {
            step(animation, direction);
        }
    }
}

void AnimationTab::step(const Asset& animation, int direction) {
    const std::size_t count = animation.records(Section::pictures).size();
    if (count == 0) {
        return;
    }
    const std::size_t index = (playhead_.shown() + count + static_cast<std::size_t>(direction)) % count;
    playhead_.pause_on(std::string(id_of(*picture_at_index(animation, index))));
    playhead_.advance(animation, 0);
}

} // namespace pinwheel
