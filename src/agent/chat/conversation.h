#pragma once

#include "base/result.h"

#include <deque>

namespace pinwheel::agent {

struct Remark {
    enum class From : std::uint8_t { user, agent, tool, editor, trouble };
    enum class Progress : std::uint8_t { none, running, done, failed, refused };

    From from = From::editor;
    std::string text;
    /// These two are a tool's.
    Progress progress = Progress::none;
    std::string call{};
};

/// What has been said about one project. It is kept in that project's `.pinwheel/`.
class Conversation {
public:
    static constexpr std::size_t max_remarks = 400;
    static constexpr std::size_t max_remark_bytes = 32'000;

    /// Empty if there is none, or it is damaged.
    static Conversation load(const std::string& folder);
    Status save(const std::string& folder) const;

    const std::deque<Remark>& remarks() const { return remarks_; }
    /// Rises with each change.
    std::uint64_t revision() const { return revision_; }

    void add(Remark::From from, std::string_view text);
    /// Goes on with the agent's last remark, if nothing has come since.
    void stream(std::string_view text);
    /// Adds or changes the remark of a tool's call. An empty `title` and `Progress::none` change nothing.
    void note_call(std::string_view call, std::string_view title, Remark::Progress progress);
    /// Those that are still running have failed. Their ids may be used again.
    void close_calls();
    void clear();

    /// The agent's own name for the conversation, by which it takes it up again.
    std::string session;

private:
    std::deque<Remark> remarks_;
    std::uint64_t revision_ = 0;
};

} // namespace pinwheel::agent
