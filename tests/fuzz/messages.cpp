#include "agent/chat/agent_link.h"
#include "agent/mcp_server.h"
#include "fuzz/targets.h"
#include "model/edit/clip.h"
#include "model/files/load.h"
#include "profiler/trace_file.h"
#include "server/api.h"
#include "support/scratch_folder.h"

#include <unistd.h>

#include <array>

namespace pinwheel::fuzz {
namespace {

/// A tool is allowed most of a minute for a long play, in which a fuzzer learns nothing.
void shorten_plays(Json& value) {
    constexpr int enough = 20;
    for (Json& item : value.items()) {
        shorten_plays(item);
    }
    for (auto& [key, member] : value.members()) {
        const bool counts_ticks = key == "ticks" || key == "frames" || key == "f" || key == "back_to";
        if (counts_ticks && member.number() > enough && member.number() <= max_frames) {
            member = enough;
        }
        shorten_plays(member);
    }
}

/// An agent that says what it is told to.
class PuppetAgent {
public:
    explicit PuppetAgent(const std::string& folder) {
        std::array<int, 2> ends{};
        PINWHEEL_ASSERT(::pipe(ends.data()) == 0);
        std::unique_ptr<Process> process = std::move(*Process::start({"sleep", "600"}, folder));
        process->pipes() = Duplex(OpenFile(ends[0]), OpenFile());
        mouth_.emplace(OpenFile(), OpenFile(ends[1]));
        link_.emplace(std::move(process), folder, conversation_, "large", 0);
    }

    void say(const std::string& line) {
        mouth_->send(line + '\n');
        link_->advance(0);
        if (link_->state() == agent::AgentLink::State::idle) {
            link_->prompt(std::array{std::string("Go on.")});
        }
    }

private:
    agent::Conversation conversation_;
    std::optional<Duplex> mouth_;
    std::optional<agent::AgentLink> link_;
};

/// All that takes messages, around one small project.
class Listeners {
public:
    std::string take(const std::string& way, const std::string& bytes) {
        Result<Json> json = parse_json(bytes, {});
        if (json) {
            shorten_plays(*json);
        }
        std::string line = json ? json_line(*json) : bytes;
        if (way == "mcp") {
            return parse_json(json_line(tools_.answer(line)), {}) ? "" : "an answer is not JSON";
        }
        if (way == "acp") {
            if (const std::size_t at = line.find(folder_mark); at != std::string::npos) {
                line.replace(at, folder_mark.size(), folder_);
            }
            (agent_ ? *agent_ : agent_.emplace(folder_)).say(line);
        } else if (way == "trace") {
            take_trace(bytes);
        } else if (way == "clip") {
            take_clip(bytes);
        } else if (const std::size_t gap = way.find(' '); gap != std::string::npos) {
            const Request request{
                way.substr(0, gap), "/api/" + way.substr(gap + 1), "localhost", {}, "Bearer t", bytes};
            if (!api_.objection(request)) {
                api_.answer(request);
            }
        }
        return root_.read("beside.txt") == "untouched" ? "" : "a file outside the project has changed";
    }

private:
    static constexpr std::string_view folder_mark = "FOLDER";

    static void take_trace(std::string_view text) {
        const Result<profiler::Footage> footage = profiler::read_trace(text, "a.trace.json");
        for (std::size_t metric = 0; footage && metric < footage->metrics.size(); ++metric) {
            profiler::amount_text(footage->summary(metric).top(), footage->metrics[metric].unit);
        }
        if (footage) {
            profiler::trace_text(*footage);
        }
    }

    void take_clip(std::string_view text) const {
        Problems warnings;
        Result<Project> project = load_project(ProjectFolder(folder_), warnings);
        if (const std::optional<Clip> clip = read_clip(text); clip && project) {
            History history(*project);
            Transaction transaction(history, "Paste");
            take_in_assets(transaction, *clip, folder_);
        }
    }

    ScratchFolder root_{{{"beside.txt", "untouched"},
                         {"demo/project.json", R"({"format": 1, "start": "main.scene.json"})"},
                         {"demo/a.lua", "vars = {speed = 1}\nfunction on_update(self) self.owner.x = self.speed end\n"},
                         {"demo/a.behavior.json", R"({"variables": [{"id": "n", "kind": "number"}],
                                                      "nodes": [{"id": "tick", "type": "on_update"}]})"},
                         {"demo/a.container.json", R"({"objects": [{"id": "face", "type": "sprite"}]})"},
                         {"demo/main.scene.json", R"({"objects": [{"id": "cam", "type": "camera"},
                             {"id": "hero", "type": "sprite"}, {"id": "legs", "parent": "hero", "asset": "a.lua"},
                             {"id": "c1", "asset": "a.container.json"}]})"}}};
    std::string folder_ = root_.path("demo");
    agent::McpServer tools_{folder_};
    Api api_{root_.path(), "127.0.0.1", "t"};
    std::optional<PuppetAgent> agent_;
};

} // namespace

std::string try_messages(const Bundle& files) {
    Listeners listeners;
    for (const auto& [way, bytes] : files) {
        if (std::string law = listeners.take(way, bytes); !law.empty()) {
            return law;
        }
    }
    return {};
}

} // namespace pinwheel::fuzz
