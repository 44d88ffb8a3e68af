#include "agent/live/asking.h"

#include "agent/live/lookout.h"
#include "agent/rpc.h"
#include "base/base64.h"
#include "base/files.h"
#include "platform/clock.h"
#include "player/report.h"
#include "player/screen/pictures.h"

#include <cstring>

namespace pinwheel::agent {
namespace {

constexpr double patience = 20;

Result<Duplex> call(const std::string& path) {
    if (file_info(path).kind == FileKind::missing) {
        return Problem{"there is no such folder", path};
    }
    for (const std::string_view kind : lookout_kinds) {
        Result<std::optional<Duplex>> line =
            call_listener(channel_name(is_folder(path) ? path : folder_of(path), kind));
        if (!line) {
            return Problem{describe(line.problem()), path};
        }
        if (*line) {
            return std::move(**line);
        }
    }
    return Problem{"nothing is running: no editor or game has this project open. `check` and `run` need neither", path};
}

void add_frame(const Json& frame, std::vector<TickPicture>& frames) {
    const auto side = [&](const char* key) { return static_cast<int>(std::clamp(frame[key].number(), 1.0, 1000.0)); };
    Image image = Image::filled({side("width"), side("height")}, {});
    const std::string bytes = from_base64(frame["pixels"].text()).value_or("");
    if (bytes.size() == image.pixels.size() * sizeof(Color) &&
        (frames.empty() || frames[0].image.size() == image.size())) {
        std::memcpy(static_cast<void*>(image.pixels.data()), bytes.data(), bytes.size());
        frames.push_back(
            {static_cast<int>(std::clamp<double>(frame["tick"].number(), 0, max_frames)), std::move(image)});
    }
}

Result<Json> ask(const std::string& path, const Json& question, std::vector<TickPicture>& frames) {
    Result<Duplex> line = call(path);
    if (!line) {
        return line.problem();
    }
    line->send(rpc::line_of(question));
    for (double deadline = monotonic_seconds() + patience; !line->has_ended() && monotonic_seconds() < deadline;) {
        line->wait(deadline - monotonic_seconds());
        line->pump();
        while (const std::optional<std::string> text = line->take_line()) {
            const Result<Json> answer = parse_json(*text, {});
            if (answer && (*answer)["report"].is_object()) {
                return (*answer)["report"];
            }
            add_frame(answer ? (*answer)["frame"] : Json(), frames);
        }
    }
    return Problem{line->has_ended() ? "the editor or game was closed before it had answered"
                                     : "the editor or game is running, but does not answer",
                   path};
}

} // namespace

Result<Peek> ask_for_peek(const std::string& path, std::span<const std::string> probes) {
    const Json names = probes.empty() ? Json::array({"player"}) : Json::Array(probes.begin(), probes.end());
    std::vector<TickPicture> frames;
    Result<Json> report = ask(path, Json::object({{"ask", "peek"}, {"probes", names}}), frames);
    if (!report) {
        return report.problem();
    }
    return Peek{std::move(*report),
                frames.empty() ? Problem{"the game could not draw a picture"} : lay_out_sheet(frames)};
}

Result<Problems> ask_for_errors(const std::string& path) {
    std::vector<TickPicture> none;
    const Result<Json> report = ask(path, Json::object({{"ask", "errors"}}), none);
    return report ? Result(problems_in(*report)) : report.problem();
}

} // namespace pinwheel::agent
