#include "sim/input/tape.h"

#include "model/check.h"
#include "model/files/document.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

std::vector<std::string_view> tape_keys() {
    return {"$schema", "format", "seed", "frames", "scene", "saved", "files", "events", "expect"};
}

class TapeReader {
public:
    TapeReader(const std::string& file, std::span<const Action> actions, Problems& problems)
        : tape_{.file = file}, actions_(actions), problems_(problems) {}

    Tape read(const Json& document) && {
        if (!document.is_array() && !document.is_object()) {
            complain(document, fmt::format("the file holds {}; expected a tape", describe(document)));
        }
        warn_of_unknown_keys(document, tape_keys(), "key", tape_.file, problems_);
        if (document.find("seed") != nullptr) {
            tape_.seed = static_cast<std::uint64_t>(whole_number(document, "seed", 0, max_seed));
        }
        if (const Json* scene = document.find("scene"); scene != nullptr && !scene->is_text()) {
            complain(*scene, fmt::format("\"scene\" is {}; expected a scene's path", describe(*scene)));
        }
        tape_.scene = document["scene"].text();
        if (const Json* saved = document.find("saved")) {
            Result<ValueStore> values = ValueStore::read(*saved);
            values ? void(tape_.saved = std::move(*values))
                   : complain(*saved, "in \"saved\", " + values.problem().message);
        }
        tape_.files = amendment_in(document, "files");
        for (const Json& event : document.is_array() ? document.items() : list(document, "events")) {
            read_event(event);
        }
        for (const Json& expectation : list(document, "expect")) {
            read_expectation(expectation);
        }
        std::ranges::stable_sort(tape_.events, {}, &Tape::Event::frame);
        std::ranges::stable_sort(tape_.edits, {}, &Tape::Edit::frame);
        std::ranges::stable_sort(tape_.expectations, {}, &Tape::Expectation::frame);

        if (document.find("frames") != nullptr) {
            tape_.frames = static_cast<int>(whole_number(document, "frames", 0, max_frames));
        }
        for (const Tape::Expectation& expectation : tape_.expectations) {
            if (expectation.frame > tape_.frames) {
                complain(expectation.claims,
                         fmt::format("tick {} never comes: the tape has {} frames", expectation.frame, tape_.frames));
            }
        }
        return std::move(tape_);
    }

private:
    void complain(const Json& where, std::string message) {
        problems_.push_back({std::move(message), tape_.file, where.line()});
    }

    std::span<const Json> list(const Json& owner, std::string_view key) {
        if (const Json* value = owner.find(key); value != nullptr && !value->is_array()) {
            complain(*value, fmt::format("\"{}\" is {}; expected a list", key, describe(*value)));
        }
        return owner[key].items();
    }

    double whole_number(const Json& owner, const char* key, double least, std::uint64_t most) {
        const Property rule =
            Property{key, Kind::number, least}.within(least, static_cast<double>(most)).whole_number();
        if (const Json* value = owner.find(key); value == nullptr) {
            complain(owner, fmt::format("expected an object with \"{}\", the number of a tick", key));
        } else if (!rule.accepts(*value)) {
            complain(*value, rule.objection(*value));
        }
        return rule.or_default(owner[key]).number();
    }

    int frame_of(const Json& entry, int least) {
        const auto frame = static_cast<int>(whole_number(entry, "f", least, max_frames));
        tape_.frames = std::max(tape_.frames, frame);
        return frame;
    }

    Amendment amendment_in(const Json& owner, std::string_view key) {
        Amendment amendment;
        for (const Json& entry : list(owner, key)) {
            if (Result<Operation> operation = read_operation(entry)) {
                amendment.push_back(std::move(*operation));
            } else {
                complain(entry, operation.problem().message);
            }
        }
        return amendment;
    }

    void read_event(const Json& entry) {
        const int frame = frame_of(entry, 1);
        if (entry.members().size() == 1 && entry.find("f") != nullptr) {
            complain(entry, "the event does nothing; expected " + listed(names_of(input_event_names())));
        }
        for (const Json::Member& member : entry.members()) {
            const auto& [key, value] = member;
            if (key == "f") {
                continue;
            }
            if (key == "edit") {
                tape_.edits.push_back({frame, amendment_in(entry, key), value.line()});
            } else if (const Result<InputEvent> input = read_input_event(member, actions_)) {
                tape_.events.push_back({frame, *input});
            } else {
                complain(value, input.problem().message);
            }
        }
    }

    void read_expectation(const Json& entry) {
        tape_.expectations.push_back({frame_of(entry, 0), entry});
        const bool names_object = entry.find("object") != nullptr;
        if (entry.members().size() == 1 && entry.find("f") != nullptr) {
            complain(entry, "the expectation claims nothing");
        }
        for (const auto& [key, value] : entry.members()) {
            const std::vector<std::string_view> of_game = {"f", "state", "score", "hash", "object"};
            if (!names_object && std::ranges::find(of_game, key) == of_game.end()) {
                complain(value, fmt::format("{} needs an \"object\" to be about", in_quotes(key)));
            } else if (key == "object" && !value.is_text()) {
                complain(value, fmt::format("\"object\" is {}; expected a name or a tag", describe(value)));
            } else if (value.is_object() && !is_range(value)) {
                complain(value, fmt::format(R"(a range for {} has numbers for "min", "max" or both)", in_quotes(key)));
            }
        }
    }

    static bool is_range(const Json& value) {
        return !value.members().empty() && std::ranges::all_of(value.members(), [](const Json::Member& bound) {
            return (bound.key == "min" || bound.key == "max") && bound.value.is_number();
        });
    }

    Tape tape_;
    std::span<const Action> actions_;
    Problems& problems_;
};

Json json_of(const Amendment& amendment) {
    Json list = Json::array();
    for (const Operation& operation : amendment) {
        list.push(to_json(operation));
    }
    return list;
}

void sort_entries(Json* list) {
    for (Json& entry : list != nullptr ? list->items() : std::span<Json>()) {
        // The order of an event's keys is the order in which they happen, so only these two are moved.
        std::ranges::stable_sort(entry.members(), {}, [](const Json::Member& member) {
            return member.key == "f" ? 0 : member.key == "object" ? 1 : 2;
        });
    }
}

} // namespace

Tape read_tape(std::string_view text, const std::string& file, std::span<const Action> actions, Problems& problems) {
    const Result<Json> document = parse_json(text, file);
    if (const Status known = document ? check_format(*document, file) : document.problem(); !known) {
        problems.push_back(known.problem());
        return {.file = file};
    }
    return TapeReader(file, actions, problems).read(*document);
}

std::string write_tape(const Tape& tape, std::span<const Action> actions) {
    Json::Array events;
    for (const Tape::Edit& edit : tape.edits) {
        events.push_back(Json::object({{"f", edit.frame}, {"edit", json_of(edit.amendment)}}));
    }
    for (const auto& [frame, input] : tape.events) {
        events.push_back(Json::object({{"f", frame}, to_json(input, actions)}));
    }
    std::ranges::stable_sort(events, {}, [](const Json& event) { return event["f"].number(); });
    Json document = Json::object({{"seed", tape.seed}, {"frames", tape.frames}});
    document.set("events", std::move(events));
    if (!tape.scene.empty()) {
        document.set("scene", tape.scene);
    }
    if (!tape.saved.values().empty()) {
        document.set("saved", tape.saved.json());
    }
    if (!tape.files.empty()) {
        document.set("files", json_of(tape.files));
    }
    Json claims;
    for (const Tape::Expectation& expectation : tape.expectations) {
        claims.push(expectation.claims);
    }
    if (!claims.is_null()) {
        document.set("expect", std::move(claims));
    }
    return write_tape_document(std::move(document));
}

std::string write_tape_document(Json document) {
    if (document.is_array()) {
        document = Json::object({{"events", std::move(document)}});
    }
    sort_members(document, tape_keys());
    sort_entries(document.find("events"));
    sort_entries(document.find("expect"));
    return json_document(document);
}

} // namespace pinwheel
