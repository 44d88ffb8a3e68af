#include "importer/element.h"

#include "base/files.h"
#include "importer/tiled/xml_form.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace pinwheel {
namespace {

/// Far beyond any map, and small enough that no sum or product of a few overflows.
constexpr double largest_number = 1e15;

/// Follows links. A device or a pipe, whose reading may never end, is none.
bool is_plain_file(const std::string& path) {
    std::error_code ignored;
    return path.find('\0') == std::string::npos && std::filesystem::is_regular_file(path, ignored);
}

std::string beside(const std::string& file, const std::string& path) {
    const std::filesystem::path joined = std::filesystem::path(file).parent_path() / path;
    // Behind a link to a folder, `..` does not lead where it seems to.
    const std::string shorter = joined.lexically_normal().string();
    std::error_code ignored;
    return std::filesystem::equivalent(joined, shorter, ignored) ? shorter : joined.string();
}

/// `path` from `folder`, with each name in the letter case and the form of accents that it has on the disk.
std::string as_on_disk(std::string folder, std::string_view path) {
    std::string spelt = path.starts_with('/') ? "/" : "";
    folder = spelt.empty() ? std::move(folder) : "/";
    for (const std::string_view written : words_of(path, "/")) {
        std::string name(written);
        if (const Result<std::vector<std::string>> names = list_folder(folder);
            names && !std::ranges::binary_search(*names, name)) {
            const auto found = std::ranges::find_if(*names, [&](const std::string& other) {
                return lower_case(other) == lower_case(name) || differ_in_accent_form(other, name);
            });
            name = found != names->end() ? *found : name;
        }
        folder = join_path(folder, name);
        spelt += spelt.empty() || spelt == "/" ? name : '/' + name;
    }
    return spelt;
}

} // namespace

std::optional<double> number_in(const Json& value) {
    return value.is_number() ? value.number() : parse_number(value.text());
}

Element::Element(Parcel& parcel, std::string file, Json document)
    : parcel_(&parcel), source_(std::make_shared<const Source>(Source{std::move(file), std::move(document)})),
      json_(&source_->document) {}

Element Element::of_file(Parcel& parcel, const std::string& file) {
    const Result<std::string> text = parcel.read(file);
    if (!text) {
        parcel.fail(text.problem());
        return {parcel, file, {}};
    }
    return of_text(parcel, file, *text);
}

Element Element::of_text(Parcel& parcel, const std::string& file, std::string_view text) {
    // With nothing in it to go by, the ending says which was expected.
    const bool is_xml = looks_like_xml(text) || (text.empty() && file.ends_with('x'));
    Result<Json> document = is_xml ? read_tiled_xml(text, file) : parse_json(text, file);
    if (!document) {
        parcel.fail(document.problem());
        return {parcel, file, {}};
    }
    return {parcel, file, std::move(*document)};
}

Element Element::part(const Json& inner) const {
    Element element = *this;
    element.json_ = &inner;
    return element;
}

std::vector<Element> Element::list(std::string_view key) const {
    const Json& value = (*json_)[key];
    std::vector<Element> items;
    if (has(key) && (!value.is_array() || !std::ranges::all_of(value.items(), &Json::is_object))) {
        reject(key, "a list of objects in braces");
        return items;
    }
    for (const Json& item : value.items()) {
        items.push_back(part(item));
    }
    return items;
}

void Element::reject(std::string_view key, std::string_view expected) const {
    const Element value = (*this)[key];
    (value ? value : *this)
        .fail(fmt::format("\"{}\" is {}; expected {}", key, value ? describe(value.json()) : "missing", expected));
}

std::string Element::text(std::string_view key, std::string_view preset) const {
    if (has(key) && !(*json_)[key].is_text()) {
        reject(key, "a text");
    }
    return std::string((*json_)[key].text(preset));
}

bool Element::flag(std::string_view key, bool preset) const {
    const Json& value = (*json_)[key];
    if (value.is_null() || value.is_boolean()) {
        return value.boolean(preset);
    }
    const bool is_on = value.text() == "true" || number_in(value) == 1.0;
    if (!is_on && value.text() != "false" && number_in(value) != 0.0) {
        reject(key, "true or false");
    }
    return is_on;
}

double Element::number(std::string_view key, double preset) const {
    const std::optional<double> value = has(key) ? number_in((*json_)[key]) : preset;
    if (!value || std::abs(*value) > largest_number) {
        reject(key, "a number of up to 15 digits");
        return preset;
    }
    return *value;
}

double Element::length(std::string_view key, double preset) const {
    constexpr int longest = 100'000'000;
    const double value = number(key, preset);
    if (std::abs(value) > longest) {
        reject(key, fmt::format("a number within {} of 0", longest));
        return preset;
    }
    return value;
}

Vec2 Element::vector(std::string_view x, std::string_view y, Vec2 preset) const {
    return {length(x, preset.x), length(y, preset.y)};
}

int Element::whole(std::string_view key, int least, int most, std::optional<int> preset) const {
    if (!has(key) && preset) {
        return *preset;
    }
    const std::optional<double> value = number_in((*json_)[key]);
    if (!value || *value < least || *value > most || *value != std::floor(*value)) {
        reject(key, fmt::format("a whole number from {} to {}", least, most));
        return preset.value_or(least);
    }
    return static_cast<int>(*value);
}

std::optional<Color> Element::color(std::string_view key) const {
    std::string digits = text(key);
    if (digits.empty()) {
        return std::nullopt;
    }
    digits.erase(0, digits.starts_with('#') ? 1 : 0);
    const std::optional<Color> read =
        parse_color('#' + (digits.size() == 8 ? digits.substr(2) + digits.substr(0, 2) : digits));
    if (!read) {
        reject(key, "a colour such as #rrggbb or #aarrggbb");
    }
    return read;
}

std::size_t Element::choice(std::string_view key, const std::vector<std::string_view>& choices) const {
    const auto found = std::ranges::find(choices, text(key, choices.front()));
    if (found == choices.end()) {
        reject(key, listed(choices));
        return 0;
    }
    return static_cast<std::size_t>(found - choices.begin());
}

std::optional<std::string> Element::named_file(std::string_view key, std::string_view what, IfStale stale) const {
    std::string written = text(key);
    std::ranges::replace(written, '\\', '/');
    if (written.empty()) {
        reject(key, fmt::format("the path of a {}", what));
        return std::nullopt;
    }
    const std::string name(file_name(written));
    for (const std::string& wanted : {written, name}) {
        const std::string real = as_on_disk(folder_of(file()), wanted);
        std::string path = beside(file(), real);
        if (!is_plain_file(path)) {
            continue;
        }
        if (words_of(real, "/") != words_of(wanted, "/")) {
            (*this)[key].fail(
                fmt::format("there is no {} {}{}", what, in_quotes(wanted),
                            differ_in_accent_form(wanted, real)
                                ? hint(wanted, {real})
                                : "; the file is called " + in_quotes(real) + ", and letter case matters"));
            return std::nullopt;
        }
        if (wanted != written && stale == IfStale::warn) {
            (*this)[key].warn(fmt::format("there is no {}, so the {} of that name beside this file is used",
                                          in_quotes(written), what));
        }
        return path;
    }
    (*this)[key].fail(fmt::format("the {} {} is missing; expected it at {}{}", what, in_quotes(name),
                                  in_quotes(written), name == written ? "" : ", or beside this file"));
    return std::nullopt;
}

void Element::warn_of_others(std::string_view known, std::string_view what) const {
    const std::vector<std::string_view> keys = words_of(known);
    for (const auto& [key, value] : json_->members()) {
        const bool is_empty = value.is_null() || (value.is_array() && value.items().empty());
        if (!is_empty && std::ranges::find(keys, key) == keys.end()) {
            part(value).warn(fmt::format("{} of {} is not supported, and is left out", in_quotes(key), what));
        }
    }
}

} // namespace pinwheel
