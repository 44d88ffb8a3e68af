// A turn runs from the user's message until the project is sound again, or has been put back. There is no ImGui here.
#pragma once

#include "agent/chat/agent_link.h"
#include "agent/chat/settings.h"
#include "model/files/folder.h"

namespace pinwheel {
class Session;
}

namespace pinwheel::agent {

class Chat {
public:
    /// How often in one turn errors go back to the agent.
    static constexpr int most_repairs = 3;

    /// Both must outlive it. No program is started before the user asks for that.
    Chat(Session& session, const ChatSettings& settings);

    // Like edits, these wait for `advance`.

    /// While it is not busy.
    void send(std::string message);
    void cancel();
    /// Starts the agent, to learn its models.
    void wake() { wants_agent_ = true; }
    /// Forgets the conversation, and ends the agent. While it is not busy.
    void start_over();

    /// Not while panels draw.
    void advance(double now);
    /// Ends the agent at once, and takes back a turn that is under way.
    void finish();

    bool is_busy() const { return turn_.has_value(); }
    /// What is going on, in a few words; empty if nothing is.
    std::string_view status() const;
    const Conversation& conversation() const { return conversation_; }
    Conversation& conversation() { return conversation_; }
    /// Null while the agent is not running.
    AgentLink* link() { return link_ ? &*link_ : nullptr; }
    /// Once for each turn that has ended well: the last that the agent said.
    std::string take_last_words() { return std::exchange(last_words_, {}); }

private:
    struct Turn {
        std::string message;
        /// Whether the agent has it, and the session holds outside changes back.
        bool has_begun = false;
        bool is_cancelled = false;
        int repairs = 0;
        /// What `other_files` gave as it began.
        FileChanges others{};
    };

    void start_agent(double now);
    void begin_turn();
    void judge_turn();
    /// With a reason, what has changed is taken back.
    void end_turn(const std::string& reason = {});
    void keep_conversation();

    Session* session_;
    const ChatSettings* settings_;
    Conversation conversation_;
    std::optional<AgentLink> link_;
    std::optional<Turn> turn_;
    bool wants_agent_ = false;
    /// Whether the agent has yet to hear that its last changes are gone.
    bool was_taken_back_ = false;
    std::string last_words_;
};

} // namespace pinwheel::agent
