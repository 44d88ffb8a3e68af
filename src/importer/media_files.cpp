#include "importer/media_files.h"

#include "base/base64.h"
#include "base/files.h"
#include "importer/model_file.h"
#include "media/bitmap_font.h"
#include "media/font.h"
#include "media/gif_frames.h"
#include "media/image_file.h"
#include "media/sound_file.h"
#include "model/font_pages.h"
#include "model/pictures.h"
#include "model/schema/compounds.h"
#include "model/timeline.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

void draw_in_pixels(Asset& texture) {
    texture.fields.set("props", Json::object({{"filter", "pixel"}}));
}

bool has_more_frames(std::string_view bytes) {
    const std::string_view ending = image_file_ending(bytes);
    constexpr std::size_t webp_flags = 20;
    return ending == "png"    ? bytes.find("acTL") < bytes.find("IDAT")
           : ending == "webp" ? bytes.substr(12, 4) == "VP8X" && (bytes[webp_flags] & 2) != 0
                              : ending == "gif" && count_gif_frames(bytes) > 1;
}

Status read_animated_gif(Parcel& parcel, std::string_view bytes) {
    const Result<PixelSize> size = read_image_size(bytes);
    if (!size) {
        return size.problem();
    }
    const int count = count_gif_frames(bytes);
    const int most_columns = max_image_side / size->width;
    const int most_rows = max_image_side / size->height;
    if (count > most_columns * most_rows) {
        return Problem{fmt::format("its {} frames of {} x {} pixels do not fit a sheet, whose sides can be at most {}",
                                   count, size->width, size->height, max_image_side)};
    }
    const Result<Gif> gif = decode_gif(bytes);
    if (!gif) {
        return gif.problem();
    }
    const int columns =
        std::clamp(static_cast<int>(std::ceil(std::sqrt(count))), (count + most_rows - 1) / most_rows, most_columns);
    Image sheet = Image::filled({columns * size->width, (count + columns - 1) / columns * size->height}, {0, 0, 0, 0});
    Asset& texture = parcel.add(stem_of(parcel.file()), "png", parcel.file(), "sheet").asset;
    Asset& animation = parcel.add(parcel.name(), "animation.json", parcel.file(), "animation").asset;
    int index = 0;
    for (const auto& [image, seconds] : gif->frames) {
        const int left = index % columns * size->width;
        const int top = index / columns * size->height;
        for (int y = 0; y < image.height; ++y) {
            std::copy_n(&image.at(0, y), image.width, &sheet.at(left, top + y));
        }
        const std::string id = std::to_string(++index);
        texture.records(Section::frames)
            .insert(Json::object({{"id", id}, {"rect", Json::array({left, top, image.width, image.height})}}));
        add_step(animation, frame_reference(texture.path, id), seconds);
    }
    texture.media = std::make_shared<const std::string>(encode_png(sheet));
    draw_in_pixels(texture);
    if (gif->plays == 1) {
        animation.fields.set("props", Json::object({{"playback", "once"}}));
    } else if (gif->plays > 1) {
        parcel.warn(
            {fmt::format("it plays {} times, which is not supported; the animation loops", gif->plays), parcel.file()});
    }
    parcel.main = animation.path;
    return {};
}

Status read_picture(Parcel& parcel, std::string bytes) {
    if (image_file_ending(bytes) == "gif" && has_more_frames(bytes)) {
        return read_animated_gif(parcel, bytes);
    }
    const Result<Arrival*> picture = add_picture(parcel, stem_of(parcel.file()), std::move(bytes), parcel.file());
    if (!picture) {
        return picture.problem();
    }
    (*picture)->is_shared = true;
    parcel.main = (*picture)->asset.path;
    return {};
}

/// Where one is missing, the project's problems say which picture is still to be imported.
void add_font_pages(Parcel& parcel, Asset& font) {
    std::vector<std::pair<std::string, std::string>> pages;
    for (const std::string& name : page_names(*font.media)) {
        const std::string path = join_path(folder_of(parcel.file()), name);
        Result<std::string> bytes = is_inner_path(name) ? parcel.read(path) : Problem{};
        if (!bytes || !decode_image(*bytes)) {
            return;
        }
        pages.emplace_back(path, std::move(*bytes));
    }
    Json paths = Json::array();
    for (auto& [path, bytes] : pages) {
        Arrival& page = **add_picture(parcel, stem_of(path), std::move(bytes), path);
        page.is_shared = true;
        paths.push(tagged(Kind::asset, page.asset.path));
    }
    if (paths != font_pages(font)) {
        font.fields.set("props", Json::object({{"pages", std::move(paths)}}));
    }
}

Status check_font(std::string_view bytes) {
    if (BitmapFont::is_bmfont(bytes)) {
        const Result<BitmapFont> font = BitmapFont::from_bmfont(bytes);
        return font ? Status() : font.problem();
    }
    const Result<Font> font = Font::from_file(std::string(bytes));
    return font ? Status() : font.problem();
}

Status read_sound_or_font(Parcel& parcel, TypeId type, std::string bytes) {
    if (Status readable = type == TypeId::sound ? check_sound_file(bytes) : check_font(bytes); !readable) {
        return readable;
    }
    const std::string& file = parcel.file();
    Arrival& arrival = parcel.add(stem_of(file), lower_case(file.substr(file.rfind('.') + 1)), file);
    arrival.is_shared = true;
    arrival.asset.media = std::make_shared<const std::string>(std::move(bytes));
    parcel.main = arrival.asset.path;
    if (type == TypeId::font) {
        add_font_pages(parcel, arrival.asset);
    }
    return {};
}

/// Bytes that cannot be decoded stay as they are.
std::string without_color(std::string bytes, Color key) {
    Result<Image> image = decode_image(bytes);
    if (!image) {
        return bytes;
    }
    std::ranges::replace(image->pixels, key, Color{0, 0, 0, 0});
    return encode_png(*image);
}

} // namespace

void read_media_file(Parcel& parcel, std::string bytes) {
    const Type* type = type_of_path(file_name(parcel.file()));
    const TypeId id = type != nullptr ? type->id : TypeId::texture;
    const Status read = id == TypeId::model                         ? read_model_file(parcel, std::move(bytes))
                        : id == TypeId::sound || id == TypeId::font ? read_sound_or_font(parcel, id, std::move(bytes))
                                                                    : read_picture(parcel, std::move(bytes));
    if (!read) {
        parcel.fail({read.problem().message, parcel.file(), read.problem().line});
    }
}

Result<Arrival*> add_picture(Parcel& parcel, const std::string& stem, std::string bytes, const std::string& source,
                             std::string part) {
    if (const Result<Image> image = decode_image(bytes); !image) {
        return image.problem();
    }
    if (has_more_frames(bytes)) {
        parcel.warn({"the picture is animated, and only its first frame is shown", source});
    }
    Arrival& arrival = parcel.add(stem, image_file_ending(bytes), source, std::move(part));
    arrival.asset.media = std::make_shared<const std::string>(std::move(bytes));
    return &arrival;
}

PixelSize size_of_picture(const Asset& texture) {
    return *read_image_size(*texture.media);
}

NamedPicture tiled_picture(const Element& owner) {
    Parcel& parcel = owner.parcel();
    const bool is_held = owner.has("imagedata");
    const std::optional<std::string> file = is_held ? owner.file() : owner.named_file("image", "picture");
    if (!file || parcel.failure()) {
        return {};
    }
    const std::optional<Color> key = owner.color("transparentcolor");
    std::string part = key ? "without " + color_text(*key) : "";
    if (is_held) {
        part.insert(0, fmt::format("picture of {}{} ", owner.text("name"), owner.number("id")));
    } else if (Asset* known = parcel.find(*file, part)) {
        return {known, size_of_picture(*known)};
    }
    Result<std::string> bytes = is_held ? from_base64(owner.text("imagedata")).value_or("") : parcel.read(*file);
    const Result<Arrival*> picture =
        bytes ? add_picture(parcel, parcel.in_folder(stem_of(*file)),
                            key ? without_color(std::move(*bytes), *key) : std::move(*bytes), *file, part)
              : bytes.problem();
    if (!picture) {
        owner[is_held ? "imagedata" : "image"].fail(fmt::format("{}: {}", file_name(*file), picture.problem().message));
        return {};
    }
    Asset& texture = (*picture)->asset;
    (*picture)->is_shared = true;
    draw_in_pixels(texture);
    return {&texture, size_of_picture(texture)};
}

void add_step(Asset& animation, std::string reference, std::optional<double> seconds) {
    Records& pictures = animation.records(Section::pictures);
    Json step = Json::object({{"id", std::to_string(pictures.size() + 1)}, {"texture", std::move(reference)}});
    if (seconds) {
        step.set("seconds", std::clamp(*seconds, duration_property().min, duration_property().max));
    }
    pictures.insert(std::move(step));
}

} // namespace pinwheel
