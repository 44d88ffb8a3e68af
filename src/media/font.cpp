#include "media/font.h"

#include "embedded/fonts.h"
#include "media/pair_kerning.h"

#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>
#include <freetype/ftglyph.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>
#include <freetype/tttables.h>
#include <freetype/tttags.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace pinwheel {
namespace {

/// FreeType counts in 64ths of a pixel.
FT_Pos to_fixed(double pixels) {
    return std::lround(pixels * 64);
}

/// Empty if the font has no such table.
std::string load_table(FT_Face face, FT_ULong tag) {
    FT_ULong size = 0;
    FT_Load_Sfnt_Table(face, tag, 0, nullptr, &size);
    std::string table(size, '\0');
    FT_Load_Sfnt_Table(face, tag, 0, reinterpret_cast<FT_Byte*>(table.data()), &size);
    return table;
}

} // namespace

struct Font::Face {
    /// FreeType reads the file for as long as the face lives. Empty when the file is part of the program.
    std::string owned_file;
    /// One for each font, so that fonts share no state. It owns `handle`.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, FT_Done_FreeType};
    FT_Face handle = nullptr;
    std::string gpos_table;
    /// Finding a pair in the font's own tables is slow enough to show in a frame.
    std::unordered_map<std::uint32_t, double> kerning;

    bool open(std::string_view file) {
        FT_Library made = nullptr;
        const FT_Error failed = FT_Init_FreeType(&made);
        library.reset(made);
        return !failed &&
               !FT_New_Memory_Face(made, reinterpret_cast<const FT_Byte*>(file.data()),
                                   static_cast<FT_Long>(file.size()), 0, &handle) &&
               FT_IS_SCALABLE(handle) && handle->units_per_EM > 0;
    }

    double to_ems(FT_Pos units) const { return static_cast<double>(units) / handle->units_per_EM; }
};

std::string_view built_in_font_file(FontWeight weight) {
    const std::string_view name = weight == FontWeight::bold ? "Inter-SemiBold.otf" : "Inter-Regular.otf";
    const auto file = std::ranges::find(embedded_fonts(), name, &EmbeddedFile::name);
    PINWHEEL_ASSERT(file != embedded_fonts().end());
    return file->content();
}

Font Font::built_in(FontWeight weight) {
    auto face = std::make_unique<Face>();
    const bool opened = face->open(built_in_font_file(weight));
    PINWHEEL_ASSERT(opened);
    return Font(std::move(face));
}

Result<Font> Font::from_file(std::string bytes) {
    auto face = std::make_unique<Face>();
    face->owned_file = std::move(bytes);
    if (!face->open(face->owned_file)) {
        return Problem{"this file is not a font that can be read; expected TrueType or OpenType"};
    }
    return Font(std::move(face));
}

Font::Font(std::unique_ptr<Face> face) : face_(std::move(face)) {
    face_->gpos_table = load_table(face_->handle, TTAG_GPOS);
}

Font::Font(Font&& other) noexcept = default;
Font& Font::operator=(Font&& other) noexcept = default;
Font::~Font() = default;

double Font::ascent() const {
    return face_->to_ems(face_->handle->ascender);
}

double Font::line_height() const {
    return face_->to_ems(face_->handle->height);
}

Glyph Font::glyph(char32_t character) const {
    return static_cast<Glyph>(FT_Get_Char_Index(face_->handle, character));
}

double Font::advance(Glyph glyph) const {
    FT_Fixed units = 0;
    FT_Get_Advance(face_->handle, static_cast<FT_UInt>(glyph), FT_LOAD_NO_SCALE, &units);
    return face_->to_ems(units);
}

double Font::kerning(Glyph left, Glyph right) const {
    const auto first = static_cast<FT_UInt>(left);
    const auto second = static_cast<FT_UInt>(right);
    const auto [known, is_new] = face_->kerning.try_emplace(first << 16 | second);
    if (is_new) {
        FT_Vector units{};
        FT_Get_Kerning(face_->handle, first, second, FT_KERNING_UNSCALED, &units);
        known->second = face_->to_ems(units.x != 0 ? units.x : pair_kerning(face_->gpos_table, first, second));
    }
    return known->second;
}

GlyphBitmap Font::rasterize(Glyph glyph, double pixel_size, double shift, double outline) const {
    FT_Face face = face_->handle;
    // Light hinting moves edges only up or down: stems get crisp, and widths stay as they were laid out.
    if (FT_Set_Char_Size(face, 0, to_fixed(pixel_size), 72, 72) ||
        FT_Load_Glyph(face, static_cast<FT_UInt>(glyph), FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP)) {
        return {};
    }
    FT_Outline_Translate(&face->glyph->outline, to_fixed(shift), 0);
    FT_Glyph shape = nullptr;
    if (FT_Get_Glyph(face->glyph, &shape)) {
        return {};
    }
    if (FT_Stroker stroker = nullptr; outline > 0 && !FT_Stroker_New(face_->library.get(), &stroker)) {
        FT_Stroker_Set(stroker, to_fixed(outline), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_StrokeBorder(&shape, stroker, 0, 1);
        FT_Stroker_Done(stroker);
    }
    // No letter is this large, but a damaged font may say so.
    FT_BBox box;
    FT_Glyph_Get_CBox(shape, FT_GLYPH_BBOX_PIXELS, &box);
    const bool is_drawn = std::max(box.xMax - box.xMin, box.yMax - box.yMin) <= 4096 &&
                          !FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_NORMAL, nullptr, 1);
    const std::unique_ptr<FT_GlyphRec, decltype(&FT_Done_Glyph)> owned(shape, FT_Done_Glyph);
    if (!is_drawn) {
        return {};
    }

    const auto* picture = reinterpret_cast<const FT_BitmapGlyphRec*>(shape);
    const FT_Bitmap& drawn = picture->bitmap;
    GlyphBitmap bitmap{{picture->left, -picture->top, static_cast<int>(drawn.width), static_cast<int>(drawn.rows)}};
    for (std::ptrdiff_t y = 0; y < bitmap.area.height; ++y) {
        const std::uint8_t* row = drawn.buffer + y * drawn.pitch;
        bitmap.coverage.insert(bitmap.coverage.end(), row, row + drawn.width);
    }
    return bitmap;
}

} // namespace pinwheel
