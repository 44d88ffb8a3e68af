#pragma once

#include "importer/read_parcel.h"
#include "importer/take_in.h"
#include "media/image_file.h"
#include "model/check.h"
#include "model/files/document.h"
#include "model/tiles/tile_grid.h"
#include "support/scratch_folder.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace pinwheel {

/// A project, and beside it a folder of other tools' files. `tiles.png` there is four tiles of 8 x 8 in a row.
class Importing : public testing::Test {
protected:
    Importing() {
        project.put(make_asset(std::string(project_file)));
        sources.write("tiles.png", png_of({32, 8}));
    }

    static std::string png_of(PixelSize size, Color color = {255, 0, 0}) {
        return encode_png(Image::filled(size, color));
    }

    /// A map of 3 x 2 cells. `tiles` goes into its tile set, which lies on line 2.
    static std::string map_with(std::string_view layers, std::string_view tiles = "",
                                std::string_view attributes = R"(orientation="orthogonal")") {
        return fmt::format(R"(<map {} width="3" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="ground" tilewidth="8" tileheight="8"><image source="tiles.png"/>{}</tileset>
{}</map>)",
                           attributes, tiles, layers);
    }

    static std::string layer_of(std::string_view csv, std::string_view attributes = R"(id="1" name="Floor")") {
        return fmt::format(R"(<layer {} width="3" height="2"><data encoding="csv">{}</data></layer>)", attributes, csv);
    }

    static std::string objects_of(std::string_view objects) {
        return fmt::format(R"(<objectgroup id="2" name="Things">{}</objectgroup>)", objects);
    }

    /// Returns the error or else the warnings, a line each and with no folders.
    std::string import(const std::string& name, std::string_view content) {
        const Result<Parcel> parcel = read_parcel(sources.write(name, content));
        Transaction transaction(history, "Import");
        const Result<Imported> imported =
            parcel ? take_in(transaction, *parcel, sources.path("game")) : parcel.problem();
        last.reset();
        if (imported) {
            transaction.commit();
            last = *imported;
            for (const auto& [path, asset] : project.assets) {
                const Problems problems = path == project_file ? Problems() : check_asset(project, asset);
                EXPECT_FALSE(has_errors(problems)) << describe(problems.front());
            }
        }
        std::string said;
        for (Problem problem : imported ? imported->warnings : Problems{imported.problem()}) {
            problem.file = problem.file.substr(problem.file.rfind('/') + 1);
            said += describe(problem) + '\n';
        }
        return said;
    }

    template <typename Edit>
    void edit(Edit change) {
        Transaction transaction(history, "Edit");
        change(transaction);
        transaction.commit();
    }

    /// As its file would have it.
    Json document(std::string_view path) const {
        const Asset* asset = project.find(path);
        return asset != nullptr ? *parse_json(write_document(*asset), path) : Json();
    }

    /// The record that has this id or name, as its file would have it; null if there is none.
    Json record(std::string_view path, std::string_view section, std::string_view wanted) const {
        const Json whole = document(path);
        for (const Json& one : whole[section].items()) {
            if (id_of(one) == wanted || one["name"].text() == wanted) {
                return one;
            }
        }
        return {};
    }

    Json object(std::string_view wanted) const { return record("level.scene.json", "objects", wanted); }

    /// A tile map's rows, with ` / ` between them.
    std::string rows(std::string_view path = "level/Floor.tilemap.json") const {
        const Json whole = document(path);
        std::string text;
        for (const Json& row : whole["rows"].items()) {
            text += fmt::format("{}{},{}: {}", text.empty() ? "" : " / ", row["x"].number(), id_of(row),
                                row["cells"].text());
        }
        return text;
    }

    ScratchFolder sources;
    Project project;
    History history{project};
    /// Nothing if the last import failed.
    std::optional<Imported> last;
};

MATCHER_P(IsJson, text, "") { // NOLINT(readability-identifier-naming): as GoogleTest names its matchers
    *result_listener << json_line(arg);
    return arg == *parse_json(text, "");
}

} // namespace pinwheel
