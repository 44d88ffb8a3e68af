#include "player/reload/reloader.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// Takes the objects out, and puts back those that stay: each after the one that it goes in front of.
void add_objects(Amendment& amendment, const Asset& running, const Asset& wanted, std::set<std::string> ids) {
    const Records& records = wanted.records(Section::objects);
    for (const std::string& id : ids) {
        if (running.records(Section::objects).find(id) != nullptr) {
            amendment.emplace_back(PutRecord{{wanted.path, Section::objects, id}, std::nullopt});
        }
    }
    std::erase_if(ids, [&](const std::string& id) { return records.find(id) == nullptr; });
    while (!ids.empty()) {
        std::vector<std::string> run;
        for (std::string id = *ids.begin(); ids.erase(id) > 0; id = records.after(id)) {
            run.push_back(id);
        }
        for (; !run.empty(); run.pop_back()) {
            const std::string& id = run.back();
            amendment.emplace_back(
                PutRecord{{wanted.path, Section::objects, id}, *records.find(id), std::string(records.after(id))});
        }
    }
}

} // namespace

void Reloader::note(std::span<const Change> changes) {
    for (const Change& change : changes) {
        const bool is_layout = change.at.section == Section::nodes && change.keys == KeyPath{"pos"};
        if (!change.note.is_null()) {
            notes_.emplace_back(Note{{}, change.note, Json::object()});
        } else if (change.at.section == Section::objects && !held_.contains(change.at.asset)) {
            objects_[change.at.asset].insert(change.at.id);
        } else if (!is_layout) {
            files_.insert(change.at.asset);
        }
    }
}

bool Reloader::has_scripts() const {
    return std::ranges::count(files_, &type_info(TypeId::script), type_of_path) > 0;
}

Problems Reloader::send(const Project& wanted, Recording& recording) {
    if (files_.empty() && objects_.empty() && notes_.empty()) {
        return {};
    }
    Amendment parts;
    for (auto& [path, ids] : std::exchange(objects_, {})) {
        if (!files_.contains(path)) {
            add_objects(parts, *recording.latest_project().find(path), *wanted.find(path), std::move(ids));
        }
    }
    std::ranges::move(std::exchange(notes_, {}), std::back_inserter(parts));
    if (files_.empty()) {
        recording.amend(std::move(parts));
        return {};
    }

    const std::set<std::string> changed = std::exchange(files_, {});
    held_.insert(changed.begin(), changed.end());
    Amendment files;
    for (const std::string& path : held_) {
        files.emplace_back(put_whole(wanted, path));
    }
    Amendment all = files;
    all.insert(all.end(), parts.begin(), parts.end());
    const Problems before = std::exchange(objections_, recording.offer(all));
    if (objections_.empty()) {
        held_.clear();
        return {};
    }
    // The others need not wait for a broken one.
    if (files.size() > 1) {
        objections_.clear();
        for (const Operation& file : files) {
            const Problems errors = recording.offer({file});
            append(objections_, errors);
            if (errors.empty()) {
                held_.erase(address_of(file).asset);
            }
        }
    }
    if (!parts.empty()) {
        recording.amend(std::move(parts));
    }
    Problems news = objections_;
    std::erase_if(news, [&](const Problem& error) {
        return std::ranges::count(before, error) > 0 && !changed.contains(error.file);
    });
    return news;
}

} // namespace pinwheel
