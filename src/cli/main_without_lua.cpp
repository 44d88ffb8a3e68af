// Linked into a player for games that have no scripts, in place of src/logic/lua. Such a game never has a Lua state,
// and these do what the real ones do while there is none.
#include "logic/lua/script_runner.h"

namespace pinwheel {

struct lua::Runtime {};

// NOLINTBEGIN(readability-convert-member-functions-to-static): the real ones are not.

ScriptRunner::ScriptRunner(World& /*world*/) {}
ScriptRunner::~ScriptRunner() = default;

void ScriptRunner::begin_tick() {}
void ScriptRunner::start(std::uint32_t /*group*/) {}
void ScriptRunner::tell_all(std::uint32_t /*group*/, Event /*event*/, std::span<const Argument> /*arguments*/) {}
void ScriptRunner::tell(Instance /*instance*/, Event /*event*/, std::span<const Argument> /*arguments*/) {}
void ScriptRunner::run_timers() {}
void ScriptRunner::deliver_to_closures(std::span<const ContactEvent> /*events*/) {}
void ScriptRunner::update_closures() {}
void ScriptRunner::refresh_owners() {}

bool ScriptRunner::handles(std::uint32_t /*group*/, Event /*event*/) {
    return false;
}

bool ScriptRunner::swap(const std::set<std::string>& /*paths*/) {
    return true;
}

ScriptRunner::Checkpoint ScriptRunner::checkpoint() const {
    return nullptr;
}

void ScriptRunner::restore(const Checkpoint& /*checkpoint*/) {}

std::size_t ScriptRunner::bytes() const {
    return 0;
}

Problems ScriptRunner::take_errors() {
    return {};
}

// NOLINTEND(readability-convert-member-functions-to-static)

} // namespace pinwheel
