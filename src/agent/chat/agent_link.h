// One run of the user's agent, with which we speak version 1 of the Agent Client Protocol. No call waits for it.
#pragma once

#include "agent/chat/conversation.h"
#include "agent/rpc.h"
#include "platform/local/process.h"

#include <functional>
#include <map>

namespace pinwheel::agent {

struct ModelChoice {
    /// Each an id and a title. Empty if the agent offers none.
    std::vector<std::pair<std::string, std::string>> offered;
    std::string current;
    /// The id of the agent's option for it; empty if it has the earlier `session/set_model` instead.
    std::string option;
};

class AgentLink {
public:
    // Seconds: for starting, for a turn in which it says nothing, and for giving up a turn.
    static constexpr double start_patience = 60;
    static constexpr double silence_patience = 600;
    static constexpr double cancel_patience = 5;

    enum class State : std::uint8_t { starting, idle, busy, broken };

    /// What it says and does goes into `conversation`, which must outlive this. It is asked for `model`, if it has
    /// that.
    AgentLink(std::unique_ptr<Process> process, std::string folder, Conversation& conversation, std::string model,
              double now);
    AgentLink(const AgentLink&) = delete;
    AgentLink& operator=(const AgentLink&) = delete;
    ~AgentLink() = default;

    void advance(double now);
    State state() const { return state_; }
    /// Why it is broken, as a sentence.
    const std::string& failure() const { return failure_; }

    /// While idle. It is busy until it has answered.
    void prompt(std::span<const std::string> texts);
    void cancel();
    /// Of the last prompt, as the protocol spells it.
    const std::string& stop_reason() const { return stop_reason_; }
    /// Whether it knows nothing of what has been said before.
    bool is_fresh() const { return is_fresh_; }

    const ModelChoice& models() const { return models_; }
    void choose_model(const std::string& id);

private:
    using Answered = std::function<void(const Json& result)>;
    using Refused = std::function<void(const Json& error)>;

    /// With no `refused`, an error breaks the link.
    void ask(std::string_view method, Json params, Answered answered, Refused refused = {});
    void take_message(const Json& message);
    void fail(std::string reason);

    void open_session(const Json& capabilities);
    void begin_session(const Json& description);
    void take_models(const Json& description);
    void take_update(const Json& update);
    const Json& note_call(const Json& update);

    rpc::Outcome serve(std::string_view method, const Json& params);
    Json decide(const Json& params);

    std::unique_ptr<Process> process_;
    std::string folder_;
    Conversation* conversation_;
    std::string wanted_model_;

    State state_ = State::starting;
    std::string failure_;
    std::string stop_reason_;
    bool is_fresh_ = true;
    ModelChoice models_;
    double now_;
    double heard_at_;
    std::optional<double> cancelled_at_;

    int last_id_ = 0;
    std::map<double, std::pair<Answered, Refused>> waiting_;
    /// By id, all that has been said of this turn's tool calls.
    std::map<std::string, Json, std::less<>> calls_;
};

} // namespace pinwheel::agent
