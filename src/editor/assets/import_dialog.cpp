#include "editor/assets/import_dialog.h"

#include "editor/actions/typed_paths.h"
#include "editor/assets/import.h"
#include "editor/ui/dialog_parts.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

constexpr int columns = 5;
constexpr float tile = 72;

void browse(Desktop& desktop) {
    desktop.ask_for_files(
        files_to_import,
        {"Maps, sheets, pictures, sounds, fonts and models",
         "tmx;tmj;tsx;tsj;tx;tj;json;xml;png;jpg;jpeg;webp;gif;wav;ogg;mp3;flac;ttf;otf;fnt;glb;gltf;bin"});
}

bool draw_path_form(Workbench& bench, DialogText& text) {
    const float browse_width = button_width("Browse…", icon::folder_open) + ImGui::GetStyle().ItemSpacing.x;
    draw_first_input("Path", text.typed, "~/Pictures/hero.png", ImGui::GetContentRegionAvail().x - browse_width);
    ImGui::SameLine();
    if (button("Browse…", icon::folder_open)) {
        browse(bench.desktop);
    }
    if (!text.complaint.empty()) {
        draw_note(icon::error, theme::error, text.complaint);
    }
    const Answer answer = draw_answers("Import");
    if (answer != Answer::yes) {
        return answer == Answer::cancel;
    }
    const std::string path = typed_path(text.typed);
    const Status imported =
        path.empty() ? Problem{"Type the file's path, or browse for it."} : import_file(bench.session, path);
    text.complaint = imported ? "" : describe(imported.problem());
    return text.complaint.empty();
}

} // namespace

bool ImportDialog::draw(Workbench& bench, Easel& easel, DialogText& text) {
    draw_dialog_title("Import");
    draw_paragraph(
        "A Tiled map or tile set, a sheet's JSON (Aseprite, TexturePacker), a picture (PNG, JPEG, WebP, GIF), a sound "
        "(WAV, Ogg, MP3, FLAC), a font (TTF, OTF, BMFont) or a model (glTF), which is copied into the project. You can "
        "also drop files "
        "anywhere on the window.");
    Storage* storage = bench.desktop.storage();
    if (storage == nullptr) {
        return draw_path_form(bench, text);
    }
    draw_paragraph("Choose a map or a sheet together with the tile sets and pictures that it names.");
    if (button("Browse…", icon::folder_open, ButtonStyle::primary)) {
        browse(bench.desktop);
    }
    const bool has_chosen = storage->is_server() && draw_stored_pictures(bench.session, *storage, easel);
    return draw_close_button() == Answer::cancel || has_chosen;
}

bool ImportDialog::draw_stored_pictures(Session& session, Storage& storage, Easel& easel) {
    if (ImGui::IsWindowAppearing()) {
        storage.look_for_pictures();
    }
    draw_heading("On the server");
    const std::vector<StoredPicture> pictures = storage.pictures();
    if (pictures.empty()) {
        draw_paragraph("A picture that is imported into any of its projects will be offered here.");
        return false;
    }
    const double rows = std::min(std::ceil(static_cast<double>(pictures.size()) / columns), 2.5);
    const Vec2 corner = remaining_rect().min;
    const Region region("stored", {corner, corner + Vec2{remaining_rect().size().x, std::round(rows * px(tile + 10))}});
    const WidgetScope scope("Stored");
    bool has_chosen = false;
    int index = 0;
    for (const StoredPicture& picture : pictures) {
        if (index++ % columns != 0) {
            ImGui::SameLine();
        }
        push_id(picture.file);
        has_chosen = draw_stored_picture(session, storage, easel, picture) || has_chosen;
        ImGui::PopID();
    }
    return has_chosen;
}

bool ImportDialog::draw_stored_picture(Session& session, Storage& storage, Easel& easel, const StoredPicture& picture) {
    const bool clicked = ImGui::InvisibleButton("picture", {px(tile), px(tile)});
    if (!ImGui::IsItemVisible()) {
        return false;
    }
    // Hidden, so that it is never the name of a project's picture among the textures.
    const std::string path = ".stored/" + picture.file;
    if (std::string bytes = shelf_.find(path) == nullptr ? storage.picture_bytes(picture.file) : ""; !bytes.empty()) {
        shelf_.put(make_asset(path)).media = std::make_shared<const std::string>(std::move(bytes));
    }
    const Asset* arrived = shelf_.find(path);
    name_widget(arrived != nullptr ? picture.file : "Loading");
    paint_box(item_rect(), ImGui::IsItemHovered() ? theme::control_hovered : theme::control);
    if (!easel.show_picture(shelf_, path, inset(item_rect(), px(4)))) {
        paint_text(item_rect(), icon::picture, theme::faint, 0.5);
    }
    tooltip(fmt::format("{} × {}", picture.size.width, picture.size.height));
    if (ImGui::BeginPopupContextItem("menu")) {
        if (menu_item({"Remove from the server", icon::remove, "Projects keep their copies"})) {
            storage.remove_picture(picture.file);
        }
        ImGui::EndPopup();
    }
    if (!clicked || arrived == nullptr) {
        return false;
    }
    if (const Status imported = import_picture_bytes(session, "picture", *arrived->media); !imported) {
        session.console().report({"The picture was not imported: " + imported.problem().message});
    }
    return true;
}

} // namespace pinwheel
