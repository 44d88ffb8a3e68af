#include "editor/pictures/import.h"

#include "editor/actions/asset_actions.h"
#include "editor/actions/typed_paths.h"
#include "media/image_file.h"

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

} // namespace

Status import_picture_bytes(Session& session, const std::string& name, std::string bytes) {
    if (const Result<Image> image = decode_image(bytes); !image) {
        return image.problem();
    }
    const auto media = std::make_shared<const std::string>(std::move(bytes));
    session.edit("Import picture", [&session, name, media](Transaction& transaction) {
        for (const auto& [path, asset] : transaction.project().assets) {
            if (asset.media && *asset.media == *media) {
                session.select({Selection::Of::asset, path});
                session.console().notify(fmt::format("The project already has this picture, as {}.", path));
                return Status();
            }
        }
        Asset picture =
            make_asset(unused_path_for(transaction.project(), name, TypeId::texture, image_file_ending(*media)));
        picture.media = media;
        transaction.put_asset(picture);
        session.select({Selection::Of::asset, picture.path});
        session.console().notify(fmt::format("Imported {}. Drag it from Assets into the scene.", picture.path));
        return Status();
    });
    return {};
}

Status import_picture(Session& session, const std::string& file) {
    Result<std::string> bytes = read_file(file);
    if (!bytes) {
        return bytes.problem();
    }
    const std::string name(file_name(file).substr(0, file_name(file).rfind('.')));
    const Status imported = import_picture_bytes(session, name, std::move(*bytes));
    return imported ? Status() : Problem{imported.problem().message, file};
}

void import_pictures(Session& session, std::span<const std::string> files) {
    for (const std::string& file : files) {
        if (const Status imported = import_picture(session, file); !imported) {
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
    import_pictures(bench.session, files);
    return !files.empty();
}

} // namespace pinwheel
