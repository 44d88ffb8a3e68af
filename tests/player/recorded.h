#pragma once

#include "player/reload/reloader.h"
#include "sim/fields.h"
#include "sim/world_hash.h"
#include "support/project_of.h"

#include <gmock/gmock.h>

namespace pinwheel {

/// A recording, and the project that it is kept in step with.
struct Recorded {
    explicit Recorded(const Project& first) : project(first), recording(first, {}) {}

    Project project;
    History history{project};
    Recording recording;
    Reloader reloader;

    /// Returns the log.
    std::string play(int ticks) {
        std::string log;
        for (; ticks > 0; --ticks) {
            EXPECT_THAT(described(recording.play({})), testing::IsEmpty());
            for (const std::string& line : recording.game().take_log()) {
                log += (log.empty() ? "" : " ") + line;
            }
        }
        return log;
    }

    /// Returns why the game does not take the changes so far.
    std::vector<std::string> send() {
        reloader.note(history.take_changes());
        reloader.send(project, recording);
        return described(reloader.objections());
    }

    std::vector<std::string> save(const std::string& path, std::string_view text) {
        Asset asset = make_asset(path);
        read_document(asset, text);
        Transaction transaction(history, "Save");
        transaction.put_asset(std::move(asset));
        transaction.commit();
        return send();
    }

    std::string hash() const { return world_hash(recording.world()); }
    double x_of(std::string_view name) const {
        return recording.world().get<Position>(objects_called(recording.world(), name).at(0)).x;
    }
};

} // namespace pinwheel
