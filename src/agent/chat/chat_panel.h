#pragma once

#include "agent/chat/chat.h"
#include "agent/chat/speech.h"
#include "editor/workbench.h"

namespace pinwheel::agent {

/// The chat, its voice and its settings, as the user sees them.
class ChatPanel {
public:
    ChatPanel(Workbench& bench, std::string settings_folder);

    // As an `Assistant`'s.
    bool keep_in_step(double now);
    bool takes(const WindowEvent& event);
    void draw();
    void finish() { chat_.finish(); }

private:
    void follow_voice(double now);
    void keep_settings();
    void submit();
    std::string_view status() const;

    void draw_header();
    void draw_conversation(const Rect& area);
    void draw_model_picker();
    void draw_entry();

    Workbench* bench_;
    std::string settings_folder_;
    ChatSettings settings_;
    /// As they are in their file.
    ChatSettings kept_settings_;
    Chat chat_;
    Dictation dictation_;
    Narrator narrator_;

    std::string draft_;
    bool shows_settings_ = false;
    bool is_key_held_ = false;
    bool is_button_held_ = false;
    /// Why there is no agent to talk to; empty if there is one.
    std::string lack_;
    double looked_at_ = -1e9;
    /// Of the conversation, when it was last drawn and when `keep_in_step` last saw it.
    std::uint64_t drawn_revision_ = 0;
    std::uint64_t seen_revision_ = 0;
};

/// Fills the current window.
void draw_chat_settings(ChatSettings& settings);

} // namespace pinwheel::agent
