#include "export/shipment.h"

#include "export/web_players.h"
#include "media/font.h"
#include "pack/game_pack.h"
#include "pack/project_pack.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr const char* notices_file = "NOTICES.txt";

std::string title_of(const Project& project) {
    const std::string_view name = project.settings().value("name").text();
    return std::string(name.empty() ? "Game" : name);
}

/// Needs no quotes in a shell, and has no dot, so it is never the name of another file of the export.
std::string file_stem_of(std::string_view title) {
    constexpr std::size_t longest = 60;
    std::string stem;
    for (std::string_view rest = title; !rest.empty() && stem.size() < longest;) {
        const std::size_t size = std::max<std::size_t>(utf8_character_size(rest), 1);
        stem += is_identifier_character(rest[0])      ? rest.substr(0, size)
                : stem.empty() || stem.ends_with('-') ? ""
                                                      : "-";
        rest.remove_prefix(size);
    }
    stem.resize(stem.size() - (stem.ends_with('-') ? 1 : 0));
    return stem.empty() ? "game" : lower_case(stem);
}

std::string as_html(std::string_view text) {
    std::string html;
    for (const char byte : text) {
        html += std::string_view("&<>\"'").find(byte) != std::string_view::npos ? fmt::format("&#{};", int{byte})
                                                                                : std::string(1, byte);
    }
    return html;
}

/// In one pass, so that a value is never taken for a blank.
std::string filled(std::string_view page, const std::map<std::string_view, std::string>& values) {
    std::string text;
    for (std::size_t open = page.find("{{"); open != std::string_view::npos; open = page.find("{{")) {
        const std::size_t close = page.find("}}", open);
        text.append(page.substr(0, open)).append(as_html(values.at(page.substr(open + 2, close - open - 2))));
        page.remove_prefix(close + 2);
    }
    return text.append(page);
}

/// Whether a file holds a character that the web player's own font lacks, or could come by one.
bool needs_whole_fonts(const Archive& files) {
    return std::ranges::any_of(files, [](const auto& file) {
        const Type* type = type_of_path(file.first);
        std::string_view text = type != nullptr && !type->is_media() ? std::string_view(file.second) : "";
        for (const std::string_view way : {"text_entry", "utf8.char", "\\u{"}) {
            if (text.find(way) != std::string_view::npos) {
                return true;
            }
        }
        while (!text.empty()) {
            if (!is_in_latin_part(take_character(text))) {
                return true;
            }
        }
        return false;
    });
}

Result<Delivery> for_web(Shipment shipment, Archive players) {
    Archive files = with_one_player(std::move(players), web_player_for(shipment.files));
    if (needs_whole_fonts(shipment.files)) {
        for (const FontWeight weight : {FontWeight::regular, FontWeight::bold}) {
            shipment.files.emplace(whole_font_path(weight), built_in_font_file(weight));
        }
    }
    Result<std::string> game = write_zip(shipment.files);
    if (!game) {
        return game.problem();
    }
    const std::size_t download = game->size() + files["player.wasm"].size();
    files["game.data"] = std::move(*game);
    files["index.html"] = filled(files["index.html"], {{"title", shipment.title}, {"bytes", std::to_string(download)}});
    Result<std::string> zip = write_zip(files);
    if (!zip) {
        return zip.problem();
    }
    const std::string name = file_stem_of(shipment.title) + "-web.zip";
    files[name] = std::move(*zip);
    return Delivery{std::move(files), name};
}

Result<Delivery> for_linux(Shipment shipment, Archive player) {
    shipment.files[notices_file] = player[notices_file];
    const Result<std::string> game = write_zip(shipment.files);
    if (!game) {
        return game.problem();
    }
    if (player["player"].size() + game->size() > max_file_bytes) {
        return Problem{fmt::format("a game for Linux may take {} MB at most", max_file_bytes >> 20)};
    }
    const std::string name = file_stem_of(shipment.title);
    return Delivery{{{name, player["player"] + *game}, {notices_file, player[notices_file]}}, name};
}

Result<Delivery> for_editors(Shipment shipment) {
    const std::string stem = file_stem_of(shipment.title);
    Archive in_folder;
    for (auto& [path, bytes] : shipment.files) {
        in_folder[join_path(stem, path)] = std::move(bytes);
    }
    Result<std::string> zip = write_zip(in_folder);
    if (!zip) {
        return zip.problem();
    }
    return Delivery{{{stem + ".zip", std::move(*zip)}}, stem + ".zip"};
}

} // namespace

Shipment game_shipment(const Project& project, std::string_view target) {
    const std::vector<const Asset*> spare = spare_assets(project);
    return {std::string(target), title_of(project), game_files(project),
            spare.empty() ? "" : "Left out, as nothing uses them: " + listed(names_of(spare, &Asset::path))};
}

Result<Shipment> project_shipment(const Project& project, const std::string& folder) {
    Result<Archive> files = project_files(ProjectFolder(folder));
    if (!files) {
        return files.problem();
    }
    return Shipment{std::string(project_target), title_of(project), std::move(*files)};
}

Result<Delivery> deliver(Shipment shipment, Archive player) {
    if (shipment.target == web_target) {
        return for_web(std::move(shipment), std::move(player));
    }
    return shipment.target == linux_target ? for_linux(std::move(shipment), std::move(player))
                                           : for_editors(std::move(shipment));
}

} // namespace pinwheel
