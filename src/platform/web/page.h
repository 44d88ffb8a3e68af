// A browser's page as a window. Its other half is web/editor/surface.js.
#pragma once

#include "platform/surface.h"

#include <emscripten/val.h>

namespace pinwheel {

using JsValue = emscripten::val;

/// Points into `bytes`, so the page must copy it at once.
JsValue js_bytes(std::string_view bytes);

/// From a text, of which the empty one stands for none.
std::optional<Problem> problem_from(const JsValue& reason);

/// From an object whose `type` names the event.
WindowEvent event_from(const JsValue& event);

class PageSurface final : public Surface {
public:
    explicit PageSurface(JsValue page) : page_(std::move(page)) {}

    /// The browser does that by itself.
    void present() override {}

    PixelSize size() const override;
    double display_scale() const override { return page_["scale"].as<double>(); }
    void set_title(const std::string& title) override { page_.call<void>("setTitle", title); }
    void set_cursor(Cursor shape) override { page_.call<void>("setCursor", static_cast<int>(shape)); }
    void lock_pointer(bool on) override { page_.call<void>("lockPointer", on); }
    void set_text_input(bool on) override { page_.call<void>("setTextInput", on); }
    void set_caret(const std::optional<Rect>& caret) override;

    void set_pads(bool on) override { page_.call<void>("setPads", on); }
    void play_sound(std::span<const float> samples) override {
        page_.call<void>("playSound", emscripten::typed_memory_view(samples.size(), samples.data()));
    }

    std::string clipboard() const override { return clipboard("text/plain"); }
    std::string clipboard(const char* type) const override;
    void set_clipboard(const std::string& text) override { page_.call<void>("setClipboard", text); }

    void ask_for_files(int request, const FileFilter& filter) override;
    void ask_for_folder(int request, const std::string& start_folder) override;

    /// Hands the user a file.
    void download(const std::string& name, std::string_view bytes) const;

private:
    JsValue page_;
};

} // namespace pinwheel
