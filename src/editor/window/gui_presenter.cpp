#include "editor/window/gui_presenter.h"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

namespace pinwheel {
namespace {

Cursor cursor_for(ImGuiMouseCursor wanted) {
    switch (wanted) {
    case ImGuiMouseCursor_TextInput: return Cursor::text;
    case ImGuiMouseCursor_Hand: return Cursor::hand;
    case ImGuiMouseCursor_ResizeAll: return Cursor::move;
    case ImGuiMouseCursor_ResizeEW: return Cursor::resize_horizontal;
    case ImGuiMouseCursor_ResizeNS: return Cursor::resize_vertical;
    case ImGuiMouseCursor_ResizeNESW: return Cursor::resize_rising;
    case ImGuiMouseCursor_ResizeNWSE: return Cursor::resize_falling;
    case ImGuiMouseCursor_NotAllowed: return Cursor::not_allowed;
    default: return Cursor::arrow;
    }
}

} // namespace

GuiPresenter::GuiPresenter(Surface& window, Gui& gui)
    : window_(&window), gui_(&gui), font_revision_(gui.font_revision()) {
    ImGui_ImplOpenGL3_Init("#version 300 es");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = this;
    io.GetClipboardTextFn = [](void* data) {
        GuiPresenter& self = *static_cast<GuiPresenter*>(data);
        self.pasted_ = self.window_->clipboard();
        return self.pasted_.c_str();
    };
    io.SetClipboardTextFn = [](void* data, const char* text) {
        static_cast<GuiPresenter*>(data)->window_->set_clipboard(text);
    };
}

GuiPresenter::~GuiPresenter() {
    ImGui_ImplOpenGL3_Shutdown();
}

void GuiPresenter::follow_fonts() {
    if (std::exchange(font_revision_, gui_->font_revision()) != gui_->font_revision()) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
}

void GuiPresenter::renew() {
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    font_revision_ = gui_->font_revision();
}

void GuiPresenter::present() {
    // The bare window behind all widgets covers every pixel, so there is nothing to clear.
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    window_->present();
    window_->set_cursor(cursor_for(ImGui::GetMouseCursor()));
    window_->set_caret(gui_->caret());
}

} // namespace pinwheel
