#include "player/diagnose.h"

#include "logic/compiler/compile.h"
#include "logic/lua/check_script.h"
#include "media/bitmap_font.h"
#include "media/font.h"
#include "media/image_file.h"
#include "media/sound_file.h"
#include "model/check.h"
#include "model/check_values.h"
#include "model/font_pages.h"
#include "model/pictures.h"
#include "model/schema/compounds.h"
#include "scenery/skeletons.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

Result<PixelSize> picture_size(std::string_view bytes, PictureCheck pictures) {
    if (pictures == PictureCheck::headers) {
        return read_image_size(bytes);
    }
    const Result<Image> image = decode_image(bytes);
    return image ? Result<PixelSize>(image->size()) : image.problem();
}

void check_picture(const Asset& asset, PictureCheck pictures, Problems& problems) {
    const Result<PixelSize> size = picture_size(*asset.media, pictures);
    if (!size) {
        problems.push_back({size.problem().message, asset.path});
        return;
    }
    check_border_fits(asset.fields["props"], *size, asset.document_path(), problems);
    for (const Json& frame : asset.records(Section::frames)) {
        if (const std::optional<PixelRect> pixels = frame_pixels(frame, *size)) {
            check_border_fits(frame, pixels->size(), asset.document_path(), problems);
        } else if (frame_rect(frame)) {
            problems.push_back({fmt::format("the frame {} reaches outside the picture, which is {} × {}",
                                            in_quotes(id_of(frame)), size->width, size->height),
                                asset.document_path(), frame.line()});
        }
    }
}

Status check_sound(std::string_view file, PictureCheck depth) {
    if (depth == PictureCheck::whole) {
        return check_sound_file(file);
    }
    const Result<double> seconds = measure_sound_file(file);
    return seconds ? Status() : seconds.problem();
}

Status check_font(const Project& project, const Asset& asset) {
    if (!BitmapFont::is_bmfont(*asset.media)) {
        const Result<Font> font = Font::from_file(*asset.media);
        const std::string objection = lower_case(asset.path).ends_with(".fnt") ? encoding_objection(*asset.media) : "";
        return font ? Status()
               : !objection.empty()
                   ? Problem{objection}
                   : Problem{"this file is not a font that can be read; expected TrueType, OpenType or BMFont"};
    }
    const Result<BitmapFont> font = BitmapFont::from_bmfont(*asset.media);
    if (!font) {
        return font.problem();
    }
    const Json pages = font_pages(asset);
    if (pages.items().size() < font->page_count()) {
        return Problem{fmt::format("the font has letters on {}, but names {}", counted(font->page_count(), "page"),
                                   pages.items().size())};
    }
    for (const Json& page : pages.items()) {
        if (const std::string objection = reference_objection(project, untagged(page).text(), "texture");
            !objection.empty()) {
            return Problem{"the font needs its picture, but " + objection};
        }
    }
    return {};
}

} // namespace

Problems diagnose(const Project& project, const Asset& asset, PictureCheck pictures) {
    Problems problems = check_asset(project, asset);
    if (asset.is_graph()) {
        append(problems, check_graph(read_graph(project, asset)));
    } else if (asset.is(TypeId::script)) {
        append(problems, check_script(project, asset));
    } else if (asset.media && asset.is(TypeId::texture)) {
        check_picture(asset, pictures, problems);
    } else if (asset.media && asset.is(TypeId::model)) {
        append(problems, check_model(project, asset, pictures == PictureCheck::whole));
    } else if (asset.type->holds(Section::objects)) {
        append(problems, check_model_uses(project, asset));
    } else if (asset.media) {
        if (const Status sound =
                asset.is(TypeId::font) ? check_font(project, asset) : check_sound(*asset.media, pictures);
            !sound) {
            problems.push_back({sound.problem().message, asset.path});
        }
    }
    return problems;
}

Problems diagnose(const Project& project, PictureCheck pictures) {
    Problems problems;
    for (const auto& [path, asset] : project.assets) {
        append(problems, diagnose(project, asset, pictures));
    }
    tidy(problems);
    return problems;
}

} // namespace pinwheel
