#include "editor/script/code_keys.h"

#include "base/text.h"

#include <imgui_internal.h>

#include <algorithm>
#include <array>

namespace pinwheel {
namespace {

using Move = TextBuffer::Move;

struct Motion {
    ImGuiKey key;
    Move plain;
    Move with_control;
};

constexpr auto motions = std::to_array<Motion>({{ImGuiKey_LeftArrow, Move::left, Move::word_left},
                                                {ImGuiKey_RightArrow, Move::right, Move::word_right},
                                                {ImGuiKey_Home, Move::line_start, Move::start},
                                                {ImGuiKey_End, Move::line_end, Move::end}});
constexpr auto erasures = std::to_array<Motion>(
    {{ImGuiKey_Backspace, Move::left, Move::word_left}, {ImGuiKey_Delete, Move::right, Move::word_right}});

bool take_typed_text(TextBuffer& buffer) {
    ImGuiIO& io = ImGui::GetIO();
    std::string typed;
    // AltGr comes as Ctrl and Alt on some systems.
    for (const ImWchar character : io.InputQueueCharacters) {
        std::array<char, 5> bytes{};
        typed += character >= ' ' && character != 0x7f && (!io.KeyCtrl || io.KeyAlt)
                     ? ImTextCharToUtf8(bytes.data(), character)
                     : "";
    }
    io.InputQueueCharacters.clear();
    if (!typed.empty()) {
        buffer.insert(typed);
    }
    return !typed.empty();
}

bool take_clipboard_keys(TextBuffer& buffer) {
    const auto pressed = [](ImGuiKey key) {
        return ImGui::GetIO().KeyMods == ImGuiMod_Ctrl && ImGui::IsKeyPressed(key);
    };
    if (pressed(ImGuiKey_A)) {
        buffer.move(Move::start);
        buffer.move(Move::end, true);
    }
    if ((pressed(ImGuiKey_C) || pressed(ImGuiKey_X)) && !buffer.selected().empty()) {
        ImGui::SetClipboardText(std::string(buffer.selected()).c_str());
    }
    if (pressed(ImGuiKey_X)) {
        buffer.insert({});
    }
    if (const char* text = pressed(ImGuiKey_V) ? ImGui::GetClipboardText() : nullptr;
        text != nullptr && *text != '\0') {
        buffer.insert(plain_text(text));
    }
    return pressed(ImGuiKey_X) || pressed(ImGuiKey_V);
}

} // namespace

bool take_keys(TextBuffer& buffer, std::ptrdiff_t lines_a_page) {
    const ImGuiIO& io = ImGui::GetIO();
    bool any = take_typed_text(buffer);
    const auto pressed = [&](ImGuiKey key) {
        any = any || ImGui::IsKeyPressed(key);
        return ImGui::IsKeyPressed(key);
    };
    for (const Motion& motion : motions) {
        if (pressed(motion.key)) {
            buffer.move(io.KeyCtrl ? motion.with_control : motion.plain, io.KeyShift);
        }
    }
    for (const Motion& erasure : erasures) {
        if (pressed(erasure.key)) {
            buffer.erase(io.KeyCtrl ? erasure.with_control : erasure.plain);
        }
    }
    for (const auto& [key, lines] :
         std::to_array<std::pair<ImGuiKey, std::ptrdiff_t>>({{ImGuiKey_UpArrow, -1},
                                                             {ImGuiKey_DownArrow, 1},
                                                             {ImGuiKey_PageUp, -lines_a_page},
                                                             {ImGuiKey_PageDown, lines_a_page}})) {
        if (pressed(key)) {
            buffer.move_by_lines(lines, io.KeyShift);
        }
    }
    if (!io.KeyCtrl && pressed(ImGuiKey_Enter)) {
        buffer.break_line();
    }
    if (!io.KeyCtrl && !io.KeyAlt && pressed(ImGuiKey_Tab)) {
        io.KeyShift ? buffer.outdent() : buffer.indent();
    }
    return take_clipboard_keys(buffer) || any;
}

bool edits_text(ImGuiKeyChord chord) {
    const auto key = static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_);
    if ((chord & ImGuiMod_Ctrl) == 0) {
        return key != ImGuiKey_Escape && (key < ImGuiKey_F3 || key > ImGuiKey_F12);
    }
    // The others would act on objects that are out of sight.
    constexpr std::array still_shortcuts = {ImGuiKey_Z, ImGuiKey_Y, ImGuiKey_S,     ImGuiKey_K,     ImGuiKey_P,
                                            ImGuiKey_Q, ImGuiKey_R, ImGuiKey_Enter, ImGuiKey_Equal, ImGuiKey_Minus};
    return std::ranges::count(still_shortcuts, key) == 0 && (key < ImGuiKey_0 || key > ImGuiKey_9);
}

} // namespace pinwheel
