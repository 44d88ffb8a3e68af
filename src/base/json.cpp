#include "base/json.h"

#include <algorithm>

namespace pinwheel {
namespace {

const Json& null_json() {
    static const Json null;
    return null;
}

template <typename Element, typename Held>
std::span<Element> span_of(Held* held) {
    return held != nullptr ? std::span<Element>(*held) : std::span<Element>();
}

} // namespace

// These are out of line so that the variant's machinery is compiled once.
Json::Json() = default;
Json::Json(bool value) : value_(value) {}
Json::Json(double value) : value_(value) {}
Json::Json(std::string value) : value_(std::move(value)) {}
Json::Json(std::string_view value) : value_(std::string(value)) {}
Json::Json(const char* value) : value_(std::string(value)) {}
Json::Json(Array items) : value_(std::move(items)) {}
Json::Json(Object members) : value_(std::move(members)) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::array(std::initializer_list<Json> items) {
    return Array(items);
}

Json Json::object() {
    return Object();
}

Json Json::object(std::initializer_list<Member> members) {
    return Object(members);
}

bool Json::boolean(bool fallback) const {
    return is_boolean() ? std::get<bool>(value_) : fallback;
}

double Json::number(double fallback) const {
    return is_number() ? std::get<double>(value_) : fallback;
}

std::string_view Json::text(std::string_view fallback) const {
    return is_text() ? std::string_view(std::get<std::string>(value_)) : fallback;
}

std::span<const Json> Json::items() const {
    return span_of<const Json>(std::get_if<Array>(&value_));
}

std::span<Json> Json::items() {
    return span_of<Json>(std::get_if<Array>(&value_));
}

std::span<const Json::Member> Json::members() const {
    return span_of<const Member>(std::get_if<Object>(&value_));
}

std::span<Json::Member> Json::members() {
    return span_of<Member>(std::get_if<Object>(&value_));
}

const Json& Json::operator[](std::string_view key) const {
    const Json* found = find(key);
    return found != nullptr ? *found : null_json();
}

const Json& Json::item(std::size_t index) const {
    return index < items().size() ? items()[index] : null_json();
}

const Json* Json::find(std::string_view key) const {
    for (const Member& member : members()) {
        if (member.key == key) {
            return &member.value;
        }
    }
    return nullptr;
}

Json* Json::find(std::string_view key) {
    return const_cast<Json*>(std::as_const(*this).find(key));
}

Json& Json::set(std::string_view key, Json value) {
    if (Json* existing = find(key)) {
        return *existing = std::move(value);
    }
    if (!is_object()) {
        value_ = Object();
    }
    return std::get<Object>(value_).emplace_back(Member{std::string(key), std::move(value)}).value;
}

void Json::erase(std::string_view key) {
    if (auto* held = std::get_if<Object>(&value_)) {
        std::erase_if(*held, [key](const Member& member) { return member.key == key; });
    }
}

void Json::push(Json value) {
    if (!is_array()) {
        value_ = Array();
    }
    std::get<Array>(value_).push_back(std::move(value));
}

bool Json::operator==(const Json& other) const {
    if (value_.index() != other.value_.index()) {
        return false;
    }
    if (is_object()) {
        // Mostly the order is the same too, which spares the search.
        return std::ranges::equal(members(), other.members(), [&](const Member& member, const Member& opposite) {
            const Json* twin = member.key == opposite.key ? &opposite.value : other.find(member.key);
            return twin != nullptr && *twin == member.value;
        });
    }
    return boolean() == other.boolean() && number() == other.number() && text() == other.text() &&
           std::ranges::equal(items(), other.items());
}

} // namespace pinwheel
