#include "agent/live/watched_play.h"

#include "agent/live/lookout.h"
#include "platform/clock.h"
#include "player/diagnose.h"
#include "profiler/screen/local/monitored_play.h"

namespace pinwheel::agent {

Status play_watched(Opened& opened, const PlayHooks& hooks) {
    Result<Lookout> lookout = Lookout::open(opened.folder.root(), "game");
    if (!lookout) {
        hooks.warn({lookout.problem()});
        return profiler::play_monitored(opened, hooks);
    }
    PlayHooks watched = hooks;
    watched.onlooker = [&](const Recording& recording, const Problems& objections, const DrawPicture& draw) {
        const auto problems = [&] {
            Problems all = diagnose(opened.project);
            append(all, opened.warnings);
            append(all, objections);
            append(all, recording.errors());
            tidy(all);
            return all;
        };
        lookout->advance(monotonic_seconds(),
                         {"playing", [&]() -> const World& { return recording.world(); }, problems, draw});
    };
    return profiler::play_monitored(opened, watched);
}

} // namespace pinwheel::agent
