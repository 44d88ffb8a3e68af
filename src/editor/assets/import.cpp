#include "editor/assets/import.h"

#include "editor/actions/asset_actions.h"
#include "editor/actions/typed_paths.h"
#include "media/bitmap_font.h"
#include "media/font.h"
#include "media/image_file.h"
#include "media/sound_file.h"
#include "model/font_pages.h"
#include "model/schema/compounds.h"

#include <fmt/core.h>

#include <charconv>

namespace pinwheel {
namespace {

/// The path in a `file:` URI of this machine; any other text as a path that was typed.
std::string path_in(std::string_view line) {
    for (const std::string_view scheme : {"file:///", "file://localhost/"}) {
        if (!line.starts_with(scheme)) {
            continue;
        }
        std::string path = "/";
        for (std::size_t i = scheme.size(); i < line.size(); ++i) {
            unsigned char byte = 0;
            const char* digits = line.data() + i + 1;
            const bool escaped = line[i] == '%' && i + 2 < line.size() &&
                                 std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2 && byte != 0;
            path += escaped ? static_cast<char>(byte) : line[i];
            i += escaped ? 2 : 0;
        }
        return path;
    }
    return typed_path(line);
}

/// The absolute paths in a list with one on each line.
std::vector<std::string> paths_in(std::string_view list) {
    std::vector<std::string> paths;
    while (!list.empty()) {
        const std::string_view line = list.substr(0, list.find_first_of("\r\n"));
        if (std::string path = path_in(line); path.starts_with('/')) {
            paths.push_back(std::move(path));
        }
        list.remove_prefix(std::min(line.size() + 1, list.size()));
    }
    return paths;
}

struct Arrival {
    std::string name;
    std::string ending;
    std::shared_ptr<const std::string> media;
};

Result<Arrival> picture_from(std::string name, std::string bytes) {
    if (const Result<Image> image = decode_image(bytes); !image) {
        return image.problem();
    }
    std::string ending(image_file_ending(bytes));
    return Arrival{std::move(name), std::move(ending), std::make_shared<const std::string>(std::move(bytes))};
}

Result<Arrival> arrival_from(const std::string& file) {
    Result<std::string> bytes = read_file(file);
    if (!bytes) {
        return bytes.problem();
    }
    const std::string_view whole = file_name(file);
    std::string name(whole.substr(0, whole.rfind('.')));
    const Type* type = type_of_path(whole);
    Status readable;
    if (type != nullptr && type->id == TypeId::sound) {
        readable = check_sound_file(*bytes);
    } else if (type == nullptr || type->id != TypeId::font) {
        return picture_from(std::move(name), std::move(*bytes));
    } else if (BitmapFont::is_bmfont(*bytes)) {
        const Result<BitmapFont> font = BitmapFont::from_bmfont(*bytes);
        readable = font ? Status() : font.problem();
    } else if (const Result<Font> font = Font::from_file(*bytes); !font) {
        readable = font.problem();
    }
    if (!readable) {
        return readable.problem();
    }
    return Arrival{name, lower_case(whole.substr(name.size() + 1)),
                   std::make_shared<const std::string>(std::move(*bytes))};
}

/// Returns its path, and whether it is new.
std::pair<std::string, bool> take_in(Transaction& transaction, const Arrival& arrival) {
    for (const auto& [path, asset] : transaction.project().assets) {
        if (asset.media && *asset.media == *arrival.media) {
            return {path, false};
        }
    }
    Asset asset = make_asset(
        unused_path_for(transaction.project(), arrival.name, type_of_path('.' + arrival.ending)->id, arrival.ending));
    asset.media = arrival.media;
    transaction.put_asset(asset);
    return {asset.path, true};
}

void import_arrival(Session& session, Arrival arrival, std::vector<Arrival> pages = {}) {
    const std::string noun(type_of_path('.' + arrival.ending)->id == TypeId::texture
                               ? "picture"
                               : type_of_path('.' + arrival.ending)->name);
    session.edit("Import " + noun, [&session, noun, arrival = std::move(arrival),
                                    pages = std::move(pages)](Transaction& transaction) {
        const auto [path, is_new] = take_in(transaction, arrival);
        Json paths = Json::array();
        for (const Arrival& page : pages) {
            paths.push(tagged(Kind::asset, take_in(transaction, page).first));
        }
        if (!pages.empty() && paths != font_pages(*transaction.project().find(path))) {
            transaction.set({path}, {"props", "pages"}, std::move(paths));
        }
        session.select({Selection::Of::asset, path});
        session.console().notify(is_new ? fmt::format("Imported {}. Drag it from Assets into the scene.", path)
                                        : fmt::format("The project already has this {}, as {}.", noun, path));
        return Status();
    });
}

} // namespace

Status import_picture_bytes(Session& session, const std::string& name, std::string bytes) {
    Result<Arrival> picture = picture_from(name, std::move(bytes));
    if (!picture) {
        return picture.problem();
    }
    import_arrival(session, std::move(*picture));
    return {};
}

Status import_file(Session& session, const std::string& file) {
    Result<Arrival> arrival = arrival_from(file);
    if (!arrival) {
        return Problem{arrival.problem().message, file};
    }
    std::vector<Arrival> pages;
    for (const std::string& name :
         arrival->ending == "fnt" ? page_names(*arrival->media) : std::vector<std::string>()) {
        Result<Arrival> page = is_inner_path(name) ? arrival_from(join_path(folder_of(file), name)) : Problem{};
        // The project's problems then say which picture is still to be imported.
        if (!page) {
            pages.clear();
            break;
        }
        pages.push_back(std::move(*page));
    }
    import_arrival(session, std::move(*arrival), std::move(pages));
    return {};
}

void import_files(Session& session, std::span<const std::string> files) {
    for (const std::string& file : files) {
        if (const Status imported = import_file(session, file); !imported) {
            session.console().report(
                {fmt::format("{} was not imported: {}", file_name(file), imported.problem().message)});
        }
    }
}

bool paste_picture(Workbench& bench) {
    // Files come first, because they have names, and keep their bytes.
    std::vector<std::string> files = paths_in(bench.desktop.clipboard("text/uri-list"));
    if (files.empty()) {
        for (const char* type : {"image/png", "image/webp", "image/gif", "image/jpeg"}) {
            if (std::string bytes = bench.desktop.clipboard(type); !bytes.empty()) {
                if (const Status imported = import_picture_bytes(bench.session, "pasted", std::move(bytes));
                    !imported) {
                    bench.session.console().report({"The picture was not pasted: " + imported.problem().message});
                }
                return true;
            }
        }
        // Any text may begin with a slash, so here the name has to be a picture's.
        files = paths_in(bench.desktop.clipboard("text/plain;charset=utf-8"));
        std::erase_if(files, [](const std::string& path) { return type_of_path(path) != &type_info(TypeId::texture); });
    }
    import_files(bench.session, files);
    return !files.empty();
}

} // namespace pinwheel
