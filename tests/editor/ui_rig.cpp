#include "editor/ui_rig.h"

#include <gtest/gtest.h>

namespace pinwheel {

Files project_with(Files files) {
    files.emplace("project.json", R"({"format": 1, "name": "Demo", "start": "main.scene.json"})");
    files.emplace("main.scene.json", R"({"type": "scene", "objects": [{"id": "camera", "type": "camera"}]})");
    return files;
}

void UiRig::send(const WindowEvent& event) {
    feed(event);
    run_frames();
}

void UiRig::run_frames(int count) {
    // The limit is for an editor that has quit, and takes no more input.
    for (int done = 0; done < count || (gui().has_waiting_input() && done < count + 100); ++done) {
        frame(++frames_ / 60.0);
        for (const std::string& overflow : gui().record().overflows) {
            if (overflows_.insert(overflow).second) {
                ADD_FAILURE() << overflow;
            }
        }
    }
}

bool UiRig::shows(std::string_view label) const {
    return gui().record().find(label).has_value();
}

Rect UiRig::rect(std::string_view label) const {
    const std::optional<Rect> found = gui().record().find(label);
    if (!found) {
        std::string others;
        for (const NamedWidget& widget : gui().record().widgets) {
            others += "\n  " + widget.path;
        }
        ADD_FAILURE() << "nothing on the screen is called \"" << label << "\"; there are:" << others;
    }
    return found.value_or(Rect());
}

void UiRig::move_to(Vec2 point) {
    pointer_ = point;
    send(PointerMoveEvent{point});
}

void UiRig::set_button(bool down, PointerButton button) {
    send(PointerButtonEvent{pointer_, button, down});
}

void UiRig::hold(Modifiers modifiers) {
    held_ = modifiers;
    send(KeyEvent{.down = false, .modifiers = modifiers});
}

void UiRig::click(Vec2 point, PointerButton button) {
    // Time passes first, so that two clicks in a row make no double click.
    frames_ += 30;
    move_to(point);
    set_button(true, button);
    set_button(false, button);
}

void UiRig::double_click(Vec2 point) {
    click(point);
    set_button(true);
    set_button(false);
}

void UiRig::drag(Vec2 from, Vec2 to, PointerButton button) {
    frames_ += 30;
    move_to(from);
    set_button(true, button);
    move_to((from + to) / 2);
    move_to(to);
    set_button(false, button);
}

void UiRig::flick(Vec2 from, Vec2 to, PointerButton button) {
    frames_ += 30;
    feed(PointerMoveEvent{from});
    feed(PointerButtonEvent{from, button, true});
    feed(PointerMoveEvent{to});
    pointer_ = to;
    set_button(false, button);
    run_frames();
}

void UiRig::set_key(std::string_view name, bool down) {
    const char32_t character = name.starts_with("Key") ? name.back() - 'A' + 'a' : 0;
    send(KeyEvent{find_key(name).value(), down, character, held_});
}

void UiRig::press(std::string_view name, Modifiers modifiers) {
    const Modifiers before = std::exchange(held_, modifiers);
    set_key(name, true);
    held_ = before;
    set_key(name, false);
}

void UiRig::type(std::string_view text) {
    send(TextEvent{std::string(text)});
}

void UiRig::fill(std::string_view label, std::string_view text) {
    click(label);
    press("KeyA", {.control = true});
    if (text.empty()) {
        press("Backspace");
    }
    type(text);
    press("Enter");
}

PanelRig::PanelRig(const Files& files, std::function<void(Session&)> draw, double scale)
    : folder_(project_with(files)), session_(std::move(*Session::load(folder_.path()))), gui_(scale),
      draw_(std::move(draw)) {
    run_frames();
}

void PanelRig::frame(double now) {
    const auto pixels = [&](float units) { return static_cast<int>(units * gui_.scale()); };
    gui_.begin_frame({pixels(1280), pixels(720)}, now - std::exchange(last_frame_, now));
    draw_(*session_);
    gui_.end_frame();
    session_->settle();
}

} // namespace pinwheel
