#include "agent/chat/chat.h"

#include "agent/chat/turn_review.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::agent {
namespace {

using From = Remark::From;

std::string lines_of(const Problems& errors, std::size_t most) {
    std::string text;
    for (const Problem& error : std::span(errors).first(std::min(errors.size(), most))) {
        text += '\n' + describe(error);
    }
    return errors.size() > most ? text + fmt::format("\nAnd {} more.", errors.size() - most) : text;
}

std::string summary_of(const std::vector<std::string>& paths) {
    return paths.size() > 2    ? counted(paths.size(), "file")
           : paths.size() == 2 ? paths[0] + " and " + paths[1]
                               : paths[0];
}

} // namespace

Chat::Chat(Session& session, const ChatSettings& settings)
    : session_(&session), settings_(&settings), conversation_(Conversation::load(session.folder())) {}

void Chat::send(std::string message) {
    conversation_.add(From::user, message);
    turn_ = Turn{std::move(message)};
    wake();
}

void Chat::cancel() {
    if (turn_) {
        turn_->is_cancelled = true;
    }
}

void Chat::start_over() {
    link_.reset();
    conversation_.clear();
    was_taken_back_ = false;
    keep_conversation();
}

std::string_view Chat::status() const {
    return turn_ && turn_->is_cancelled                            ? "Stopping…"
           : link_ && link_->state() == AgentLink::State::starting ? "Starting the agent…"
           : !turn_                                                ? ""
           : turn_->repairs > 0                                    ? "Mending an error…"
                                                                   : "Working…";
}

void Chat::advance(double now) {
    if (link_) {
        link_->advance(now);
    }
    // One that has ended between two turns is simply started again.
    if (link_ && link_->state() == AgentLink::State::broken && wants_agent_) {
        link_.reset();
    }
    if (std::exchange(wants_agent_, false) && !link_) {
        start_agent(now);
    }
    // To end a turn in the middle of a drag would cut that in two.
    if (!link_ || session_->in_gesture()) {
        return;
    }
    const AgentLink::State state = link_->state();
    if (state == AgentLink::State::broken) {
        const std::string reason = link_->failure();
        link_.reset();
        end_turn(reason);
    } else if (turn_ && turn_->is_cancelled) {
        state == AgentLink::State::busy ? link_->cancel() : end_turn("Stopped.");
    } else if (turn_ && state == AgentLink::State::idle) {
        turn_->has_begun ? judge_turn() : begin_turn();
    }
}

void Chat::start_agent(double now) {
    const Result<Words> command = settings_->words_for(Role::agent);
    Result<std::unique_ptr<Process>> process =
        command ? Process::start(*command, session_->folder()) : command.problem();
    if (process) {
        link_.emplace(std::move(*process), session_->folder(), conversation_, settings_->model, now);
    } else {
        end_turn(process.problem().message);
    }
}

void Chat::begin_turn() {
    if (const Status saved = session_->begin_turn(); !saved) {
        end_turn("The project must be saved first, and cannot be: " + describe(saved.problem()));
        return;
    }
    turn_->has_begun = true;
    turn_->others = other_files(session_->folder());
    if (link_->is_fresh() && std::ranges::count(conversation_.remarks(), From::agent, &Remark::from) > 0) {
        conversation_.add(From::editor, "The agent does not remember what was said before.");
    }
    std::string context = link_->is_fresh() ? std::string(briefing) + "\n\n" : "";
    context += std::exchange(was_taken_back_, false) ? "The changes of your last turn were taken back.\n" : "";
    link_->prompt(std::array{context + situation_of(*session_) + "\n\nThey say:\n", turn_->message});
    keep_conversation();
}

void Chat::judge_turn() {
    if (const std::string& reason = link_->stop_reason(); reason != "end_turn") {
        end_turn(reason == "refusal" ? "The agent declined." : "The agent stopped before it had finished.");
        return;
    }
    // What the user has edited meanwhile is not to look like the agent's work. A failure is in the console.
    static_cast<void>(session_->save());
    const Problems errors = errors_on_disk(*session_, turn_->others);
    if (errors.empty()) {
        end_turn();
    } else if (turn_->repairs++ == most_repairs) {
        end_turn("The agent could not mend this:" + lines_of(errors, 3));
    } else {
        conversation_.add(From::editor, "Sent back to the agent:" + lines_of(errors, 3));
        link_->prompt(std::array{"Your changes have not reached the game, because they bring these errors. Mend them." +
                                 lines_of(errors, 20)});
    }
}

void Chat::end_turn(const std::string& reason) {
    const bool keeps = reason.empty();
    const std::deque<Remark>& remarks = conversation_.remarks();
    for (auto remark = remarks.rbegin();
         keeps && last_words_.empty() && remark != remarks.rend() && remark->from != From::user; ++remark) {
        last_words_ = remark->from == From::agent ? remark->text : "";
    }
    conversation_.close_calls();
    if (!keeps) {
        conversation_.add(turn_ && turn_->is_cancelled ? From::editor : From::trouble,
                          reason.substr(0, reason.find_last_not_of(" \n") + 1));
    }
    if (const std::optional<Turn> turn = std::exchange(turn_, std::nullopt); turn && turn->has_begun) {
        const Result<std::vector<std::string>> changed =
            keeps ? changed_assets(*session_) : take_back_files(*session_, turn->others);
        session_->end_turn(keeps);
        if (!changed) {
            conversation_.add(From::trouble, "Not all could be taken back: " + describe(changed.problem()));
        } else if (!changed->empty()) {
            const std::string files = summary_of(*changed);
            conversation_.add(From::editor, keeps ? fmt::format("Changed {}. Undo takes that back.", files)
                                                  : fmt::format("Its changes to {} were taken back.", files));
            was_taken_back_ = !keeps;
        }
    }
    keep_conversation();
}

void Chat::finish() {
    link_.reset();
    if (turn_) {
        turn_->is_cancelled = true;
        end_turn("Stopped.");
    }
}

void Chat::keep_conversation() {
    if (const Status saved = conversation_.save(session_->folder()); !saved) {
        session_->console().report(
            {.message = "The chat will not be remembered: " + saved.problem().message, .severity = Severity::warning});
    }
}

} // namespace pinwheel::agent
