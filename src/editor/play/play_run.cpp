#include "editor/play/play_run.h"

#include "model/files/document.h"

#include <set>

namespace pinwheel {
namespace {

std::set<std::string> paths_of(const Project& project) {
    std::set<std::string> paths;
    for (const auto& [path, asset] : project.assets) {
        paths.insert(path);
    }
    return paths;
}

} // namespace

void apply_changes(Transaction& transaction, const AssetChanges& changes) {
    for (const auto& [path, asset] : changes) {
        if (asset) {
            transaction.put_asset(*asset);
        } else {
            transaction.remove_asset(path);
        }
    }
}

PlayRun::PlayRun(const Draft& saved, const std::string& scene, SavedGame saved_game)
    : copy_(saved.project(), saved.diagnosis()),
      play_(saved.project(), {.seed = fresh_seed(), .scene = scene, .saved = saved_game.values()}), scene_path_(scene),
      forked_at_(saved.project().revision), saved_paths_(paths_of(saved.project())), saved_revision_(forked_at_) {
    play_.save_to(std::move(saved_game));
    // Objects follow at once, since the next step of an edit reads the game. Files wait for `send_files`.
    copy_.listener = [this](std::span<const Change> changes) {
        reloader_.note(changes);
        if (!reloader_.has_files()) {
            reloader_.send(copy_.project(), play_.recording());
        }
    };
}

Problems PlayRun::send_files(bool in_gesture) {
    if (!reloader_.has_files() || (in_gesture && reloader_.has_scripts()) || !has_scene()) {
        return {};
    }
    Problems news = reloader_.send(copy_.project(), play_.recording());
    error = objections().empty() ? std::nullopt : error;
    return news;
}

Problems PlayRun::replay_with_changes(std::span<const std::string> ids) {
    constexpr std::size_t most_traced = 4;
    Recording& recording = play_.recording();
    paths.assign(std::min(ids.size(), most_traced), {});
    for (std::size_t index = 0; index < paths.size(); ++index) {
        paths[index].before = recording.path_of(ids[index]);
    }
    Problems errors = recording.replay_with_edits();
    for (std::size_t index = 0; index < paths.size(); ++index) {
        paths[index].after = recording.path_of(ids[index]);
    }
    play_.seek(recording.frame());
    return errors;
}

std::optional<std::string> PlayRun::follow_scene_change() {
    std::string left = std::exchange(scene_path_, std::string(scene().path()));
    return left != scene_path_ ? std::optional(std::move(left)) : std::nullopt;
}

void PlayRun::take_changes_of(const Project& saved, std::string_view label) {
    if (saved.revision == saved_revision_) {
        return;
    }
    AssetChanges changes;
    for (const std::string& path : std::exchange(saved_paths_, paths_of(saved))) {
        if (saved.find(path) == nullptr) {
            changes[path] = std::nullopt;
        }
    }
    for (const auto& [path, asset] : saved.assets) {
        // What is typed during play comes back this way.
        const Asset* script = copy_.project().find(path, TypeId::script);
        if (asset.revision > saved_revision_ && (script == nullptr || script->source != asset.source)) {
            changes[path] = asset;
        }
    }
    saved_revision_ = saved.revision;
    Transaction transaction(copy_.history(), std::string(label));
    apply_changes(transaction, changes);
    transaction.commit();
}

void PlayRun::pass_over_changes_of(const Project& saved) {
    saved_paths_ = paths_of(saved);
    saved_revision_ = saved.revision;
}

AssetChanges PlayRun::changes_to(const Project& saved) const {
    AssetChanges changes;
    for (const std::string& path : saved_paths_) {
        if (copy_.project().find(path) == nullptr) {
            changes[path] = std::nullopt;
        }
    }
    for (const auto& [path, asset] : copy_.project().assets) {
        const Asset* original = saved.find(path);
        if (asset.revision > forked_at_ && (original == nullptr || original->media != asset.media ||
                                            write_document(*original) != write_document(asset))) {
            changes[path] = asset;
        }
    }
    return changes;
}

} // namespace pinwheel
