// What an agent asks of us.
#include "agent/chat/agent_link.h"
#include "agent/chat/permissions.h"
#include "base/text.h"
#include "model/files/folder.h"

#include <algorithm>

namespace pinwheel::agent {
namespace {

constexpr int not_found = -32002;
constexpr int internal_error = -32603;

/// The offset after so many line ends, or the end.
std::size_t after_lines(std::string_view text, double lines) {
    std::size_t offset = 0;
    for (; lines >= 1 && offset < text.size(); --lines) {
        offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
    }
    return offset;
}

rpc::Outcome read_text(const ProjectFolder& folder, const std::string& path, const Json& params) {
    const Result<std::string> text = folder.read(path);
    if (!text) {
        return rpc::Refusal{not_found, describe(text.problem())};
    }
    const std::string_view rest = std::string_view(*text).substr(after_lines(*text, params["line"].number(1) - 1));
    return Json::object(
        {{"content",
          params["limit"].is_number() ? rest.substr(0, after_lines(rest, params["limit"].number())) : rest}});
}

rpc::Outcome write_text(ProjectFolder folder, const std::string& path, const Json& params) {
    if (!params["content"].is_text()) {
        return rpc::Refusal{.message = R"(expected a text as "content")"};
    }
    const Status written = folder.commit({{path, std::string(params["content"].text())}});
    return written ? rpc::Outcome(Json::object()) : rpc::Refusal{internal_error, describe(written.problem())};
}

} // namespace

rpc::Outcome AgentLink::serve(std::string_view method, const Json& params) {
    if (method == "session/request_permission") {
        return Json::object({{"outcome", decide(params)}});
    }
    const bool writes = method == "fs/write_text_file";
    if (!writes && method != "fs/read_text_file") {
        return rpc::Refusal{rpc::unknown_method, "Pinwheel does not offer " + in_quotes(method)};
    }
    if (writes && (state_ != State::busy || cancelled_at_)) {
        return rpc::Refusal{.message = "refused: files are written only during a turn"};
    }
    const std::string_view stated = params["path"].text();
    const Result<std::string> path = path_in_project(folder_, stated, writes ? Access::write : Access::read);
    if (!path) {
        conversation_->note_call({}, (writes ? "Write " : "Read ") + std::string(stated), Remark::Progress::refused);
        return rpc::Refusal{.message = path.problem().message};
    }
    return writes ? write_text(ProjectFolder(folder_), *path, params)
                  : read_text(ProjectFolder(folder_), *path, params);
}

Json AgentLink::decide(const Json& params) {
    if (state_ != State::busy || cancelled_at_) {
        return Json::object({{"outcome", "cancelled"}});
    }
    const auto option_of = [&](std::string_view kind) -> const Json* {
        const std::span<const Json> options = params["options"].items();
        const auto found = std::ranges::find(options, kind, [](const Json& option) { return option["kind"].text(); });
        return found != options.end() ? &*found : nullptr;
    };
    // Never "always": the agent would then not ask about the next file.
    const Json* choice = is_granted(folder_, note_call(params["toolCall"])) ? option_of("allow_once") : nullptr;
    if (choice == nullptr) {
        conversation_->note_call(params["toolCall"]["toolCallId"].text(), {}, Remark::Progress::refused);
        choice = option_of("reject_once");
    }
    if (choice == nullptr) {
        return Json::object({{"outcome", "cancelled"}});
    }
    return Json::object({{"outcome", "selected"}, {"optionId", (*choice)["optionId"]}});
}

} // namespace pinwheel::agent
