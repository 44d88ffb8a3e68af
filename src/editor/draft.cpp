#include "editor/draft.h"

#include "player/reload/live_scene.h"

#include <algorithm>

namespace pinwheel {

Stage& Draft::stage(const std::string& path) {
    catch_up();
    return stages_.try_emplace(path, project_, path).first->second;
}

void Draft::keep_stages(std::initializer_list<std::string_view> paths) {
    std::erase_if(stages_, [&](const auto& entry) {
        return std::ranges::count(paths, entry.first) == 0 &&
               (follower_ == nullptr || follower_->path() != entry.first);
    });
}

void Draft::catch_up() {
    const std::vector<Change> changes = history_.take_changes();
    if (changes.empty()) {
        return;
    }
    Diagnosis::News news;
    for (auto& [path, stage] : stages_) {
        const bool is_followed = follower_ != nullptr && follower_->path() == path;
        news.emplace_back(&stage, stage.follow(changes, is_followed));
        if (is_followed) {
            follower_->follow(changes, stage, news.back().second);
        }
    }
    diagnosis_.note(project_, changes, news);
    if (listener) {
        listener(changes);
    }
}

void Draft::diagnose() {
    catch_up();
    diagnosis_.refresh(project_);
}

} // namespace pinwheel
