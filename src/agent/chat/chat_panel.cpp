#include "agent/chat/chat_panel.h"

#include "editor/ui/layout.h"

#include <algorithm>

namespace pinwheel::agent {
namespace {

constexpr std::string_view talk_key = "F1";

void draw_call(const Remark& remark) {
    using enum Remark::Progress;
    ImGui::PushFont(font(FontRole::small));
    switch (remark.progress) {
    case refused: draw_note(icon::blocked, theme::warning, "Refused: " + remark.text); break;
    case failed: draw_note(icon::close, theme::muted, remark.text); break;
    case done: draw_note(icon::check, theme::muted, remark.text); break;
    case none:
    case running: draw_note(icon::tool, theme::accent, remark.text); break;
    }
    ImGui::PopFont();
}

void draw_bubble(std::string_view text) {
    const float margin = px(theme::gap);
    const Vec2 corner = remaining_rect().min;
    const float width = ImGui::GetContentRegionAvail().x;
    const float room = std::max(width - 2 * margin, margin);
    ImGui::Dummy({width, ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, room).y + 2 * margin});
    name_widget(text);
    paint_box(item_rect(), theme::selected);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, to_imgui(corner + Vec2{margin, margin}), theme::text, text.data(),
                                        text.data() + text.size(), room);
}

void draw_remark(const Remark& remark) {
    if (remark.from != Remark::From::tool) {
        ImGui::Dummy({0, 0});
    }
    switch (remark.from) {
    case Remark::From::user: draw_bubble(remark.text); break;
    case Remark::From::agent:
        draw_paragraph(remark.text, theme::text);
        name_widget(remark.text);
        break;
    case Remark::From::tool: draw_call(remark); break;
    case Remark::From::editor: draw_note(icon::info, theme::muted, remark.text); break;
    case Remark::From::trouble: draw_note(icon::error, theme::error, remark.text); break;
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        ImGui::SetClipboardText(remark.text.c_str());
    }
}

} // namespace

ChatPanel::ChatPanel(Workbench& bench, std::string settings_folder)
    : bench_(&bench), settings_folder_(std::move(settings_folder)), settings_(read_chat_settings(settings_folder_)),
      kept_settings_(settings_), chat_(bench.session, settings_) {}

bool ChatPanel::takes(const WindowEvent& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key == nullptr || key_name(key->key) != talk_key || !bench_->shows_chat) {
        is_key_held_ = is_key_held_ && bench_->shows_chat;
        return false;
    }
    is_key_held_ = key->down;
    return true;
}

bool ChatPanel::keep_in_step(double now) {
    const auto visible_state = [&] {
        return std::tuple(status(), lack_, chat_.link() != nullptr ? chat_.link()->models().current : "");
    };
    const auto before = visible_state();
    // An agent may be installed while the panel says that none is.
    if (bench_->shows_chat && now > looked_at_ + 1) {
        const Result<Words> command = settings_.words_for(Role::agent);
        lack_ = command ? "" : command.problem().message;
        looked_at_ = now;
    }
    keep_settings();
    follow_voice(now);
    chat_.advance(now);
    const std::uint64_t revision = chat_.conversation().revision();
    return std::exchange(seen_revision_, revision) != revision || visible_state() != before;
}

void ChatPanel::follow_voice(double now) {
    const auto complain = [&](const Problem& problem) {
        chat_.conversation().add(Remark::From::trouble, problem.message);
    };
    const bool is_held = bench_->shows_chat && (is_key_held_ || is_button_held_);
    if (const std::optional<Result<std::string>> heard = dictation_.advance(now, is_held, settings_); heard && *heard) {
        draft_ += (draft_.empty() ? "" : " ") + **heard;
        submit();
    } else if (heard) {
        complain(heard->problem());
    }
    const std::string words = chat_.take_last_words();
    if (is_held || !settings_.reads_aloud) {
        narrator_.hush();
    } else if (const Status read = words.empty() ? narrator_.advance() : narrator_.say(words, settings_); !read) {
        complain(read.problem());
    }
}

void ChatPanel::keep_settings() {
    if (settings_ == kept_settings_ || ImGui::IsAnyItemActive()) {
        return;
    }
    if (settings_.command(Role::agent) != kept_settings_.command(Role::agent)) {
        chat_.finish();
        looked_at_ = -1e9;
    }
    kept_settings_ = settings_;
    if (const Status written = write_chat_settings(settings_folder_, settings_); !written) {
        bench_->session.console().report(
            {.message = "The chat's settings will not be remembered: " + written.problem().message,
             .severity = Severity::warning});
    }
}

void ChatPanel::submit() {
    if (!chat_.is_busy() && !words_of(draft_).empty()) {
        narrator_.hush();
        chat_.send(std::exchange(draft_, {}));
        drawn_revision_ = 0;
    }
}

std::string_view ChatPanel::status() const {
    return dictation_.is_listening()     ? "Listening…"
           : dictation_.is_recognising() ? "Making out the words…"
                                         : chat_.status();
}

void ChatPanel::draw() {
    draw_header();
    Rect area = remaining_rect();
    is_button_held_ = false;
    if (shows_settings_) {
        const Region page("settings", area);
        draw_chat_settings(settings_);
        return;
    }
    const Rect entry = cut_bottom(area, 2 * ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.y);
    cut_bottom(area, px(theme::gap));
    draw_conversation(area);
    const Region region("entry", entry, 0, 0, no_scrolling);
    draw_entry();
}

void ChatPanel::draw_header() {
    draw_label(shows_settings_ ? "Chat settings" : "Chat", theme::text, FontRole::strong);
    align_right(3 * ImGui::GetFrameHeight());
    ImGui::BeginDisabled(chat_.is_busy());
    if (icon_button("New conversation", icon::sweep)) {
        chat_.start_over();
    }
    ImGui::SameLine(0, 0);
    shows_settings_ ^=
        icon_button("Chat settings", icon::settings, {}, shows_settings_ ? ButtonStyle::selected : ButtonStyle::flat);
    ImGui::EndDisabled();
    ImGui::SameLine(0, 0);
    bench_->shows_chat = !icon_button("Close the chat", icon::close, "Ctrl+J");
}

void ChatPanel::draw_conversation(const Rect& area) {
    const Region region("conversation", area);
    const Conversation& conversation = chat_.conversation();
    const UserWords theirs;
    if (conversation.remarks().empty() && status().empty()) {
        lack_.empty()
            ? draw_empty_state(area, icon::chat, "Ask for a change",
                               "Type \"make him jump higher\", or hold F1 and say it. You can keep playing meanwhile.")
            : draw_empty_state(area, icon::warning, "No agent to talk to", lack_);
        return;
    }
    // What is new is followed only by a reader who is at the end, or has just sent something.
    const bool follows = drawn_revision_ == 0 || ImGui::GetScrollY() >= ImGui::GetScrollMaxY() - 1;
    drawn_revision_ = conversation.revision();
    std::ranges::for_each(conversation.remarks(), draw_remark);
    if (!status().empty()) {
        draw_note(dictation_.is_listening() ? icon::microphone : icon::saving, theme::accent, status());
    }
    if (follows && ImGui::GetIO().MouseWheel <= 0 && !ImGui::IsAnyMouseDown()) {
        ImGui::SetScrollHereY(1);
    }
}

void ChatPanel::draw_model_picker() {
    const ModelChoice none;
    const ModelChoice& models = chat_.link() != nullptr ? chat_.link()->models() : none;
    const auto current =
        std::ranges::find(models.offered, models.current, [](const auto& model) { return model.first; });
    const UserWords theirs;
    const float width = ImGui::GetContentRegionAvail().x - 3 * (ImGui::GetFrameHeight() + px(4));
    if (!begin_dropdown("Model", current != models.offered.end() ? std::string_view(current->second) : "Model", {},
                        width)) {
        return;
    }
    if (ImGui::IsWindowAppearing()) {
        chat_.wake();
    }
    for (const auto& [id, title] : models.offered) {
        push_id(id);
        if (menu_item({.label = title, .current = id == models.current})) {
            chat_.link()->choose_model(settings_.model = id);
        }
        ImGui::PopID();
    }
    if (models.offered.empty()) {
        const bool is_ready = chat_.link() != nullptr && chat_.link()->state() != AgentLink::State::starting;
        menu_item({.label = is_ready ? "This agent offers no choice" : "Waiting for the agent", .enabled = false});
    }
    ImGui::EndPopup();
}

void ChatPanel::draw_entry() {
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (text_input("Message", draft_, "Ask for a change", ImGuiInputTextFlags_EnterReturnsTrue)) {
        submit();
        // During play, the keys go back to the game.
        if (bench_->session.play_state() != PlayState::playing) {
            ImGui::SetKeyboardFocusHere(-1);
        }
    }
    draw_model_picker();
    ImGui::SameLine(0, px(4));
    settings_.reads_aloud ^= icon_button("Read replies aloud", settings_.reads_aloud ? icon::sound : icon::silent, {},
                                         settings_.reads_aloud ? ButtonStyle::selected : ButtonStyle::flat);
    ImGui::SameLine(0, px(4));
    icon_button("Hold to talk", icon::microphone, talk_key,
                dictation_.is_listening() ? ButtonStyle::selected : ButtonStyle::flat);
    is_button_held_ = ImGui::IsItemActive();
    ImGui::SameLine(0, px(4));
    if (!chat_.is_busy() && icon_button("Send", icon::send, "Enter", ButtonStyle::primary)) {
        submit();
    } else if (chat_.is_busy() && icon_button("Stop the agent", icon::stop, {}, ButtonStyle::normal)) {
        chat_.cancel();
    }
}

} // namespace pinwheel::agent
