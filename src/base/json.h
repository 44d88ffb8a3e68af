// A JSON value that remembers the line it was read from.
#pragma once

#include "base/result.h"

#include <concepts>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace pinwheel {

/// Reading never fails: a missing member is null, and asking for the wrong type gives the fallback. That lets code
/// read a user's file in a straight line, and leave the complaining to a separate check.
class Json {
public:
    struct Member;
    using Array = std::vector<Json>;
    /// Members keep the order they were added in.
    using Object = std::vector<Member>;

    Json();
    Json(bool value);
    Json(double value);
    template <std::integral T>
    Json(T value) : Json(static_cast<double>(value)) {}
    Json(std::string value);
    Json(std::string_view value);
    Json(const char* value);
    Json(Array items);
    Json(Object members);
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    static Json array(std::initializer_list<Json> items = {});
    static Json object();
    static Json object(std::initializer_list<Member> members);

    bool is_null() const { return std::holds_alternative<std::monostate>(value_); }
    bool is_boolean() const { return std::holds_alternative<bool>(value_); }
    bool is_number() const { return std::holds_alternative<double>(value_); }
    bool is_text() const { return std::holds_alternative<std::string>(value_); }
    bool is_array() const { return std::holds_alternative<Array>(value_); }
    bool is_object() const { return std::holds_alternative<Object>(value_); }

    bool boolean(bool fallback = false) const;
    double number(double fallback = 0) const;
    std::string_view text(std::string_view fallback = {}) const;
    std::span<const Json> items() const;
    std::span<Json> items();
    std::span<const Member> members() const;
    std::span<Member> members();

    const Json& operator[](std::string_view key) const;
    const Json& item(std::size_t index) const;
    const Json* find(std::string_view key) const;
    Json* find(std::string_view key);

    /// Adds or replaces a member, first turning this into an object if it is none. Returns the member's value.
    Json& set(std::string_view key, Json value);
    void erase(std::string_view key);
    /// Appends an item, first turning this into an array if it is none.
    void push(Json value);

    /// Counts from 1; 0 for a value that did not come from a file.
    int line() const { return line_; }
    void set_line(int line) { line_ = line; }

    /// Ignores lines, and the order of members.
    bool operator==(const Json& other) const;

private:
    std::variant<std::monostate, bool, double, std::string, Array, Object> value_;
    int line_ = 0;
};

struct Json::Member {
    std::string key;
    Json value;
};

constexpr int max_json_depth = 64;
constexpr std::size_t max_json_values = 25'000'000;

/// Takes comments, trailing commas, a byte order mark and any line ends. `file` only labels the problem.
Result<Json> parse_json(std::string_view text, std::string_view file);

/// Whether JSON text holds a comment, which writing it out again would drop.
bool has_json_comment(std::string_view text);

/// On one line, with the shortest exact numbers. Infinity and NaN become null.
std::string json_line(const Json& value);

/// An object with one member a line, in which a collection of collections has one entry a line. Ends in a newline.
std::string json_document(const Json& document);

/// Names a value in a message: `the text "wide"`, `the number 3`, `a list`.
std::string describe(const Json& value);

} // namespace pinwheel
