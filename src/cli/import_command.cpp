// The command that imports, and how the others open a file that has to be imported first.
#include "cli/commands.h"
#include "cli/output.h"
#include "importer/read_parcel.h"
#include "importer/showcase.h"
#include "importer/take_in.h"
#include "model/files/store.h"
#include "player/templates.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

/// Returns what changed, a line for each asset.
Result<std::vector<std::string>> import_all(Project& project, std::span<const Parcel* const> parcels,
                                            const std::string& folder, bool is_new, Problems& warnings) {
    History history(project);
    Transaction transaction(history, "Import");
    std::vector<std::string> lines;
    for (const Parcel* parcel : parcels) {
        Result<Imported> imported = take_in(transaction, *parcel, folder);
        if (!imported) {
            return imported.problem();
        }
        for (const auto& [verb, paths] :
             {std::pair("added", &imported->added), std::pair("updated", &imported->updated),
              std::pair("removed", &imported->removed)}) {
            for (const std::string& path : *paths) {
                lines.push_back(fmt::format("{} {}", verb, path));
            }
        }
        if (imported->changed_nothing()) {
            lines.push_back("unchanged " + imported->main);
        }
        if (project.find(imported->main, TypeId::scene) != nullptr && std::exchange(is_new, false)) {
            transaction.set({std::string(project_file)}, {"start"}, imported->main);
        }
        append(warnings, std::move(imported->warnings));
    }
    if (const std::optional<Problem> refusal = transaction.commit()) {
        return *refusal;
    }
    return lines;
}

} // namespace

int import_command(const std::vector<std::string>& files, const std::string& folder) {
    const auto read = read_parcels(files);
    std::vector<const Parcel*> parcels;
    Problems problems;
    for (const auto& [file, parcel] : read) {
        if (parcel) {
            parcels.push_back(&*parcel);
        } else {
            problems.push_back(parcel.problem());
        }
    }
    if (!problems.empty()) {
        print_problems(problems);
        print_message("Nothing was imported.");
        return exit_failed;
    }
    const Result<std::vector<std::string>> present = list_folder(folder);
    const bool is_new = file_info(folder).kind == FileKind::missing || (present && present->empty());
    if (const Status made = is_new ? create_project(folder, *find_template(default_template)) : Status(); !made) {
        return print_problems({made.problem()});
    }
    ProjectStore store(folder);
    Problems passed_over;
    Result<Project> project = store.load(passed_over);
    const auto lines = project ? import_all(*project, parcels, folder, is_new, problems) : project.problem();
    if (const Status saved = lines ? store.save(*project) : lines.problem(); !saved) {
        return print_problems({saved.problem()});
    }
    for (const std::string& line : *lines) {
        print_line(line);
    }
    return print_problems(problems);
}

Result<Opened> open_or_import(const std::string& path) {
    if (!needs_import(path)) {
        return open_path(path);
    }
    const Result<Parcel> parcel = read_parcel(path, MapView::whole);
    if (!parcel) {
        return parcel.problem();
    }
    return Opened{.folder = ProjectFolder(folder_of(path)),
                  .project = showcase_of(*parcel),
                  .is_lone_file = true,
                  .warnings = parcel->warnings(),
                  .sources = {parcel->files_read().begin(), parcel->files_read().end()},
                  .import_again = open_or_import};
}

} // namespace pinwheel
