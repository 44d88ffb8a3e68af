// A project's fonts, read when first drawn and again when they change.
#pragma once

#include "media/bitmap_font.h"
#include "media/font.h"
#include "render/picture_library.h"

namespace pinwheel {

/// An outline font, or a bitmap font with its pages.
struct LoadedFont {
    /// No other font has had it.
    std::uint32_t id = 0;
    std::optional<Font> outlines{};
    std::optional<BitmapFont> bitmaps{};
    std::vector<TextureId> pages{};

    const Typeface& typeface() const { return outlines ? static_cast<const Typeface&>(*outlines) : *bitmaps; }
};

class FontLibrary {
public:
    const LoadedFont& built_in(FontWeight weight);
    /// A path that leads to no font that can be read gives the built-in one.
    const LoadedFont& find(const Project& project, PictureLibrary& pictures, std::string_view path, FontWeight weight);

private:
    struct Entry {
        /// All that it was read from.
        std::shared_ptr<const std::string> media;
        Json fields;
        std::vector<std::string> page_paths{};
        LoadedFont font{};
    };

    /// Null if it cannot be read.
    const LoadedFont* load(const Project& project, PictureLibrary& pictures, const Asset& asset);

    std::array<LoadedFont, 2> built_in_;
    std::map<std::string, Entry, std::less<>> loaded_;
    std::uint32_t last_id_ = 0;
};

} // namespace pinwheel
