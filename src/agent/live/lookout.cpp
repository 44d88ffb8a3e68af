#include "agent/live/lookout.h"

#include "agent/rpc.h"
#include "base/base64.h"
#include "player/report.h"
#include "player/screen/pictures.h"

#include <fmt/core.h>

namespace pinwheel::agent {
namespace {

constexpr int pictures_in_a_peek = 8;
constexpr std::size_t most_probed = 50;
constexpr std::size_t most_visits = 4;
constexpr double longest_visit = 30;
/// A game that has not come to the next picture by then stands still.
constexpr double longest_gap = 2;

} // namespace

Result<Lookout> Lookout::open(const std::string& folder, std::string_view kind) {
    Result<std::unique_ptr<LocalListener>> listener = LocalListener::open(channel_name(folder, kind));
    if (!listener) {
        return Problem{.message = "`peek` and `errors` cannot reach this window: " + describe(listener.problem()),
                       .severity = Severity::warning};
    }
    return Lookout(std::move(*listener), kind);
}

void Lookout::advance(double now, const Outlook& outlook) {
    if (std::optional<Duplex> caller = visits_.size() < most_visits ? listener_->take_caller() : std::nullopt) {
        visits_.push_back({std::move(*caller), now + longest_visit});
    }
    for (Visit& visit : visits_) {
        serve(visit, now, outlook);
    }
    visits_.remove_if([&](const Visit& visit) {
        return visit.caller.has_ended() || now > visit.ends_at || (visit.is_answered && !visit.caller.has_unsent());
    });
}

void Lookout::serve(Visit& visit, double now, const Outlook& outlook) const {
    visit.caller.pump();
    if (const std::optional<std::string> line = visit.question.is_null() ? visit.caller.take_line() : std::nullopt) {
        const Result<Json> question = parse_json(*line, {});
        visit.question = question && question->is_object() ? *question : Json::object();
        visit.report = Json::object({{"from", kind_}, {"activity", outlook.activity}});
    }
    if (visit.question.is_null() || visit.is_answered) {
        return;
    }
    if (visit.question["ask"].text() != "peek") {
        add_problems(visit.report, outlook.problems());
    } else if (watch(visit, now, outlook)) {
        visit.report.set("probes", std::move(visit.probes));
    } else {
        return;
    }
    visit.caller.send(rpc::line_of(Json::object({{"report", std::move(visit.report)}})));
    visit.is_answered = true;
}

bool Lookout::watch(Visit& visit, double now, const Outlook& outlook) {
    const World& world = outlook.world();
    const bool is_first = visit.pictures == 0;
    if (is_first) {
        visit.first_tick = world.tick;
        visit.cell = sheet_cell_size(world);
    } else if (outlook.activity == "editing" || now > visit.last_picture_at + longest_gap) {
        return true;
    }
    const auto last_tick = static_cast<std::int64_t>(visit.report["frames"].number());
    const std::int64_t due = visit.first_tick + ticks_per_second * visit.pictures / (pictures_in_a_peek - 1);
    const bool goes_on = outlook.activity == "playing";
    if (is_first || (world.tick > last_tick && (world.tick >= due || !goes_on))) {
        take_picture(visit, world, outlook.draw);
        visit.last_picture_at = now;
    }
    return !goes_on || visit.pictures == pictures_in_a_peek || world.tick >= visit.first_tick + ticks_per_second;
}

void Lookout::take_picture(Visit& visit, const World& world, const DrawPicture& draw) {
    ++visit.pictures;
    visit.report.set("scene", world.symbols.text(world.scene));
    visit.report.set("frames", world.tick);
    visit.report.set("state", state_name(world.state));
    visit.report.set("score", world.score);
    std::vector<Entity> objects;
    for (const Json& name : visit.question["probes"].items()) {
        std::ranges::copy(objects_called(world, name.text()), std::back_inserter(objects));
    }
    if (objects.size() > most_probed) {
        visit.report.set("left_out", objects.size() - most_probed);
        objects.resize(most_probed);
    }
    for (const Entity object : objects) {
        visit.probes.push_back(probe_of(world, object));
    }
    if (const Result<Image> image = draw(world, visit.cell)) {
        // To pack them would hold the game up for longer than to send them.
        const std::string_view bytes(reinterpret_cast<const char*>(image->pixels.data()),
                                     image->pixels.size() * sizeof(Color));
        visit.caller.send(fmt::format(R"({{"frame": {{"tick": {}, "width": {}, "height": {}, "pixels": "{}"}}}})"
                                      "\n",
                                      world.tick, image->width, image->height, to_base64(bytes)));
    }
}

} // namespace pinwheel::agent
