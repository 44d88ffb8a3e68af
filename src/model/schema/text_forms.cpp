#include "model/schema/text_forms.h"

#include "base/text.h"

#include <algorithm>

namespace pinwheel {
namespace {

std::optional<double> read_modest_number(std::string_view text) {
    const std::optional<double> number = parse_number(text);
    return number && std::abs(*number) <= 1e6 ? number : std::nullopt;
}

template <typename Value>
Keyframes<Value> read_keyframes(std::string_view text, std::optional<Value> (*read)(std::string_view)) {
    const std::vector<std::string_view> words = words_of(text);
    Keyframes<Value> keyframes;
    for (const std::string_view word : words) {
        const std::size_t colon = word.find(':');
        const double evenly =
            static_cast<double>(keyframes.size()) / std::max(static_cast<double>(words.size()) - 1, 1.0);
        const double share =
            colon == std::string_view::npos ? evenly : parse_number(word.substr(0, colon)).value_or(-1);
        const std::optional<Value> value = read(word.substr(colon + 1));
        if (!value || share < (keyframes.empty() ? 0 : keyframes.back().first) || share > 1 ||
            words.size() > max_points) {
            return {};
        }
        keyframes.emplace_back(share, *value);
    }
    return keyframes;
}

} // namespace

const TextForm points_form = {R"(up to 256 points, such as "0,0 40,0 20,30")",
                              [](std::string_view text) { return !read_points(text).empty(); }};
const TextForm route_form = {R"(up to 256 points, such as "0,0 40,0 20,30" or "0,0,0 0,4,0")",
                             [](std::string_view text) { return !read_route(text, false).empty(); }};
const TextForm curve_form = {R"(numbers such as "1 3 0", or with rising times from 0 to 1: "0:1 0.2:3 1:0")",
                             [](std::string_view text) { return !read_curve(text).empty(); }};
const TextForm gradient_form = {R"(colours such as "white #ff8800", or with rising times: "0:white 0.2:#ff8800")",
                                [](std::string_view text) { return !read_gradient(text).empty(); }};

std::vector<Vec2> read_points(std::string_view text) {
    const std::vector<std::string_view> words = words_of(text, " ,\t\r\n");
    std::vector<Vec2> points;
    for (std::size_t index = 0; words.size() % 2 == 0 && words.size() <= 2 * max_points && index < words.size();
         index += 2) {
        const std::optional<double> x = read_modest_number(words[index]);
        const std::optional<double> y = read_modest_number(words[index + 1]);
        if (!x || !y) {
            return {};
        }
        points.push_back({*x, *y});
    }
    return points;
}

std::vector<Vec3> read_route(std::string_view text, bool is_3d) {
    std::vector<Vec3> route;
    const std::vector<std::string_view> words = words_of(text);
    for (const std::string_view word : words) {
        const std::vector<std::string_view> parts = words_of(word, ",");
        if (parts.size() == 3 && words.size() <= max_points &&
            std::ranges::all_of(parts, [](auto part) { return read_modest_number(part).has_value(); })) {
            route.push_back({*parse_number(parts[0]), *parse_number(parts[1]), *parse_number(parts[2])});
        }
    }
    if (!route.empty()) {
        return route.size() == words.size() ? route : std::vector<Vec3>();
    }
    for (const Vec2 point : read_points(text)) {
        route.push_back(is_3d ? Vec3{point.x, 0, point.y} : Vec3{point.x, point.y, 0});
    }
    return route;
}

Keyframes<double> read_curve(std::string_view text) {
    return read_keyframes(text, read_modest_number);
}

Keyframes<Color> read_gradient(std::string_view text) {
    return read_keyframes(text, read_color);
}

} // namespace pinwheel
