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

PlayRun::PlayRun(const Draft& saved, const std::string& scene)
    : copy_(saved.project(), saved.diagnosis()), forked_at_(saved.project().revision),
      saved_paths_(paths_of(saved.project())), saved_revision_(forked_at_) {
    {
        // The game begins in the scene that is open. This is rolled back, as it is no change that could be kept.
        Transaction beginning(copy_.history(), {});
        beginning.set({std::string(project_file)}, {"start"}, scene);
        play_.emplace(copy_.project(), fresh_seed());
    }
    static_cast<void>(copy_.history().take_changes());
    copy_.set_follower(&scene_.emplace(play_->game(), copy_.stage(scene)));
}

std::optional<std::string> PlayRun::follow_scene_change() {
    const World& world = play_->game().world();
    const std::string current(world.symbols.text(world.scene));
    std::string left = scene_->stage().path();
    if (current == left) {
        return std::nullopt;
    }
    copy_.set_follower(nullptr);
    copy_.set_follower(&scene_.emplace(play_->game(), copy_.stage(current)));
    return left;
}

void PlayRun::take_changes_of(const Project& saved) {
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
        if (asset.revision > saved_revision_) {
            changes[path] = asset;
        }
    }
    saved_revision_ = saved.revision;
    Transaction transaction(copy_.history(), "Reload changed files");
    apply_changes(transaction, changes);
    transaction.commit();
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
