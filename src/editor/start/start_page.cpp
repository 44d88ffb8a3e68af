#include "editor/start/start_page.h"

#include "editor/actions/typed_paths.h"
#include "editor/ui/field.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

void paint_logo(const Rect& box) {
    Vec2 arm{0, -box.size().y / 2};
    for (const double opacity : {1.0, 0.55, 0.85, 0.4}) {
        const Vec2 side{-arm.y, arm.x};
        ImGui::GetWindowDrawList()->AddTriangleFilled(to_imgui(box.center()), to_imgui(box.center() + arm),
                                                      to_imgui(box.center() + (arm + side) * 0.55),
                                                      theme::faded(theme::accent, opacity));
        arm = side;
    }
}

void paint_banner(Rect area) {
    paint_logo(Rect::around(cut_left(area, px(56)).center(), {px(56), px(56)}));
    cut_left(area, px(16));
    const Rect lines = Rect::around(area.center(), {area.size().x, px(54)});
    ImGui::PushFont(font(FontRole::title));
    paint_text({lines.min, lines.max - Vec2{0, px(22)}}, "Pinwheel", theme::text);
    ImGui::PopFont();
    paint_text({lines.min + Vec2{0, px(32)}, lines.max}, "Place things, give them logic, and press Play.",
               theme::muted);
}

/// A path, with a button beside it that returns whether it was clicked. `entered` is set by the Enter key.
bool draw_path_input(std::string_view label, std::string& path, const char* hint, bool& entered) {
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4));
    entered = text_input(label, path, hint, ImGuiInputTextFlags_EnterReturnsTrue) || entered;
    ImGui::SameLine(0, px(4));
    const WidgetScope scope(label);
    return icon_button("Browse…", icon::folder_open, {}, ButtonStyle::normal);
}

/// What a card has beside its picture.
constexpr float caption_height = 38;

float picture_height_for(float card_width) {
    return std::round((card_width - px(12)) * 9 / 16);
}

} // namespace

StartPage::Card::Card(const Template& from) : source(&from), project(preview_project(from)), game(project, 1) {
    // A game may build its own world.
    game.tick();
}

StartPage::StartPage(Desktop& desktop, const UserFolders& folders)
    : easel_(desktop), storage_(desktop.storage()), settings_folder_(folders.settings),
      recent_(recent_projects(folders.settings)), location_(folders.projects()) {
    for (const Template& source : templates()) {
        cards_.emplace_back(source);
    }
    suggest_name();
}

void StartPage::suggest_name() {
    name_ = "My game";
    for (int number = 2; is_name_taken() && number < 1000; ++number) {
        name_ = fmt::format("My game {}", number);
    }
}

bool StartPage::is_name_taken() const {
    return storage_ != nullptr ? std::ranges::count(recent_, name_, &RecentProject::title) > 0
                               : file_info(new_folder()).kind != FileKind::missing;
}

void StartPage::handle(const WindowEvent& event) {
    if (const auto* drop = std::get_if<FileDropEvent>(&event)) {
        open(drop->path);
    } else if (const auto* answer = std::get_if<DialogEvent>(&event); answer != nullptr && answer->request != shipped) {
        const bool for_new = answer->request == place_for_project;
        if (answer->problem && storage_ != nullptr) {
            complain(*answer->problem);
        } else if (answer->problem) {
            (for_new ? new_complaint_ : open_complaint_) = "This system has no file dialog. Type the path instead.";
        } else if (!answer->paths.empty() && for_new) {
            location_ = answer->paths.front();
        } else if (!answer->paths.empty() && answer->request == project_to_open) {
            open(answer->paths.front());
        }
    }
}

void StartPage::draw() {
    if (storage_ != nullptr) {
        recent_ = storage_->projects();
        if (is_name_suggested_) {
            suggest_name();
        }
    }
    const WidgetScope scope("Start");
    const Rect window = remaining_rect();
    const Vec2 size{std::min<double>(window.size().x - px(32), px(1040)),
                    std::min<double>(window.size().y - px(16), px(720))};
    const Vec2 corner{std::round((window.size().x - size.x) / 2), std::round((window.size().y - size.y) / 3)};
    Rect page{corner, corner + size};
    paint_banner(cut_top(page, px(80)));
    const Rect side = cut_right(page, std::round(size.x * 0.34));
    cut_right(page, px(16));
    {
        const Region region("new", page, px(20), theme::panel);
        draw_new_project();
    }
    const Region region("open", side, px(20), theme::panel);
    draw_open_project();
}

void StartPage::draw_new_project() {
    draw_label("New project", theme::text, FontRole::strong);
    draw_cards();
    ImGui::Dummy({0, px(2)});
    draw_paragraph(chosen_->description);
    ImGui::Dummy({0, px(8)});

    draw_field_label("Name");
    ImGui::SetNextItemWidth(-FLT_MIN);
    bool entered =
        text_input("Name", name_, "", ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue);
    is_name_suggested_ = is_name_suggested_ && !ImGui::IsItemActive();
    if (storage_ == nullptr) {
        draw_field_label("Location", "The project gets a folder of its own in this one.");
        if (draw_path_input("Location", location_, "", entered)) {
            easel_.desktop.ask_for_folder(place_for_project, folder_of(typed_path(location_)));
        }
    }
    draw_location();
    draw_field_label({});
    if (button("Create project", icon::add, ButtonStyle::primary) || entered) {
        create();
    }
    if (!new_complaint_.empty()) {
        draw_note(icon::error, theme::error, new_complaint_);
    }
}

void StartPage::draw_location() {
    draw_field_label({});
    const UserWords path;
    draw_label("It will be saved " + (storage_ != nullptr ? storage_->place() : "in " + new_folder()), theme::faint,
               FontRole::small);
}

/// They scroll by themselves, so that the form below them stays in view.
void StartPage::draw_cards() {
    constexpr int columns = 4;
    const auto width_in = [](double room) {
        return static_cast<float>(std::floor((room + px(12)) / columns)) - px(12);
    };
    Rect area = remaining_rect();
    const double row =
        picture_height_for(width_in(area.size().x)) + px(caption_height) + ImGui::GetStyle().ItemSpacing.y;
    const double all = row * std::ceil(static_cast<double>(cards_.size()) / columns);
    const Region region("cards", cut_top(area, std::clamp<double>(area.size().y - px(184), row, all)));
    const float width = width_in(ImGui::GetContentRegionAvail().x);
    int index = 0;
    for (const Card& card : cards_) {
        if (index++ % columns != 0) {
            ImGui::SameLine(0, px(12));
        }
        draw_card(card, width);
    }
}

void StartPage::draw_card(const Card& card, float width) {
    const Template& source = *card.source;
    const float picture_height = picture_height_for(width);
    push_id(source.name);
    if (ImGui::InvisibleButton("card", {std::max(width, 1.0F), std::max(picture_height + px(caption_height), 1.0F)})) {
        chosen_ = &source;
    }
    ImGui::PopID();
    name_widget(source.title);
    tooltip(source.is_example ? "A finished example to take apart" : "A template to start from");
    const bool is_chosen = chosen_ == &source;
    paint_box(item_rect(), ImGui::IsItemHovered() ? theme::control_hovered : theme::control);
    if (is_chosen) {
        const Rect frame = inset(item_rect(), px(1));
        ImGui::GetWindowDrawList()->AddRect(to_imgui(frame.min), to_imgui(frame.max), theme::accent,
                                            px(theme::rounding), 0, px(2));
    }
    Rect inner = inset(item_rect(), px(6));
    const Rect picture = cut_top(inner, picture_height);
    easel_.painter.paint_game(card.game.world(), easel_.list, pixel_size_of(picture));
    easel_.show(source.name, picture, px(4));
    if (easel_.list.quads().empty() && easel_.list.scenery() == nullptr) {
        ImGui::PushFont(font(FontRole::large));
        paint_text(picture, icon::add, theme::faint, 0.5);
        ImGui::PopFont();
    }

    inner = {inner.min + Vec2{px(6), px(4)}, inner.max + Vec2{-px(6), px(2)}};
    if (is_chosen) {
        paint_text(cut_right(inner, px(24)), icon::done, theme::accent, 1);
    }
    ImGui::PushFont(font(FontRole::strong));
    paint_text(inner, source.title, theme::text);
    ImGui::PopFont();
}

void StartPage::draw_open_project() {
    draw_label("Open a project", theme::text, FontRole::strong);
    bool entered = false;
    if (storage_ == nullptr && draw_path_input("Folder", open_path_, "Type its folder, and press Enter", entered)) {
        easel_.desktop.ask_for_folder(project_to_open, typed_path(location_));
    }
    if (entered && !typed_path(open_path_).empty()) {
        open(typed_path(open_path_));
    }
    if (button("Open a zip…", icon::zip)) {
        easel_.desktop.ask_for_files(project_to_open, {"Projects", "zip"});
    }
    tooltip("One that Export has made of a project, here or in another Pinwheel");
    if (const std::optional<Problem> failure = storage_ != nullptr ? storage_->state().failure : std::nullopt) {
        draw_note(icon::warning, theme::warning, "Projects cannot be kept or listed: " + failure->message);
    }
    if (!open_complaint_.empty()) {
        draw_note(icon::error, theme::error, open_complaint_);
    }
    draw_heading(storage_ != nullptr ? "Kept " + storage_->place() : "Recent");
    const Region list("recent", remaining_rect());
    const WidgetScope scope("Recent");
    if (recent_.empty()) {
        draw_empty_state(remaining_rect(), icon::recent, "No projects yet", "Those that you make or open wait here.");
    }
    // A copy, because a row can remove itself.
    for (const RecentProject& project : std::vector(recent_)) {
        push_id(project.folder);
        draw_recent(project);
        ImGui::PopID();
    }
}

void StartPage::draw_recent(const RecentProject& project) {
    if (ImGui::InvisibleButton("project", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), px(48)})) {
        if (storage_ != nullptr) {
            storage_->fetch(project_to_open, project.folder);
        } else {
            open(project.folder);
        }
    }
    name_widget(project.title);
    paint_box(item_rect(), ImGui::IsItemHovered() ? theme::control_hovered : theme::either(0x232733, 0xeef0f5));
    Rect inner = inset(item_rect(), px(6));
    paint_text(cut_left(inner, px(30)), project.found ? icon::game : icon::warning,
               project.found ? theme::accent : theme::warning, 0.3);
    paint_text(cut_top(inner, px(20)), project.title, theme::text);
    ImGui::PushFont(font(FontRole::small));
    paint_text(inner, project.note, theme::muted);
    ImGui::PopFont();
    if (storage_ != nullptr) {
        return;
    }
    tooltip(project.folder);
    if (ImGui::BeginPopupContextItem("menu")) {
        if (menu_item({"Remove from this list", icon::close})) {
            if (const Status forgotten = forget_project(settings_folder_, project.folder); !forgotten) {
                complain(forgotten.problem());
            }
            recent_ = recent_projects(settings_folder_);
        }
        ImGui::EndPopup();
    }
}

std::string StartPage::new_folder() const {
    return storage_ != nullptr ? unused_project_folder(location_, name_, storage_)
                               : absolute_path(join_path(typed_path(location_), file_stem(name_)));
}

void StartPage::create() {
    const std::string folder = new_folder();
    if (file_stem(name_).empty() || typed_path(location_).empty()) {
        new_complaint_ = storage_ != nullptr ? "The project needs a name." : "The project needs a name and a location.";
    } else if (const Status made = create_project(folder, *chosen_, trimmed(name_)); !made) {
        new_complaint_ = describe(made.problem());
    } else {
        choice_ = folder;
    }
}

void StartPage::open(const std::string& path) {
    choice_ = file_name(path) == project_file ? folder_of(path) : path;
}

} // namespace pinwheel
