// Its other half is `keepsakes` in web/devices.js.
#include "platform/keepsake.h"

#include <emscripten/em_js.h>

namespace pinwheel {

// clang-format off
EM_JS_DEPS(keepsake, "$UTF8ToString,$stringToUTF8,$lengthBytesUTF8");

/// The text's bytes; -1 if there is none, and -2 if storage is refused. It is copied if there is room.
EM_JS(int, fetch_keepsake, (const char* path, char* room, int size), {
    const text = keepsakes.read(UTF8ToString(path));
    if (typeof text != "string") {
        return text instanceof Error ? -2 : -1;
    }
    stringToUTF8(text, room, size);
    return lengthBytesUTF8(text);
});

/// With no text, it removes the entry.
EM_JS(bool, store_keepsake, (const char* path, const char* text), {
    return keepsakes.write(UTF8ToString(path), text ? UTF8ToString(text) : null);
});
// clang-format on

namespace {

Problem refusal() {
    return {"the browser's storage is full, or this page may not use it"};
}

} // namespace

Result<std::optional<std::string>> read_keepsake(const std::string& path) {
    const int size = fetch_keepsake(path.c_str(), nullptr, 0);
    if (size < 0) {
        return size == -1 ? Result<std::optional<std::string>>(std::nullopt) : refusal();
    }
    std::string text(static_cast<std::size_t>(size), '\0');
    fetch_keepsake(path.c_str(), text.data(), size + 1);
    return std::optional(std::move(text));
}

Status write_keepsake(const std::string& path, std::string_view text) {
    return store_keepsake(path.c_str(), std::string(text).c_str()) ? Status() : refusal();
}

Status remove_keepsake(const std::string& path) {
    return store_keepsake(path.c_str(), nullptr) ? Status() : refusal();
}

} // namespace pinwheel
