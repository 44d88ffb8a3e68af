// The Model Context Protocol, in both its forms: revision 2026-07-28, in which each request stands alone, and the
// earlier ones, which begin with `initialize`.
#pragma once

#include "agent/rpc.h"
#include "agent/tools/tool.h"

namespace pinwheel::agent {

class McpServer {
public:
    explicit McpServer(std::string folder) : box_{std::move(folder)} {}

    /// The answer to a line; null if it calls for none.
    Json answer(std::string_view line);

private:
    Json answer_message(const Json& message);
    rpc::Outcome serve(std::string_view method, const Json& params);
    rpc::Outcome serve_stateless(std::string_view method, const Json& params);
    rpc::Outcome serve_tool_method(std::string_view method, const Json& params);

    Toolbox box_;
    bool is_initialized_ = false;
};

/// On standard input and output, until the first ends.
Status serve_tools(const std::string& folder);

} // namespace pinwheel::agent
