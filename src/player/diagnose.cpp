#include "player/diagnose.h"

#include "logic/compiler/compile.h"
#include "logic/lua/check_script.h"
#include "media/image_file.h"
#include "model/check.h"
#include "model/pictures.h"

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

} // namespace

Problems diagnose(const Project& project, const Asset& asset, PictureCheck pictures) {
    Problems problems = check_asset(project, asset);
    if (asset.is_graph()) {
        append(problems, check_graph(read_graph(project, asset)));
    } else if (asset.is(TypeId::script)) {
        append(problems, check_script(project, asset));
    } else if (asset.media) {
        check_picture(asset, pictures, problems);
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
