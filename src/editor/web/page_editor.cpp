#include "editor/web/page_editor.h"

#include "platform/clock.h"
#include "render/gl/linked_functions.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// As web/editor/disk.js has them.
UserFolders page_folders() {
    return {.settings = "/settings", .documents = "/"};
}

std::string reason_for(const Status& status) {
    return status ? "" : describe(status.problem());
}

} // namespace

PageEditor::PageEditor(std::unique_ptr<PageSurface> surface, JsValue storage, JsValue page)
    : WindowDesktop(*surface), surface_(std::move(surface)), storage_(std::move(storage)), page_(std::move(page)),
      editor_(*this, page_folders(), surface_->display_scale()),
      screen_(editor_, *surface_, page_["widgetFile"].as<std::string>()) {}

std::string PageEditor::take_canvas() {
    screen_.renew();
    return reason_for(take_context(linked_gl_function));
}

bool PageEditor::keep_in_step() {
    if (const std::optional<DialogEvent> answer = std::exchange(answer_, std::nullopt)) {
        screen_.handle(*answer);
    }
    editor_.keep_in_step(monotonic_seconds());
    return editor_.wants_frame();
}

void PageEditor::draw() {
    screen_.draw(monotonic_seconds());
}

void PageEditor::open_example(const std::string& name) {
    const Template* example = find_template(name);
    if (example == nullptr) {
        const std::string advice = hint(name, names_of(templates(), &Template::name));
        screen_.handle(DialogEvent{project_to_open, {}, Problem{"there is no example " + in_quotes(name) + advice}});
        return;
    }
    const std::vector<RecentProject> saved = storage_.projects();
    if (const auto found = std::ranges::find(saved, example->title, &RecentProject::title); found != saved.end()) {
        open_project(found->folder);
        return;
    }
    const std::string folder = unused_project_folder(page_folders().projects(), example->title, &storage_);
    const Status made = create_project(folder, *example, example->title);
    screen_.handle(made ? DialogEvent{project_to_open, {folder}} : DialogEvent{project_to_open, {}, made.problem()});
}

std::string PageEditor::make_way(const JsValue& contested) {
    return reason_for(
        editor_.workspace()->bench().session.make_way(emscripten::vecFromJSArray<std::string>(contested)));
}

bool PageEditor::flush() {
    if (editor_.workspace() == nullptr) {
        return true;
    }
    Session& session = editor_.workspace()->bench().session;
    return (!session.has_unsaved_changes() || session.save()) && session.unkept_files().empty();
}

void PageEditor::ship(Shipment shipment, const std::string& /*folder*/) {
    if (shipment.target == project_target) {
        download(deliver(std::move(shipment), {}));
    } else {
        shipment_ = std::move(shipment);
        page_.call<void>("fetchPlayer");
    }
}

void PageEditor::take_player(const std::string& zip, const JsValue& reason) {
    const std::optional<Problem> failure = problem_from(reason);
    Result<Archive> player = failure ? *failure : read_zip(zip);
    if (std::optional<Shipment> shipment = std::exchange(shipment_, std::nullopt)) {
        download(player ? deliver(std::move(*shipment), std::move(*player)) : player.problem());
    }
}

bool PageEditor::download(const std::string& name, const std::string& bytes) {
    surface_->download(name, bytes);
    return true;
}

void PageEditor::download(const Result<Delivery>& delivery) {
    if (delivery) {
        surface_->download(delivery->main_file, delivery->files.at(delivery->main_file));
        answer_ = {shipped, {delivery->main_file}};
    } else {
        answer_ = {shipped, {}, delivery.problem()};
    }
}

} // namespace pinwheel
