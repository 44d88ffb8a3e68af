#include "profiler/profile.h"

#include "player/private_files.h"

#include <fmt/core.h>

namespace pinwheel::profiler {
namespace {

constexpr std::string_view settings_file = "profiler.json";

using Limits = std::map<std::string, double, std::less<>>;

Json limits_json(const Limits& limits) {
    Json json = Json::object();
    for (const auto& [key, limit] : limits) {
        json.set(key, limit);
    }
    return json;
}

void read_limits(const Json& json, Limits& limits) {
    if (json.is_object()) {
        limits.clear();
    }
    for (const auto& [key, limit] : json.members()) {
        if (limit.is_number()) {
            limits[key] = limit.number();
        }
    }
}

} // namespace

std::span<const Settings::Count> Settings::counts() {
    const auto count = [](std::size_t Settings::* member, const char* name, double least, double most,
                          std::string_view help) {
        return Count{member, Property{name, Kind::number, Settings().*member, help}.within(least, most).whole_number()};
    };
    static const std::array all = {
        count(&Settings::history, "history", 60, longest_history,
              "The frames that are kept, and that the statistics are of."),
        count(&Settings::before, "before", 0, 600, "The frames that a capture keeps before its spike."),
        count(&Settings::after, "after", 0, 600, "The frames that it keeps after.")};
    return all;
}

Status save_settings(const std::string& project_folder, const Settings& settings) {
    Json json = Json::object();
    for (const auto& [member, property] : Settings::counts()) {
        json.set(property.name, settings.*member);
    }
    json.set("triggers", limits_json(settings.triggers));
    json.set("budgets", limits_json(settings.budgets));
    const Result<std::string> saved = save_private_file(project_folder, settings_file, json_document(json));
    return saved ? Status() : saved.problem();
}

Settings load_settings(const std::string& project_folder) {
    const Result<std::string> text = read_private_file(project_folder, settings_file);
    const Result<Json> read = text ? parse_json(*text, settings_file) : text.problem();
    const Json json = read ? *read : Json();
    Settings settings;
    for (const auto& [member, property] : Settings::counts()) {
        settings.*member = static_cast<std::size_t>(property.or_default(json[property.name]).number());
    }
    read_limits(json["triggers"], settings.triggers);
    read_limits(json["budgets"], settings.budgets);
    return settings;
}

void Profile::add(std::span<const Metric> metrics, Frame frame) {
    for (Metric metric : metrics.subspan(history_.metrics.size())) {
        if (const auto budget = settings.budgets.find(metric.key()); budget != settings.budgets.end()) {
            metric.budget = budget->second;
        }
        history_.metrics.push_back(std::move(metric));
    }
    history_.frames.push_back(std::move(frame));
    watch_triggers();
    while (history_.frames.size() > std::max(settings.history, settings.before + 1 + settings.after)) {
        history_.frames.pop_front();
    }
}

void Profile::watch_triggers() {
    const std::deque<Frame>& frames = history_.frames;
    if (spike_) {
        ++spike_->frames_since;
    }
    for (const auto& [key, limit] : settings.triggers) {
        const std::optional<std::size_t> metric = spike_ ? std::nullopt : history_.find(key);
        // What stays high is one spike.
        if (metric && frames.back().value(*metric) > limit &&
            (frames.size() == 1 || frames[frames.size() - 2].value(*metric) <= limit)) {
            const Metric& risen = history_.metrics[*metric];
            spike_ = Spike{fmt::format("Tick {}: {} came to {}", frames.back().tick, risen.name,
                                       amount_text(frames.back().value(*metric), risen.unit))};
        }
    }
    if (spike_ && spike_->frames_since >= settings.after) {
        capture(spike_->title, settings.before + 1 + spike_->frames_since);
        spike_.reset();
    }
}

void Profile::forget() {
    if (spike_) {
        capture(spike_->title, settings.before + 1 + spike_->frames_since);
    }
    history_ = {};
    spike_.reset();
}

void Profile::set_budget(const std::string& key, double budget) {
    settings.budgets[key] = budget;
    if (const std::optional<std::size_t> metric = history_.find(key)) {
        history_.metrics[*metric].budget = budget;
    }
}

void Profile::capture_now() {
    capture(fmt::format("Ticks {} to {}", history_.frames.front().tick, history_.frames.back().tick),
            history_.frames.size());
}

void Profile::capture(std::string title, std::size_t frames) {
    const auto first = history_.frames.end() - static_cast<std::ptrdiff_t>(std::min(frames, history_.frames.size()));
    captures_.push_back({std::move(title), {history_.metrics, {first, history_.frames.end()}}});
    if (captures_.size() > max_captures) {
        captures_.pop_front();
    }
}

} // namespace pinwheel::profiler
