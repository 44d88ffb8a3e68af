#include "audio/mixer.h"
#include "base/files.h"
#include "fuzz/targets.h"
#include "model/files/document.h"
#include "model/files/load.h"
#include "model/files/unpack.h"
#include "pack/game_pack.h"
#include "player/diagnose.h"
#include "player/replay.h"
#include "player/report.h"
#include "render/world_painter.h"
#include "sim/hierarchy.h"
#include "sim/world_hash.h"

namespace pinwheel::fuzz {
namespace {

constexpr int ticks_played = 6;

void play_on(Replay& replay, int until) {
    for (int tick = replay.frame(); tick < until; ++tick) {
        replay.step();
    }
}

Project rewritten(const Project& project) {
    Project copy;
    for (const auto& [path, asset] : project.assets) {
        Asset& twin = copy.put(make_asset(path));
        twin.media = asset.media;
        if (const std::string text = write_document(asset); !text.empty() || !asset.media || asset.damaged_text) {
            read_document(twin, text);
        }
    }
    return copy;
}

} // namespace

std::string try_playing(const Project& project, const Tape& tape) {
    diagnose(project, PictureCheck::whole);
    const Project saved = rewritten(project);
    for (const auto& [path, asset] : project.assets) {
        if (write_document(asset) != write_document(*saved.find(path))) {
            return "saving what was saved changes " + path;
        }
    }

    Replay replay(project, tape);
    play_on(replay, ticks_played / 2);
    const Replay::Checkpoint halfway = replay.checkpoint();
    Mixer mixer;
    for (int tick = ticks_played / 2; tick < ticks_played; ++tick) {
        replay.step();
        replay.check_expectations();
        mixer.mix(replay.world());
    }
    const std::string hash = world_hash(replay.world());
    TextureStore textures;
    DrawList list;
    WorldPainter(textures).paint_game(replay.world(), list, {160, 90}, 0.5);
    each_object(replay.world(), {}, [&](Entity object) { probe_of(replay.world(), object); });

    replay.restore(halfway);
    play_on(replay, ticks_played);
    if (world_hash(replay.world()) != hash) {
        return "going back and playing on gives another world";
    }
    Replay other(saved, tape, VmMode::one_at_a_time);
    play_on(other, ticks_played);
    return world_hash(other.world()) == hash ? "" : "saved, and run one instance at a time, it gives another world";
}

std::string try_project(const Bundle& files) {
    std::map<std::string, std::string_view> by_path;
    for (const auto& [name, bytes] : files) {
        if (is_inner_path(name)) {
            by_path.emplace(name, bytes);
        }
    }
    by_path.emplace(project_file, R"({"format": 1})");
    const Project project = unpack_project(by_path);
    game_files(project);

    Tape tape;
    if (const auto text = by_path.find("a.tape.json"); text != by_path.end()) {
        const std::vector<Action> actions = actions_of(project);
        Problems problems;
        tape = read_tape(text->second, text->first, actions, problems);
        if (!has_errors(problems)) {
            const std::string written = write_tape(tape, actions);
            if (write_tape(read_tape(written, text->first, actions, problems), actions) != written) {
                return "a tape that was written reads as another";
            }
        }
    }
    return try_playing(project, tape);
}

std::string try_expression(const Bundle& files) {
    const std::string formula = json_line(files.empty() ? "" : files.front().bytes);
    return try_project({{"main.scene.json", R"({"objects": [{"id": "it", "asset": "a.behavior.json"}]})"},
                        {"a.behavior.json", R"({"variables": [
        {"id": "n", "kind": "number", "value": 2.5}, {"id": "on", "kind": "boolean"}, {"id": "t", "kind": "text"},
        {"id": "c", "kind": "color"}, {"id": "l", "kind": "list"}, {"id": "o", "kind": "object"}], "nodes": [
        {"id": "tick", "type": "on_update", "next": {"then": "keep"}},
        {"id": "keep", "type": "variables", "set": ["t"], "in": {"t": {"from": "f.result"}}},
        {"id": "f", "type": "expression", "formula": )" +
                                                formula + "}]}"}});
}

} // namespace pinwheel::fuzz
