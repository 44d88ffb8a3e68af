#include "editor/ui/gui.h"

#include "base/text.h"
#include "editor/ui/geometry.h"
#include "editor/ui/theme.h"

#include <imgui_internal.h>

#include <algorithm>
#include <array>

namespace pinwheel {
namespace {

ImGuiKey key_after(ImGuiKey first, char32_t steps) {
    return static_cast<ImGuiKey>(first + static_cast<int>(steps));
}

/// A letter follows the layout, so that Ctrl+Z is wherever the Z is printed. Layouts without Latin letters go by place.
ImGuiKey imgui_key(const KeyEvent& event) {
    // clang-format off
    constexpr auto named = std::to_array<std::pair<std::string_view, ImGuiKey>>({
        {"Enter", ImGuiKey_Enter}, {"NumpadEnter", ImGuiKey_Enter}, {"Escape", ImGuiKey_Escape}, {"Tab", ImGuiKey_Tab},
        {"Backspace", ImGuiKey_Backspace}, {"Delete", ImGuiKey_Delete}, {"Insert", ImGuiKey_Insert},
        {"Space", ImGuiKey_Space}, {"Home", ImGuiKey_Home}, {"End", ImGuiKey_End}, {"PageUp", ImGuiKey_PageUp},
        {"PageDown", ImGuiKey_PageDown}, {"ArrowLeft", ImGuiKey_LeftArrow}, {"ArrowRight", ImGuiKey_RightArrow},
        {"ArrowUp", ImGuiKey_UpArrow}, {"ArrowDown", ImGuiKey_DownArrow}, {"Equal", ImGuiKey_Equal}, {"Minus", ImGuiKey_Minus},
    });
    // clang-format on
    const std::string_view name = key_name(event.key);
    if (event.character >= 'a' && event.character <= 'z') {
        return key_after(ImGuiKey_A, event.character - 'a');
    }
    if (event.character >= '0' && event.character <= '9') {
        return key_after(ImGuiKey_0, event.character - '0');
    }
    if (event.character == '+' || event.character == '=' || event.character == '-') {
        return event.character == '-' ? ImGuiKey_Minus : ImGuiKey_Equal;
    }
    if (name.starts_with("Key") && (event.character == 0 || event.character > 0x7f)) {
        return key_after(ImGuiKey_A, name.back() - 'A');
    }
    if (name.starts_with("Digit")) {
        return key_after(ImGuiKey_0, name.back() - '0');
    }
    if (const double number = name.starts_with('F') ? parse_number(name.substr(1)).value_or(0) : 0; number > 0) {
        return key_after(ImGuiKey_F1, static_cast<char32_t>(number) - 1);
    }
    const std::span keys(named);
    const auto found = std::ranges::find(keys, name, &decltype(named)::value_type::first);
    return found == keys.end() ? ImGuiKey_None : found->second;
}

struct Feeder {
    ImGuiIO& io;

    void move_to(Vec2 position) const { io.AddMousePosEvent(to_imgui(position).x, to_imgui(position).y); }

    void operator()(const KeyEvent& event) const {
        io.AddKeyEvent(ImGuiMod_Ctrl, event.modifiers.control || event.modifiers.super);
        io.AddKeyEvent(ImGuiMod_Shift, event.modifiers.shift);
        io.AddKeyEvent(ImGuiMod_Alt, event.modifiers.alt);
        // A typed letter also comes as text, and ImGui would spend a frame on each of the two.
        const bool is_typing =
            io.WantTextInput && event.character != 0 && !event.modifiers.control && !event.modifiers.super;
        io.AddKeyEvent(imgui_key(event), event.down && !is_typing);
    }
    void operator()(const TextEvent& event) const { io.AddInputCharactersUTF8(event.text.c_str()); }
    void operator()(const PointerMoveEvent& event) const { move_to(event.position); }
    void operator()(const PointerButtonEvent& event) const {
        move_to(event.position);
        io.AddMouseButtonEvent(static_cast<int>(event.button), event.down);
    }
    void operator()(const WheelEvent& event) const {
        move_to(event.position);
        io.AddMouseWheelEvent(-to_imgui(event.notches).x, to_imgui(event.notches).y);
    }
    void operator()(const PointerLeaveEvent& /*event*/) const {
        // A drag goes on outside the window.
        if (std::ranges::none_of(io.MouseDown, std::identity())) {
            io.AddMousePosEvent(-FLT_MAX, -FLT_MAX);
        }
    }
    void operator()(const FocusEvent& event) const { io.AddFocusEvent(event.focused); }
    void operator()(const auto& /*event*/) const {}
};

/// ImGui would take a move and the release after it in one frame, where a drag is over and so misses the move. The end
/// of a drag gets two frames with the button down, as what is dropped must have been over its target in the one before.
bool must_wait(const ImGuiContext& context, const PointerButtonEvent& event) {
    const bool has_just_moved =
        ImGui::IsMouseDragging(static_cast<int>(event.button)) && from_imgui(context.IO.MouseDelta) != Vec2();
    return !event.down && (!context.InputEventsQueue.empty() || has_just_moved);
}

} // namespace

Gui::Gui(double scale) : context_(ImGui::CreateContext()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = this;
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    // A blinking cursor would need frames while nothing changes.
    io.ConfigInputTextCursorBlink = false;
    restyle(scale, {});
}

Gui::~Gui() {
    ImGui::DestroyContext(context_);
}

Gui& Gui::current() {
    return *static_cast<Gui*>(ImGui::GetIO().UserData);
}

void Gui::restyle(double display_scale, Appearance appearance) {
    if (display_scale != display_scale_ || appearance != appearance_ || wanted_graph_text_ != graph_text_) {
        ImGui::SetCurrentContext(context_);
        display_scale_ = display_scale;
        appearance_ = appearance;
        graph_text_ = wanted_graph_text_;
        apply_theme(appearance.look, scale(), graph_text_);
        ++font_revision_;
    }
}

void Gui::feed(const WindowEvent& event) {
    waiting_.push_back(event);
}

void Gui::pass_on_events() {
    if (!context_->InputEventsQueue.empty()) {
        return;
    }
    // ImGui would take a key and the release of Ctrl just after it in one frame, and so miss the shortcut.
    std::optional<Modifiers> pressed_with;
    for (; !waiting_.empty(); waiting_.pop_front()) {
        if (const auto* key = std::get_if<KeyEvent>(&waiting_.front())) {
            if (pressed_with && *pressed_with != key->modifiers) {
                return;
            }
            pressed_with = key->down ? key->modifiers : pressed_with;
        }
        if (const auto* button = std::get_if<PointerButtonEvent>(&waiting_.front());
            button != nullptr && must_wait(*context_, *button)) {
            return;
        }
        std::visit(Feeder{context_->IO}, waiting_.front());
    }
}

bool Gui::has_waiting_input() const {
    return !waiting_.empty() || !context_->InputEventsQueue.empty();
}

std::optional<Rect> Gui::caret() const {
    const ImGuiPlatformImeData& typing = context_->PlatformImeData;
    const Vec2 top = from_imgui(typing.InputPos);
    return typing.WantVisible ? std::optional(Rect{top, top + Vec2{1, typing.InputLineHeight}}) : std::nullopt;
}

void Gui::take_text_at(const Rect& caret) {
    context_->WantTextInputNextFrame = 1;
    context_->PlatformImeData.WantVisible = true;
    context_->PlatformImeData.InputPos = to_imgui(caret.min);
    context_->PlatformImeData.InputLineHeight = static_cast<float>(caret.size().y);
}

void Gui::begin_frame(PixelSize size, double seconds) {
    ImGui::SetCurrentContext(context_);
    record_.widgets.clear();
    record_.overflows.clear();
    keeps_drawing_ = false;
    context_->IO.DisplaySize = to_imgui(size.vec());
    context_->IO.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
    pass_on_events();
    ImGui::NewFrame();

    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(context_->IO.DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("Pinwheel", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(3);
}

void Gui::end_frame() {
    ImGui::End();
    // ImGui does this only where the keyboard walks from widget to widget.
    if (ImGui::IsKeyPressed(ImGuiKey_Escape, false) && !context_->OpenPopupStack.empty()) {
        ImGui::ClosePopupToLevel(context_->OpenPopupStack.Size - 1, true);
    }
    ImGui::Render();
}

} // namespace pinwheel
