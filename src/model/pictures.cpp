#include "model/pictures.h"

#include "model/check.h"
#include "model/check_values.h"
#include "model/timeline.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

Border written_border(const Json& owner) {
    Border border{};
    std::ranges::transform(border_properties(), border.begin(), [&](const Property& side) {
        return static_cast<int>(side.or_default(owner[side.name]).number());
    });
    return border;
}

void check_optional(const Json& record, const Property& property, const std::string& file, Problems& problems) {
    if (const Json* value = record.find(property.name); value != nullptr && !property.accepts(*value)) {
        problems.push_back({property.objection(*value), file, record.line()});
    }
}

/// Nothing if it is malformed.
std::optional<Border> written_trim(const Json& frame) {
    const Json& written = frame["trim"];
    Border trim{};
    if (written.is_null()) {
        return trim;
    }
    const Property& side = border_properties().front();
    if (written.items().size() != trim.size() ||
        !std::ranges::all_of(written.items(), [&](const Json& pixels) { return side.accepts(pixels); })) {
        return std::nullopt;
    }
    std::ranges::transform(written.items(), trim.begin(),
                           [](const Json& pixels) { return static_cast<int>(pixels.number()); });
    return trim;
}

void check_packing(const Json& frame, const std::string& file, Problems& problems) {
    check_optional(frame, {"turned", Kind::boolean}, file, problems);
    if (!written_trim(frame)) {
        problems.push_back({"a frame's \"trim\" is [left, top, right, bottom], in whole pixels", file, frame.line()});
    }
    if (packing_of(frame) != Packing() && written_border(frame) != Border()) {
        problems.push_back({.message = "borders have no effect on a frame that is trimmed or turned",
                            .file = file,
                            .line = frame.line(),
                            .severity = Severity::warning});
    }
}

void check_frame(const Json& frame, const std::string& file, Problems& problems) {
    std::vector<std::string_view> keys = names_of(border_properties(), &Property::name);
    keys.insert(keys.begin(), {"id", "rect", "turned", "trim"});
    warn_of_unknown_keys(frame, keys, "key", file, problems);
    if (!frame_rect(frame)) {
        problems.push_back({"a frame's \"rect\" is [left, top, width, height], in pixels", file, frame.line()});
    }
    for (const Property& side : border_properties()) {
        check_optional(frame, side, file, problems);
    }
    check_packing(frame, file, problems);
}

std::string picture_objection(const Project& project, std::string_view reference) {
    if (reference.empty()) {
        return R"(each picture of an animation needs a "texture", such as "hero.png" or "sheet.png#walk")";
    }
    if (project.find(reference, TypeId::animation) != nullptr) {
        return fmt::format("{} is an animation, which cannot be a picture of one; expected a texture or a frame",
                           in_quotes(reference));
    }
    return reference_objection(project, reference, type_info(TypeId::texture).name);
}

} // namespace

std::optional<Rect> frame_rect(const Json& frame) {
    const Json& rect = frame["rect"];
    const Vec2 corner{rect.item(0).number(-1), rect.item(1).number(-1)};
    const Vec2 size{rect.item(2).number(), rect.item(3).number()};
    if (rect.items().size() != 4 || corner.x < 0 || corner.y < 0 || size.x <= 0 || size.y <= 0) {
        return std::nullopt;
    }
    return Rect{corner, corner + size};
}

std::optional<PixelRect> frame_pixels(const Json& frame, PixelSize picture) {
    const std::optional<Rect> rect = frame_rect(frame);
    if (!rect || rect->max.x > picture.width || rect->max.y > picture.height) {
        return std::nullopt;
    }
    const auto whole = [](double number) { return static_cast<int>(std::lround(number)); };
    const int left = std::min(whole(rect->min.x), picture.width - 1);
    const int top = std::min(whole(rect->min.y), picture.height - 1);
    return PixelRect{left, top, std::max(whole(rect->max.x) - left, 1), std::max(whole(rect->max.y) - top, 1)};
}

std::string frame_reference(std::string_view texture_path, std::string_view frame_id) {
    return fmt::format("{}#{}", texture_path, frame_id);
}

Packing packing_of(const Json& frame) {
    return {written_trim(frame).value_or(Border()), frame["turned"].boolean()};
}

std::span<const Property> border_properties() {
    const std::span<const Property> all = type_info(TypeId::texture).properties;
    return {find_property(all, "border_left"), Border().size()};
}

Border read_border(const Json& owner, PixelSize size) {
    auto [left, top, right, bottom] = written_border(owner);
    left = std::min(left, size.width - 1);
    top = std::min(top, size.height - 1);
    return {left, top, std::min(right, size.width - 1 - left), std::min(bottom, size.height - 1 - top)};
}

void check_border_fits(const Json& owner, PixelSize size, const std::string& file, Problems& problems) {
    if (read_border(owner, size) != written_border(owner)) {
        problems.push_back(
            {.message = fmt::format("the borders leave nothing of {} × {} pixels to stretch; make them narrower",
                                    size.width, size.height),
             .file = file,
             .line = owner.line(),
             .severity = Severity::warning});
    }
}

std::string_view still_picture(const Project& project, std::string_view reference) {
    const Asset* animation = project.find(reference, TypeId::animation);
    if (animation == nullptr) {
        return reference;
    }
    const Records& pictures = animation->records(Section::pictures);
    return pictures.empty() ? std::string_view() : (*pictures.begin())["texture"].text();
}

void check_pictures(const Project& project, const Asset& asset, Problems& problems) {
    const std::string file = asset.document_path();
    for (const Json& frame : asset.records(Section::frames)) {
        check_frame(frame, file, problems);
    }
    for (const Json& picture : asset.records(Section::pictures)) {
        warn_of_unknown_keys(picture, {"id", "texture", "seconds"}, "key", file, problems);
        if (std::string objection = picture_objection(project, picture["texture"].text()); !objection.empty()) {
            problems.push_back({std::move(objection), file, picture.line()});
        }
        check_optional(picture, duration_property(), file, problems);
    }
}

} // namespace pinwheel
