#include "base/files.h"
#include "fuzz/targets.h"
#include "importer/read_parcel.h"
#include "importer/showcase.h"
#include "importer/take_in.h"
#include "pack/game_pack.h"
#include "pack/project_pack.h"
#include "support/scratch_folder.h"

#include <tuple>

namespace pinwheel::fuzz {
namespace {

std::string try_zip(std::string_view bytes) {
    std::ignore = read_project_zip(bytes);
    const Result<Archive> archive = read_zip(bytes);
    if (!archive) {
        return {};
    }
    std::ignore = unpack_game(*archive);
    const Result<std::string> packed = write_zip(*archive);
    const Result<Archive> again = packed ? read_zip(*packed) : packed.problem();
    return again && *again == *archive ? "" : "an archive that was read cannot be written and read again";
}

bool is_bare_name(std::string_view name) {
    constexpr std::size_t longest = 200;
    return is_inner_path(name) && name.size() < longest && file_name(name) == name;
}

} // namespace

std::string try_import(const Bundle& files) {
    if (files.empty() || !is_bare_name(files.front().name)) {
        return {};
    }
    if (is_zip_path(files.front().name)) {
        return try_zip(files.front().bytes);
    }
    const ScratchFolder folder;
    for (const auto& [name, bytes] : files) {
        if (is_bare_name(name)) {
            folder.write(name, bytes);
        }
    }
    const std::string file = folder.path(files.front().name);
    needs_import(file);
    const Result<Parcel> parcel = read_parcel(file);
    if (!parcel) {
        return parcel.problem().message.empty() ? "a refusal gives no reason" : "";
    }

    Project project;
    project.put(make_asset(std::string(project_file)));
    History history(project);
    for (const bool is_repeated : {false, true}) {
        Transaction transaction(history, "Import");
        const Result<Imported> imported = take_in(transaction, *parcel, folder.path("game"));
        if (is_repeated && imported && !imported->changed_nothing()) {
            return "importing the same file again changes the project";
        }
        if (!imported || transaction.commit()) {
            break;
        }
    }
    return try_playing(needs_import(file) ? showcase_of(*parcel) : project, {});
}

} // namespace pinwheel::fuzz
