#include "render/font_library.h"

#include "media/image_file.h"
#include "model/font_pages.h"
#include "model/schema/compounds.h"

namespace pinwheel {

const LoadedFont& FontLibrary::built_in(FontWeight weight) {
    LoadedFont& font = built_in_[static_cast<std::size_t>(weight)];
    if (!font.outlines) {
        font = {++last_id_, Font::built_in(weight)};
    }
    return font;
}

const LoadedFont& FontLibrary::find(const Project& project, PictureLibrary& pictures, std::string_view path,
                                    FontWeight weight) {
    const Asset* asset = project.find(path.empty() ? whole_font_path(weight) : path);
    const LoadedFont* font =
        asset != nullptr && is_wanted(*asset->type, any_font) ? load(project, pictures, *asset) : nullptr;
    return font != nullptr ? *font : built_in(weight);
}

const LoadedFont* FontLibrary::load(const Project& project, PictureLibrary& pictures, const Asset& asset) {
    const Asset* source =
        asset.is(TypeId::font) ? &asset : project.find(asset.value("texture").text(), TypeId::texture);
    if (source == nullptr || !source->media) {
        return nullptr;
    }
    const std::string& file = *source->media;
    Entry& entry = loaded_[asset.path];
    LoadedFont& font = entry.font;
    if (entry.media != source->media || entry.fields != asset.fields) {
        entry = {source->media, asset.fields};
        font.id = ++last_id_;
        if (asset.is(TypeId::gridfont)) {
            const Result<PixelSize> size = read_image_size(file);
            const auto whole = [&](std::string_view key) { return static_cast<int>(asset.value(key).number()); };
            font.bitmaps =
                BitmapFont::from_grid(size ? *size : PixelSize(), {whole("cell_width"), whole("cell_height")},
                                      asset.value("characters").text());
            entry.page_paths = {source->path};
        } else if (Result<BitmapFont> bitmaps = BitmapFont::from_bmfont(file)) {
            font.bitmaps = std::move(*bitmaps);
            for (const Json pages = font_pages(asset); const Json& page : pages.items()) {
                entry.page_paths.emplace_back(untagged(page).text());
            }
        } else if (Result<Font> outlines = Font::from_file(file)) {
            font.outlines = std::move(*outlines);
        }
    }
    font.pages.clear();
    for (const std::string& page : entry.page_paths) {
        font.pages.push_back(pictures.find(project, page).texture);
    }
    return font.outlines || font.bitmaps ? &font : nullptr;
}

} // namespace pinwheel
