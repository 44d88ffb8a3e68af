#include "editor/assets/import.h"

#include "editor/actions/asset_actions.h"
#include "editor/actions/typed_paths.h"
#include "importer/read_parcel.h"
#include "importer/take_in.h"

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

/// What the user would call the file that `main` stands for.
std::string_view noun_for(const Asset& main) {
    return main.is(TypeId::scene)     ? "map"
           : main.is(TypeId::tileset) ? "tile set"
           : main.is(TypeId::texture) ? "picture"
                                      : main.type->name;
}

/// Which layers are solid is a guess, so the user is told.
std::string solid_layers(const Imported& imported, const Project& project) {
    std::string names;
    for (const std::string& path : imported.added) {
        const Asset* map = project.find(path, TypeId::tilemap);
        if (map != nullptr && map->value("collides").boolean() && !map->value("trigger").boolean()) {
            names.append(names.empty() ? "Solid: " : ", ").append(map->name());
        }
    }
    return names.empty() ? names : names + ". ";
}

std::string notice_for(const Imported& imported, const Project& project) {
    const Asset& main = *project.find(imported.main);
    if (imported.changed_nothing()) {
        return fmt::format("The project already has this {}, as {}.", noun_for(main), main.path);
    }
    if (std::ranges::count(imported.added, main.path) == 0) {
        const std::size_t count = imported.added.size() + imported.updated.size() + imported.removed.size();
        return fmt::format("Imported {} again, which changed {}.", main.path, counted(count, "asset"));
    }
    return fmt::format("Imported {}. {}{}", main.path, solid_layers(imported, project),
                       main.is(TypeId::scene)     ? "Add a sprite, and press Play."
                       : main.is(TypeId::tileset) ? "Paint a tile map with it."
                                                  : "Drag it from Assets into the scene.");
}

Status import_parcel(Session& session, Result<Parcel> read) {
    if (!read) {
        return read.problem();
    }
    const auto parcel = std::make_shared<const Parcel>(std::move(*read));
    const std::string label = fmt::format("Import {}", noun_for(make_asset(parcel->main)));
    session.edit(label, [&session, parcel](Transaction& transaction) -> Status {
        const Result<Imported> imported = take_in(transaction, *parcel, session.folder());
        if (!imported) {
            return imported.problem();
        }
        for (const Problem& warning : imported->warnings) {
            session.console().report(warning);
        }
        const Asset& main = *transaction.project().find(imported->main);
        session.select({Selection::Of::asset, main.path});
        if (main.is(TypeId::scene)) {
            open_asset(session, main);
        }
        session.console().notify(notice_for(*imported, transaction.project()));
        return {};
    });
    return {};
}

} // namespace

Status import_picture_bytes(Session& session, const std::string& name, std::string bytes) {
    return import_parcel(session, picture_parcel(name, std::move(bytes)));
}

Status import_file(Session& session, const std::string& file) {
    return import_parcel(session, read_parcel(file));
}

void import_files(Session& session, std::span<const std::string> files) {
    for (auto& [file, parcel] : read_parcels(files)) {
        if (const Status imported = import_parcel(session, std::move(parcel)); !imported) {
            Problem problem = imported.problem();
            problem.file = file_name(problem.file);
            const bool has_place = problem.line > 0 || problem.file != file_name(file);
            session.console().report({fmt::format("{} was not imported: {}", file_name(file),
                                                  has_place ? describe(problem) : problem.message)});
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
