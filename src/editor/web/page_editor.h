#pragma once

#include "editor/web/page_storage.h"
#include "editor/window/editor_screen.h"
#include "editor/window/window_desktop.h"

namespace pinwheel {

/// The editor in a browser's tab, as web/editor/main.js drives it. The GL context must be current.
class PageEditor final : public WindowDesktop {
public:
    PageEditor(std::unique_ptr<PageSurface> surface, JsValue storage, JsValue page);

    /// At first, and again whenever a lost context has come back. Returns why it cannot, or nothing.
    std::string take_canvas();
    void handle(const JsValue& event) { screen_.handle(event_from(event)); }
    /// Saves and reloads what is due. Returns whether a frame is wanted.
    bool keep_in_step();
    void draw();

    /// The saved project that goes by the example's title, or else a new copy of the example.
    void open_example(const std::string& name);
    void open_project(const std::string& folder) { storage_.fetch(project_to_open, folder); }
    /// As `Session::make_way`. Returns why it cannot, or nothing.
    std::string make_way(const JsValue& contested);
    /// Writes what is unsaved to the working copy. Returns whether all of the work is in there.
    bool flush();

    /// Ends the export that `ship` began, with the zip of the web player or the reason why there is none.
    void take_player(const std::string& zip, const JsValue& reason);

    void ship(Shipment shipment, const std::string& folder) override;
    bool download(const std::string& name, const std::string& bytes) override;
    Storage* storage() override { return &storage_; }

private:
    void download(const Result<Delivery>& delivery);

    std::unique_ptr<PageSurface> surface_;
    PageStorage storage_;
    JsValue page_;
    Editor editor_;
    EditorScreen screen_;
    std::optional<Shipment> shipment_;
    /// An export's, kept until the frame that asked for it has ended.
    std::optional<DialogEvent> answer_;
};

} // namespace pinwheel
