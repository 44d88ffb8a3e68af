// What we ask of an agent. What it asks of us is in agent_requests.cpp.
#include "agent/chat/agent_link.h"

#include "agent/chat/permissions.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::agent {
namespace {

constexpr int protocol_version = 1;
constexpr int needs_sign_in = -32000;

std::string reason_in(const Json& error) {
    const std::string_view details = error["data"].text(error["data"]["details"].text(error["data"]["message"].text()));
    return error["code"].number() == needs_sign_in
               ? fmt::format("The agent needs you to sign in ({}). Start it in a terminal once, and do that there.",
                             error["message"].text())
               : fmt::format("The agent reports an error: {} {}", error["message"].text(), details);
}

void add_options(const Json& list, ModelChoice& models) {
    for (const Json& entry : list.items()) {
        if (const std::string_view id = entry["value"].text(entry["modelId"].text()); !id.empty()) {
            models.offered.emplace_back(id, entry["name"].text(id));
        }
        add_options(entry["options"], models);
    }
}

} // namespace

AgentLink::AgentLink(std::unique_ptr<Process> process, std::string folder, Conversation& conversation,
                     std::string model, double now)
    : process_(std::move(process)), folder_(std::move(folder)), conversation_(&conversation),
      wanted_model_(std::move(model)), now_(now), heard_at_(now) {
    const Json files = Json::object({{"readTextFile", true}, {"writeTextFile", true}});
    ask("initialize",
        Json::object({{"protocolVersion", protocol_version},
                      {"clientCapabilities", Json::object({{"fs", files}, {"terminal", false}})},
                      {"clientInfo", rpc::who_we_are()}}),
        [this](const Json& result) {
            if (result["protocolVersion"].number() == protocol_version) {
                open_session(result["agentCapabilities"]);
            } else {
                fail(fmt::format("The agent speaks version {} of the Agent Client Protocol, and Pinwheel speaks {}.",
                                 shortened(json_line(result["protocolVersion"])), protocol_version));
            }
        });
}

void AgentLink::ask(std::string_view method, Json params, Answered answered, Refused refused) {
    waiting_[++last_id_] = {std::move(answered), std::move(refused)};
    process_->pipes().send(rpc::line_of(rpc::request(last_id_, method, std::move(params))));
}

void AgentLink::fail(std::string reason) {
    if (std::exchange(state_, State::broken) != State::broken) {
        failure_ = std::move(reason);
    }
}

void AgentLink::advance(double now) {
    now_ = now;
    // Asked first, so that all it wrote before it ended is read below.
    const bool has_ended = process_->status().has_value();
    const bool has_spoken = process_->pump();
    while (const std::optional<std::string> line =
               state_ != State::broken ? process_->pipes().take_line() : std::nullopt) {
        // Some agents print a banner.
        if (const Result<Json> message = parse_json(*line, {}); message && message->is_object()) {
            heard_at_ = now;
            take_message(*message);
        }
    }
    if ((has_ended || process_->pipes().has_ended()) && !has_spoken) {
        const std::optional<int> status = process_->status();
        fail(fmt::format("The agent has {}. {}",
                         status ? fmt::format("ended, with status {}", *status) : "stopped talking",
                         process_->complaints()));
    } else if (cancelled_at_ && now > *cancelled_at_ + cancel_patience) {
        fail("The agent did not stop when it was asked to, and has been ended.");
    } else if (state_ == State::starting && now > heard_at_ + start_patience) {
        fail("The agent does not answer. Does its command speak the Agent Client Protocol? " + process_->complaints());
    } else if (state_ == State::busy && now > heard_at_ + silence_patience) {
        fail("The agent has been silent for ten minutes, and has been ended.");
    }
}

void AgentLink::take_message(const Json& message) {
    const Json* id = message.find("id");
    if (const std::string_view method = message["method"].text(); id != nullptr && !method.empty()) {
        process_->pipes().send(rpc::line_of(rpc::response(*id, serve(method, message["params"]))));
    } else if (method == "session/update") {
        take_update(message["params"]["update"]);
    } else if (const auto entry = waiting_.extract(message["id"].number())) {
        const auto& [answered, refused] = entry.mapped();
        const Json* error = message.find("error");
        error == nullptr ? answered(message["result"]) : refused ? refused(*error) : fail(reason_in(*error));
    }
}

void AgentLink::open_session(const Json& capabilities) {
    const Json server = Json::object({{"name", "pinwheel"},
                                      {"command", own_program()},
                                      {"args", Json::array({"mcp", folder_})},
                                      {"env", Json::array()}});
    Json params = Json::object({{"cwd", folder_}, {"mcpServers", Json::array({server})}});
    const auto start_afresh = [this, params](const Json& /*error*/) {
        ask("session/new", params, [this](const Json& result) {
            conversation_->session = result["sessionId"].text();
            begin_session(result);
        });
    };
    const bool resumes = capabilities["sessionCapabilities"]["resume"].is_object();
    if (conversation_->session.empty() || !(resumes || capabilities["loadSession"].boolean())) {
        start_afresh({});
        return;
    }
    params.set("sessionId", conversation_->session);
    const auto go_on = [this](const Json& result) {
        is_fresh_ = false;
        begin_session(result);
    };
    ask(resumes ? "session/resume" : "session/load", std::move(params), go_on, start_afresh);
}

void AgentLink::begin_session(const Json& description) {
    state_ = State::idle;
    take_models(description);
    const auto is_wanted = [&](const auto& model) { return model.first == wanted_model_; };
    if (wanted_model_ != models_.current && std::ranges::any_of(models_.offered, is_wanted)) {
        // So that the first prompt waits for it.
        state_ = State::starting;
        choose_model(wanted_model_);
    }
}

void AgentLink::take_models(const Json& description) {
    for (const Json& option : description["configOptions"].items()) {
        if (option["category"].text(option["id"].text()) == "model") {
            models_ = {{}, std::string(option["currentValue"].text()), std::string(option["id"].text())};
            add_options(option["options"], models_);
            return;
        }
    }
    if (const Json* earlier = description.find("models")) {
        models_ = {{}, std::string((*earlier)["currentModelId"].text()), {}};
        add_options((*earlier)["availableModels"], models_);
    }
}

void AgentLink::choose_model(const std::string& id) {
    const auto go_on = [this] { state_ = state_ == State::starting ? State::idle : state_; };
    const bool is_option = !models_.option.empty();
    Json params = Json::object({{"sessionId", conversation_->session}, {is_option ? "value" : "modelId", id}});
    if (is_option) {
        params.set("configId", models_.option);
    }
    ask(
        is_option ? "session/set_config_option" : "session/set_model", std::move(params),
        [this, id, go_on](const Json& result) {
            models_.current = id;
            take_models(result);
            go_on();
        },
        [this, go_on](const Json& error) {
            conversation_->add(Remark::From::trouble, reason_in(error));
            go_on();
        });
}

void AgentLink::prompt(std::span<const std::string> texts) {
    Json blocks = Json::array();
    for (const std::string& text : texts) {
        blocks.push(Json::object({{"type", "text"}, {"text", text}}));
    }
    state_ = State::busy;
    heard_at_ = now_;
    is_fresh_ = false;
    ask("session/prompt", Json::object({{"sessionId", conversation_->session}, {"prompt", std::move(blocks)}}),
        [this](const Json& result) {
            stop_reason_ = std::exchange(cancelled_at_, std::nullopt) ? "cancelled" : result["stopReason"].text();
            state_ = State::idle;
            calls_.clear();
            conversation_->close_calls();
        });
}

void AgentLink::cancel() {
    if (state_ == State::busy && !cancelled_at_) {
        cancelled_at_ = now_;
        process_->pipes().send(
            rpc::line_of(rpc::request({}, "session/cancel", Json::object({{"sessionId", conversation_->session}}))));
    }
}

void AgentLink::take_update(const Json& update) {
    const std::string_view kind = update["sessionUpdate"].text();
    take_models(update);
    // Loading a session tells all of it again.
    if (state_ != State::busy) {
        return;
    }
    if (kind == "agent_message_chunk") {
        conversation_->stream(update["content"]["text"].text());
    } else if (kind == "tool_call" || kind == "tool_call_update") {
        note_call(update);
    }
}

const Json& AgentLink::note_call(const Json& update) {
    const std::string id(update["toolCallId"].text());
    Json& call = calls_[id];
    for (const auto& [key, value] : update.members()) {
        if (!value.is_null() && key != "rawOutput") {
            call.set(key, value);
        }
    }
    const std::string_view status = update["status"].text();
    const Remark::Progress progress = status == "completed" ? Remark::Progress::done
                                      : status == "failed"  ? Remark::Progress::failed
                                                            : Remark::Progress::none;
    const Tool* ours = our_tool_in(call);
    conversation_->note_call(id, ours != nullptr ? ours->title : update["title"].text(), progress);
    // A call that has ended is asked about no more, and may hold a whole file.
    if (progress != Remark::Progress::none) {
        call = {};
    }
    return call;
}

} // namespace pinwheel::agent
