#include "platform/local/sound_system.h"

#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>
#include <SDL3/SDL_loadso.h>

namespace pinwheel {
namespace {

void ignore(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/, const char* /*text*/, ...) {}

/// ALSA fills the terminal with complaints where there is no device, which is no fault here. It stays loaded.
void hush_alsa() {
    SDL_SharedObject* alsa = SDL_LoadObject("libasound.so.2");
    if (const SDL_FunctionPointer set =
            alsa != nullptr ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr) {
        reinterpret_cast<int (*)(decltype(&ignore))>(set)(ignore);
    }
}

} // namespace

bool start_audio() {
    hush_alsa();
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, "512");
    return SDL_InitSubSystem(SDL_INIT_AUDIO);
}

} // namespace pinwheel
