#include "platform/user_folders.h"

#include "platform/sdl.h"

#include <SDL3/SDL_filesystem.h>

namespace pinwheel {
namespace {

std::string without_last_slash(std::string folder) {
    if (folder.size() > 1 && folder.ends_with('/')) {
        folder.pop_back();
    }
    return folder;
}

} // namespace

Result<std::string> settings_folder() {
    const SdlText folder(SDL_GetPrefPath("", "pinwheel"));
    if (!folder) {
        return sdl_problem("cannot make a folder for Pinwheel's settings");
    }
    return without_last_slash(folder.get());
}

Result<std::string> documents_folder() {
    for (const SDL_Folder kind : {SDL_FOLDER_DOCUMENTS, SDL_FOLDER_HOME}) {
        const char* folder = SDL_GetUserFolder(kind);
        if (folder && SDL_GetPathInfo(folder, nullptr)) {
            return without_last_slash(folder);
        }
    }
    return sdl_problem("cannot find your home folder");
}

} // namespace pinwheel
