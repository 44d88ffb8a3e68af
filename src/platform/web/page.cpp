#include "platform/web/page.h"

namespace pinwheel {
namespace {

KeyEvent key_event(const JsValue& event) {
    const auto is = [&](const char* name) { return event[name].isTrue(); };
    return {.key = find_key(event["code"].as<std::string>()).value_or(Key::none),
            .down = is("down"),
            .character = event["character"].as<std::uint32_t>(),
            .modifiers = {is("shift"), is("control"), is("alt"), is("meta")},
            .repeat = is("repeat")};
}

Vec2 vector_from(const JsValue& pair) {
    return {pair[0].as<double>(), pair[1].as<double>()};
}

} // namespace

JsValue js_bytes(std::string_view bytes) {
    return JsValue(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

std::optional<Problem> problem_from(const JsValue& reason) {
    std::string message = reason.as<std::string>();
    return message.empty() ? std::nullopt : std::optional(Problem{std::move(message)});
}

WindowEvent event_from(const JsValue& event) {
    const auto type = event["type"].as<std::string>();
    if (type == "key") {
        return key_event(event);
    }
    if (type == "text") {
        return TextEvent{event["text"].as<std::string>()};
    }
    if (type == "compose") {
        return ComposeEvent{event["text"].as<std::string>()};
    }
    if (type == "touch") {
        return TouchEvent{event["finger"].as<std::uint32_t>(), vector_from(event["at"]), event["down"].isTrue()};
    }
    if (type == "pen") {
        return PenEvent{event["pressure"].as<double>(), vector_from(event["tilt"])};
    }
    if (type == "plug") {
        return PadPlugEvent{event["pad"].as<std::uint8_t>(), event["connected"].isTrue()};
    }
    if (type == "pad") {
        return PadEvent{event["pad"].as<std::uint8_t>(), event["control"].as<std::uint8_t>(),
                        event["value"].as<double>()};
    }
    const bool is_finger = event["isFinger"].isTrue();
    if (type == "move") {
        return PointerMoveEvent{vector_from(event["at"]), is_finger,
                                event["motion"].isUndefined() ? std::nullopt
                                                              : std::optional(vector_from(event["motion"]))};
    }
    if (type == "button") {
        return PointerButtonEvent{vector_from(event["at"]), static_cast<PointerButton>(event["button"].as<int>()),
                                  event["down"].isTrue(), is_finger};
    }
    if (type == "wheel") {
        return WheelEvent{vector_from(event["at"]), vector_from(event["notches"]), is_finger};
    }
    if (type == "leave") {
        return PointerLeaveEvent{};
    }
    if (type == "drop") {
        return FileDropEvent{event["path"].as<std::string>(), vector_from(event["at"])};
    }
    if (type == "focus") {
        return FocusEvent{event["focused"].isTrue()};
    }
    if (type == "answer") {
        return DialogEvent{event["request"].as<int>(), emscripten::vecFromJSArray<std::string>(event["paths"]),
                           problem_from(event["problem"])};
    }
    PINWHEEL_ASSERT(type == "expose");
    return ExposeEvent{};
}

PixelSize PageSurface::size() const {
    return {page_["canvas"]["width"].as<int>(), page_["canvas"]["height"].as<int>()};
}

void PageSurface::set_caret(const std::optional<Rect>& caret) {
    const Rect box = caret.value_or(Rect());
    page_.call<void>("setCaret", caret.has_value(), box.min.x, box.min.y, box.size().y);
}

std::string PageSurface::clipboard(const char* type) const {
    return page_.call<std::string>("clipboard", std::string(type));
}

void PageSurface::ask_for_files(int request, const FileFilter& filter) {
    page_.call<void>("askForFiles", request, filter.extensions);
}

void PageSurface::ask_for_folder(int request, const std::string& /*start_folder*/) {
    page_.call<void>("answer", request, JsValue::array(), std::string("a page cannot reach folders"));
}

void PageSurface::download(const std::string& name, std::string_view bytes) const {
    page_.call<void>("download", name, js_bytes(bytes));
}

} // namespace pinwheel
