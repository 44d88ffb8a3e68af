#include "agent/mcp_server.h"

#include "base/base64.h"
#include "media/image_file.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace pinwheel::agent {
namespace {

constexpr std::string_view stateless_revision = "2026-07-28";
/// The newest first.
constexpr auto earlier_revisions =
    std::to_array<std::string_view>({"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"});
constexpr int unsupported_revision = -32022;
constexpr std::string_view revision_key = "io.modelcontextprotocol/protocolVersion";
constexpr std::string_view capabilities_key = "io.modelcontextprotocol/clientCapabilities";
constexpr std::size_t max_line_bytes = std::size_t{16} << 20;

constexpr std::string_view instructions =
    "Tools for one Pinwheel game project, which is a folder of JSON and Lua files. Read docs with the topic authoring "
    "first. Measure with run or step before and after a change, and look at the pictures.";

Json all_revisions() {
    Json list = Json::array({stateless_revision});
    std::ranges::for_each(earlier_revisions, [&](std::string_view revision) { list.push(revision); });
    return list;
}

Json introduction() {
    return Json::object({{"capabilities", Json::object({{"tools", Json::object()}})}, {"instructions", instructions}});
}

Json tool_list() {
    Json list = Json::array();
    for (const Tool& tool : tools()) {
        list.push(
            Json::object({{"name", tool.name},
                          {"title", tool.title},
                          {"description", tool.description},
                          {"inputSchema", tool.schema()},
                          {"annotations", Json::object({{"readOnlyHint", !tool.writes}, {"openWorldHint", false}})}}));
    }
    return Json::object({{"tools", std::move(list)}});
}

Json tool_result(const ToolReply& reply) {
    Json content = Json::array({Json::object({{"type", "text"}, {"text", reply.text}})});
    if (reply.picture) {
        content.push(Json::object(
            {{"type", "image"}, {"mimeType", "image/png"}, {"data", to_base64(encode_png(*reply.picture))}}));
    }
    return Json::object({{"content", std::move(content)}, {"isError", reply.has_failed}});
}

/// Nothing at the end of the input. Of a line that is too long, it keeps one byte more than may be.
std::optional<std::string> read_line() {
    std::string line;
    int byte = 0;
    while ((byte = getchar_unlocked()) != EOF && byte != '\n') {
        if (line.size() <= max_line_bytes) {
            line += static_cast<char>(byte);
        }
    }
    return byte == EOF && line.empty() ? std::nullopt : std::optional(std::move(line));
}

} // namespace

Json McpServer::answer(std::string_view line) {
    if (line.size() > max_line_bytes) {
        return rpc::response({}, rpc::Refusal{rpc::invalid_request,
                                              fmt::format("a message may have {} MB at most", max_line_bytes >> 20)});
    }
    if (line.find_first_not_of(" \t\r") == std::string_view::npos) {
        return {};
    }
    const Result<Json> message = parse_json(line, {});
    if (!message) {
        return rpc::response({}, rpc::Refusal{rpc::parse_error, message.problem().message});
    }
    if (message->items().empty()) {
        return answer_message(*message);
    }
    // One of the earlier revisions has batches.
    Json answers;
    for (const Json& part : message->items()) {
        if (Json one = answer_message(part); !one.is_null()) {
            answers.push(std::move(one));
        }
    }
    return answers;
}

Json McpServer::answer_message(const Json& message) {
    const Json* id = message.find("id");
    const bool has_id = id != nullptr && (id->is_text() || id->is_number());
    if (message.find("method") == nullptr && (message.find("result") != nullptr || message.find("error") != nullptr)) {
        return {};
    }
    if (message["jsonrpc"].text() != "2.0" || !message["method"].is_text() || (id != nullptr && !has_id)) {
        return rpc::response(
            has_id ? *id : Json(),
            rpc::Refusal{
                rpc::invalid_request,
                R"(expected an object with "jsonrpc": "2.0", a "method", and an "id" that is a text or a number)"});
    }
    // No notification calls for anything: a call has ended before the next line is read, so none can be cancelled.
    return has_id ? rpc::response(*id, serve(message["method"].text(), message["params"])) : Json();
}

rpc::Outcome McpServer::serve(std::string_view method, const Json& params) {
    if (!params.is_null() && !params.is_object()) {
        return rpc::Refusal{.message = R"("params" must be an object)"};
    }
    if (method == "initialize") {
        if (!params["protocolVersion"].is_text()) {
            return rpc::Refusal{.message = R"(expected a "protocolVersion")",
                                .data = Json::object({{"supported", all_revisions()}})};
        }
        is_initialized_ = true;
        const auto known = std::ranges::find(earlier_revisions, params["protocolVersion"].text());
        Json result = introduction();
        result.set("protocolVersion", known != earlier_revisions.end() ? *known : earlier_revisions.front());
        result.set("serverInfo", rpc::who_we_are());
        return result;
    }
    const Json* revision = params["_meta"].find(revision_key);
    const bool is_earlier = revision == nullptr || std::ranges::count(earlier_revisions, revision->text()) > 0;
    if (is_earlier && method == "ping") {
        return Json::object();
    }
    return is_earlier && is_initialized_ && method != "server/discover" ? serve_tool_method(method, params)
                                                                        : serve_stateless(method, params);
}

rpc::Outcome McpServer::serve_stateless(std::string_view method, const Json& params) {
    const Json& revision = params["_meta"][revision_key];
    if (revision.is_text() && revision.text() != stateless_revision) {
        return rpc::Refusal{
            unsupported_revision,
            fmt::format("requests that stand alone are of revision {}; earlier ones begin with initialize",
                        stateless_revision),
            Json::object({{"supported", all_revisions()}, {"requested", revision}})};
    }
    if (!revision.is_text() || !params["_meta"][capabilities_key].is_object()) {
        return rpc::Refusal{.message = fmt::format(R"(expected "{}" and "{}" in "_meta", or initialize first)",
                                                   revision_key, capabilities_key)};
    }
    rpc::Outcome outcome = method == "server/discover" ? introduction() : serve_tool_method(method, params);
    if (Json* result = std::get_if<Json>(&outcome)) {
        if (method == "server/discover") {
            result->set("supportedVersions", all_revisions());
        }
        if (method != "tools/call") {
            result->set("ttlMs", 3'600'000);
            result->set("cacheScope", "public");
        }
        result->set("resultType", "complete");
        result->set("_meta", Json::object({{"io.modelcontextprotocol/serverInfo", rpc::who_we_are()}}));
    }
    return outcome;
}

rpc::Outcome McpServer::serve_tool_method(std::string_view method, const Json& params) {
    if (method == "tools/list") {
        return params["cursor"].is_null() ? rpc::Outcome(tool_list())
                                          : rpc::Refusal{.message = "the list has one page"};
    }
    if (method != "tools/call") {
        return rpc::Refusal{rpc::unknown_method, "there is no method " + in_quotes(method)};
    }
    const std::string_view name = params["name"].text();
    const Tool* tool = find_tool(name);
    if (tool == nullptr) {
        return rpc::Refusal{.message =
                                "there is no tool " + in_quotes(name) + hint(name, names_of(tools(), &Tool::name))};
    }
    const Json& arguments = params["arguments"];
    if (!arguments.is_null() && !arguments.is_object()) {
        return rpc::Refusal{.message = R"("arguments" must be an object)"};
    }
    return tool_result(call_tool(box_, *tool, arguments.is_null() ? Json::object() : arguments));
}

Status serve_tools(const std::string& folder) {
    if (!is_folder(folder)) {
        return Problem{"expected a project's folder", folder};
    }
    // Whatever a graphics driver prints must not get among the messages.
    std::FILE* output = fdopen(dup(STDOUT_FILENO), "w");
    if (output == nullptr || dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
        return Problem{"standard output or standard error is closed"};
    }
    McpServer server(absolute_path(folder));
    while (const std::optional<std::string> line = read_line()) {
        if (const Json answer = server.answer(*line); !answer.is_null()) {
            const std::string text = rpc::line_of(answer);
            std::fwrite(text.data(), 1, text.size(), output);
            std::fflush(output);
        }
    }
    std::fclose(output);
    return {};
}

} // namespace pinwheel::agent
