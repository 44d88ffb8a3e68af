#include "platform/window_icon.h"

#include <SDL3/SDL_surface.h>
#include <SDL3/SDL_video.h>

#include <utility>

namespace pinwheel {
namespace {

/// At a point of the square from -1 to 1.
double icon_opacity(double x, double y) {
    for (const double opacity : {1.0, 0.55, 0.85, 0.4}) {
        // The blade that points up has the corners (0, 0), (0, -1) and (0.55, -0.55).
        if (x >= 0 && x < -y && x * 0.45 <= (y + 1) * 0.55) {
            return opacity;
        }
        y = -std::exchange(x, y);
    }
    return 0;
}

} // namespace

void set_window_icon(SDL_Window* window) {
    constexpr int side = 64;
    constexpr int samples = 4;
    SDL_Surface* icon = SDL_CreateSurface(side, side, SDL_PIXELFORMAT_RGBA32);
    if (icon == nullptr) {
        return;
    }
    const auto place = [](int pixel, int sample) { return (pixel + (sample + 0.5) / samples) * 2 / side - 1; };
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const int x = pixel % side;
        const int y = pixel / side;
        double sum = 0;
        for (int sample = 0; sample < samples * samples; ++sample) {
            sum += icon_opacity(place(x, sample % samples), place(y, sample / samples));
        }
        SDL_WriteSurfacePixel(icon, x, y, 0x6e, 0xa8, 0xff, static_cast<Uint8>(sum * 255 / (samples * samples)));
    }
    SDL_SetWindowIcon(window, icon);
    SDL_DestroySurface(icon);
}

} // namespace pinwheel
