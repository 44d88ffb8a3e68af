#include "importer/sheet.h"

#include "base/files.h"
#include "importer/media_files.h"
#include "media/image.h"
#include "model/pictures.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr std::size_t max_steps = 100'000;

struct SheetFrame {
    std::string name;
    std::string reference;
    std::optional<double> seconds;
};

/// Sets the record's `trim`. `size` is that of what is left, upright.
void read_trim(const Element& frame, PixelSize size, Json& record) {
    if (!frame.has("sourceSize") || !frame.has("spriteSourceSize")) {
        return;
    }
    // A frame that is padded or extruded may begin outside what it was cut from.
    const auto side = [](const Element& owner, std::string_view key) {
        return owner.whole(key, -max_image_side, max_image_side);
    };
    const int left = side(frame["spriteSourceSize"], "x");
    const int top = side(frame["spriteSourceSize"], "y");
    Border trim{left, top, side(frame["sourceSize"], "w") - left - size.width,
                side(frame["sourceSize"], "h") - top - size.height};
    if (std::ranges::min(trim) < 0) {
        frame.warn("a frame reaches beyond its \"sourceSize\", and is that much larger");
        std::ranges::transform(trim, trim.begin(), [](int pixels) { return std::max(pixels, 0); });
    }
    if (trim != Border()) {
        record.set("trim", Json::array({trim[0], trim[1], trim[2], trim[3]}));
    }
}

SheetFrame read_frame(const Element& frame, const std::string& name, Asset& texture, PixelSize sheet) {
    frame.warn_of_others("filename frame rotated trimmed spriteSourceSize sourceSize duration pivot anchor", "a frame");
    for (const char* key : {"pivot", "anchor"}) {
        if (frame[key].vector("x", "y", {0.5, 0.5}) != Vec2{0.5, 0.5}) {
            frame[key].warn(fmt::format("a frame's \"{}\" is not supported; a sprite's position is its middle", key));
        }
    }
    if (!frame.has("frame")) {
        frame.fail(fmt::format("the frame {} has no \"frame\" that says where it lies", in_quotes(name)));
    }
    const Element place = frame["frame"];
    const bool is_turned = frame.flag("rotated");
    const PixelSize size{place.whole("w", 1, max_image_side), place.whole("h", 1, max_image_side)};
    const PixelRect rect{place.whole("x", 0, max_image_side), place.whole("y", 0, max_image_side),
                         is_turned ? size.height : size.width, is_turned ? size.width : size.height};
    if (rect.x + rect.width > sheet.width || rect.y + rect.height > sheet.height) {
        place.fail(fmt::format("the frame {} reaches outside the picture, which is {} × {}", in_quotes(name),
                               sheet.width, sheet.height));
    }
    Records& frames = texture.records(Section::frames);
    std::string id = name.empty() ? std::to_string(frames.size()) : name;
    std::ranges::replace(id, '#', '-');
    id = frames.unused_id(id);
    Json record = Json::object({{"id", id}, {"rect", Json::array({rect.x, rect.y, rect.width, rect.height})}});
    if (is_turned) {
        record.set("turned", true);
    }
    read_trim(frame, size, record);
    frames.insert(std::move(record));
    return {name, frame_reference(texture.path, id),
            frame.has("duration") ? std::optional(frame.number("duration") / 1000) : std::nullopt};
}

/// Tags count frames, and a tool that sorts a hash's keys puts 10 before 2. So where the names differ only in a number,
/// that gives the order.
std::vector<const Json::Member*> in_playing_order(const Json& frames) {
    constexpr std::string_view digits = "0123456789";
    std::vector<const Json::Member*> order;
    std::set<std::pair<std::string_view, std::string_view>> patterns;
    for (const Json::Member& frame : frames.members()) {
        const std::string_view name = frame.key;
        const std::size_t end = name.find_last_of(digits) + 1;
        patterns.emplace(name.substr(0, name.substr(0, end).find_last_not_of(digits) + 1), name.substr(end));
        order.push_back(&frame);
    }
    if (patterns.size() == 1) {
        std::ranges::stable_sort(order, {}, [](const Json::Member* frame) {
            return std::pair(frame->key.size(), std::string_view(frame->key));
        });
    }
    return order;
}

/// `page` has the frames, and `meta` names their picture. Null after a failure.
Asset* read_page(const Element& page, const Element& meta, std::vector<SheetFrame>& frames) {
    Parcel& parcel = page.parcel();
    // Aseprite names no picture if it was told to write only the data.
    const Element named = meta.has("image")
                              ? meta
                              : Element(parcel, page.file(), Json::object({{"image", stem_of(page.file()) + ".png"}}));
    const std::optional<std::string> file = named.named_file("image", "picture", Element::IfStale::say_nothing);
    if (!file) {
        return nullptr;
    }
    Result<std::string> bytes = parcel.read(*file);
    const Result<Arrival*> picture =
        bytes ? add_picture(parcel, stem_of(*file), std::move(*bytes), page.file(), "sheet") : bytes.problem();
    if (!picture) {
        named["image"].fail(fmt::format("{}: {}", file_name(*file), picture.problem().message));
        return nullptr;
    }
    Asset& texture = (*picture)->asset;
    const PixelSize size = size_of_picture(texture);
    if (meta["size"].vector("w", "h", size.vec()) != size.vec()) {
        meta["size"].warn(fmt::format("the picture is {} × {}, which is not the size that these frames were made for",
                                      size.width, size.height));
    }
    if (page.json()["frames"].is_object()) {
        for (const Json::Member* frame : in_playing_order(page.json()["frames"])) {
            frames.push_back(read_frame(page.part(frame->value), frame->key, texture, size));
        }
    } else {
        for (const Element& frame : page.list("frames")) {
            frames.push_back(read_frame(frame, frame.text("filename"), texture, size));
        }
    }
    return &texture;
}

Asset& add_animation(const Element& where, const std::string& name, const std::vector<const SheetFrame*>& steps) {
    Parcel& parcel = where.parcel();
    Asset& animation = parcel.add(parcel.in_folder(name), "animation.json", where.file(), "animation " + name).asset;
    for (const SheetFrame* frame : steps) {
        add_step(animation, frame->reference, frame->seconds);
    }
    return animation;
}

void read_tag(const Element& tag, const std::vector<SheetFrame>& frames) {
    tag.warn_of_others("name from to direction repeat color", "a tag");
    const int last = static_cast<int>(frames.size()) - 1;
    const int from = tag.whole("from", 0, last);
    const int to = tag.whole("to", from, last);
    const std::size_t direction = tag.choice("direction", {"forward", "reverse", "pingpong", "pingpong_reverse"});
    const bool swings = direction >= 2;
    const int passes = tag.whole("repeat", 0, std::max(static_cast<int>(max_steps) / (to - from + 1), 1), 0);
    std::vector<const SheetFrame*> pass;
    for (int index = from; index <= to; ++index) {
        pass.push_back(&frames[direction % 2 == 0 ? index : from + to - index]);
    }
    // Each way of a swing counts as one pass, and the frame at which it turns is shown once.
    std::vector<const SheetFrame*> steps = pass;
    for (int count = 1; count < passes; ++count) {
        if (swings) {
            std::ranges::reverse(pass);
        }
        steps.insert(steps.end(), pass.begin() + (swings && from != to ? 1 : 0), pass.end());
    }
    Asset& animation = add_animation(tag, tag.text("name"), steps);
    if (passes > 0 || swings) {
        animation.fields.set("props", Json::object({{"playback", passes > 0 ? "once" : "ping_pong"}}));
    }
}

/// TexturePacker lists an animation's frames by their names.
void read_listed_animations(const Element& animations, const std::vector<SheetFrame>& frames) {
    std::map<std::string_view, const SheetFrame*> by_name;
    for (const SheetFrame& frame : frames) {
        by_name.emplace(frame.name, &frame);
    }
    for (const auto& [name, list] : animations.json().members()) {
        std::vector<const SheetFrame*> steps;
        for (const Json& wanted : list.items()) {
            if (const auto found = by_name.find(wanted.text()); found != by_name.end()) {
                steps.push_back(found->second);
            } else {
                animations.part(wanted).fail(fmt::format("there is no frame {}", shortened(json_line(wanted))));
            }
        }
        add_animation(animations, name, steps);
    }
}

void warn_of_meta(const Element& meta) {
    meta.warn_of_others("app version image format size scale smartupdate frameTags layers", "a sheet");
    for (const Element& layer : meta.list("layers")) {
        layer.warn_of_others("name group opacity blendMode color", "a layer");
    }
    if (const double scale = meta.number("scale", 1); scale != 1) {
        meta["scale"].warn(fmt::format("the \"scale\" of {} is not undone; frames have the size that they have in the "
                                       "picture",
                                       number_text(scale)));
    }
}

} // namespace

bool is_sheet(const Json& document) {
    const Json& frames = document["frames"];
    return frames.is_object() || frames.item(0).find("frame") != nullptr ||
           (frames.is_array() && document["meta"].is_object()) ||
           document["textures"].item(0).find("frames") != nullptr;
}

void read_sheet(const Element& document) {
    Parcel& parcel = document.parcel();
    document.warn_of_others("frames meta animations textures", "a sheet");
    const Element meta = document["meta"];
    warn_of_meta(meta);
    const bool has_pages = document.has("textures");
    std::vector<SheetFrame> frames;
    for (const Element& page : has_pages ? document.list("textures") : std::vector{document}) {
        Asset* texture = read_page(page, has_pages ? page : meta, frames);
        if (texture == nullptr) {
            return;
        }
        if (const std::string app = lower_case(meta.text("app"));
            app.find("aseprite") != std::string::npos || app.find("libresprite") != std::string::npos) {
            texture->fields.set("props", Json::object({{"filter", "pixel"}}));
        }
        parcel.main = parcel.main.empty() ? texture->path : parcel.main;
    }
    if (frames.empty()) {
        document.fail("the sheet has no frames");
        return;
    }
    const std::vector<Element> tags = meta.list("frameTags");
    for (const Element& tag : tags) {
        read_tag(tag, frames);
    }
    read_listed_animations(document["animations"], frames);
    if (tags.empty() && !document.has("animations") && frames.size() > 1 && frames.front().seconds) {
        std::vector<const SheetFrame*> all;
        std::ranges::transform(frames, std::back_inserter(all), [](const SheetFrame& frame) { return &frame; });
        add_animation(document, "all", all);
    }
}

} // namespace pinwheel
