// What the Profiler tab shows, and where that comes from. There is no ImGui here.
#pragma once

#include "editor/desktop.h"
#include "editor/profiler/remote_game.h"
#include "editor/session.h"
#include "profiler/screen/monitor.h"

namespace pinwheel {

class Profiling {
public:
    explicit Profiling(Session& session);

    /// Around each of the editor's frames.
    void begin_frame();
    void end_frame();
    /// Between frames. Takes in what an attached game has sent.
    void keep_in_step();

    /// It measures the editor's own game, unless one is attached.
    profiler::Monitor& monitor() { return monitor_; }
    profiler::Profile& profile() { return monitor_.profile; }
    /// From when the tab is first shown.
    bool is_measuring = false;

    bool is_attached() const { return static_cast<bool>(remote_); }
    /// It takes effect with the next frame, as do `detach` and `clear`.
    void attach() { wish_ = Wish::attach; }
    void detach() { wish_ = Wish::detach; }
    void clear() { wish_ = Wish::clear; }

    /// The history, unless a frame of it or a capture is being looked at.
    const profiler::Footage& shown() const { return held_ ? held_->footage : monitor_.profile.history(); }
    /// Empty while it follows the game.
    std::string_view held_title() const { return held_ ? std::string_view(held_->title) : ""; }
    /// An index into what is shown, which must have frames.
    std::size_t chosen_frame() const { return held_ ? chosen_frame_ : shown().frames.size() - 1; }
    void choose_frame(std::size_t index);
    /// At its longest frame.
    void show(profiler::Capture capture);
    void follow_game() { held_.reset(); }

    const Json& survey() const { return survey_; }
    profiler::Page page() const { return page_; }
    void turn_to(profiler::Page page);

    void set_budget(const std::string& key, double budget);
    /// Call when a change to the profile's settings is finished.
    void save_settings();

    /// As Chrome trace JSON in `.pinwheel/captures`. A browser downloads it too.
    void save(const profiler::Footage& footage, Desktop& desktop);
    /// The names of those files.
    const std::vector<std::string>& saved_captures() const { return saved_; }
    void list_saved_captures();
    void open_saved(const std::string& name);

private:
    enum class Wish : std::uint8_t { none, attach, detach, clear };

    void grant_wish();

    Session* session_;
    profiler::Monitor monitor_;
    /// Only to tell when it is another.
    const LiveGame* game_ = nullptr;
    RemoteGame remote_;
    Wish wish_ = Wish::none;

    std::optional<profiler::Capture> held_;
    std::size_t chosen_frame_ = 0;
    Json survey_;
    profiler::Page page_;
    int frames_to_survey_ = 0;
    std::vector<std::string> saved_;
};

} // namespace pinwheel
