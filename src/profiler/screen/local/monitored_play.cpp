#include "profiler/screen/local/monitored_play.h"

#include "player/screen/play_window.h"
#include "profiler/screen/local/broadcast.h"
#include "profiler/trace_file.h"

namespace pinwheel::profiler {

Status play_monitored(Opened& opened, PlayHooks hooks) {
    BroadcastMonitor monitor(opened.folder.root());
    monitor.always_measures = !hooks.trace.empty();
    monitor.profile.settings.history = monitor.always_measures ? longest_history : monitor.profile.settings.history;
    hooks.monitor = &monitor;
    const Status played = play_in_window(opened, hooks);
    return played && monitor.always_measures ? write_file(hooks.trace, trace_text(monitor.profile.history())) : played;
}

} // namespace pinwheel::profiler
