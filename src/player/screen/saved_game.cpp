#include "player/screen/saved_game.h"

#include "base/files.h"
#include "platform/keepsake.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

constexpr int saved_game_format = 1;

} // namespace

SavedGame::SavedGame(std::string path, Problems& warnings) : path_(std::move(path)) {
    const auto warn = [&](std::string message, int line = 0) {
        warnings.push_back({std::move(message), path_, line, {}, Severity::warning});
    };
    const auto give_up = [&](std::string_view reason) {
        may_write_ = false;
        warn(fmt::format("the saved game is left alone, and this play will not be saved: {}", reason));
    };
    const Result<std::optional<std::string>> text = read_keepsake(path_);
    if (!text) {
        give_up(text.problem().message);
    }
    if (!text || !*text) {
        return;
    }
    const Result<Json> document = parse_json(**text, path_);
    if (document && (*document)["format"].number() > saved_game_format) {
        give_up("it is from a newer Pinwheel");
        return;
    }
    Result<ValueStore> values = document ? ValueStore::read((*document)["values"]) : document.problem();
    std::string place;
    if (values) {
        values_ = std::move(*values);
    } else if (const Status moved = set_aside(**text, place)) {
        warn(fmt::format("the saved game is damaged ({}), so it was set aside as {}", values.problem().message,
                         file_name(place)),
             values.problem().line);
    } else {
        give_up("it is damaged, and cannot be set aside: " + moved.problem().message);
    }
}

Status SavedGame::set_aside(std::string_view text, std::string& place) const {
    for (int number = 1;; ++number) {
        place = fmt::format("{}.damaged-{}", path_, number);
        const Result<std::optional<std::string>> taken = read_keepsake(place);
        if (!taken) {
            return taken.problem();
        }
        if (!*taken) {
            const Status written = write_keepsake(place, text);
            return written ? remove_keepsake(path_) : written;
        }
    }
}

std::optional<Problem> SavedGame::keep(const ValueStore& values) {
    if (!may_write_ || values == values_) {
        return std::nullopt;
    }
    Json document = Json::object({{"format", saved_game_format}});
    document.set("values", values.json());
    const Status written = write_keepsake(path_, json_document(document));
    if (written) {
        values_ = values;
    }
    if (std::exchange(has_failed_, !written) || written) {
        return std::nullopt;
    }
    return Problem{"the game could not be saved: " + written.problem().message, path_, 0, {}, Severity::warning};
}

} // namespace pinwheel
