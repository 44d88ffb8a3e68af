#include "agent/editor_assistant.h"

#include "agent/chat/chat_panel.h"
#include "agent/live/lookout.h"
#include "editor/easel.h"
#include "editor/play/play_run.h"

namespace pinwheel::agent {
namespace {

Problems problems_of(Session& session) {
    Problems all = session.problems();
    append(all, session.play_errors());
    if (const PlayRun* run = session.play_run()) {
        append(all, run->objections());
    }
    tidy(all);
    return all;
}

class EditorAssistant final : public Assistant {
public:
    EditorAssistant(Workbench& bench, Easel& easel, const std::string& settings_folder)
        : session_(&bench.session), easel_(&easel), lookout_(Lookout::open(session_->folder(), "editor")),
          panel_(bench, settings_folder) {
        if (!lookout_) {
            session_->console().report(lookout_.problem());
        }
    }

    bool keep_in_step(double now) override {
        if (lookout_) {
            lookout_->advance(now, outlook());
        }
        return panel_.keep_in_step(now);
    }
    bool takes(const WindowEvent& event) override { return panel_.takes(event); }
    void draw() override { panel_.draw(); }
    void finish() override { panel_.finish(); }

private:
    Outlook outlook() const {
        const PlayState state = session_->play_state();
        const auto world = [this]() -> const World& {
            return session_->live_scene() != nullptr ? session_->live_scene()->world() : session_->stage().world();
        };
        const auto draw_picture = [this](const World& shown, PixelSize size) {
            easel_->painter.paint_game(shown, easel_->list, size);
            return easel_->desktop.draw_to_image(easel_->list);
        };
        return {state == PlayState::playing  ? "playing"
                : state == PlayState::paused ? "paused"
                                             : "editing",
                world, [this] { return problems_of(*session_); }, draw_picture};
    }

    Session* session_;
    Easel* easel_;
    Result<Lookout> lookout_;
    ChatPanel panel_;
};

} // namespace

std::unique_ptr<Assistant> make_assistant(Workbench& bench, Easel& easel, const std::string& settings_folder) {
    return std::make_unique<EditorAssistant>(bench, easel, settings_folder);
}

} // namespace pinwheel::agent
