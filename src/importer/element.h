// A part of another tool's file. XML is read into the same shape as JSON, so a number or a flag may be a text.
#pragma once

#include "base/color.h"
#include "importer/parcel.h"

namespace pinwheel {

/// What is missing gives the preset. What is malformed does so too, and fails the parcel at its line.
class Element {
public:
    Element(Parcel& parcel, std::string file, Json document);
    /// The whole of an XML or JSON file; nothing at all if that cannot be read.
    static Element of_file(Parcel& parcel, const std::string& file);
    static Element of_text(Parcel& parcel, const std::string& file, std::string_view text);

    Parcel& parcel() const { return *parcel_; }
    const std::string& file() const { return source_->file; }
    const Json& json() const { return *json_; }
    explicit operator bool() const { return !json_->is_null(); }

    bool has(std::string_view key) const { return !(*json_)[key].is_null(); }
    Element operator[](std::string_view key) const { return part((*json_)[key]); }
    /// `inner` must lie within this element's file.
    Element part(const Json& inner) const;
    std::vector<Element> list(std::string_view key) const;

    std::string text(std::string_view key, std::string_view preset = {}) const;
    bool flag(std::string_view key, bool preset = false) const;
    double number(std::string_view key, double preset = 0) const;
    /// A number that is small enough for a place or a size.
    double length(std::string_view key, double preset = 0) const;
    Vec2 vector(std::string_view x, std::string_view y, Vec2 preset = {}) const;
    /// With no preset, it must be there.
    int whole(std::string_view key, int least, int most, std::optional<int> preset = {}) const;
    /// `#aarrggbb` or `#rrggbb`, with or without the `#`.
    std::optional<Color> color(std::string_view key) const;
    /// The index of its text in `choices`; 0 if it is missing.
    std::size_t choice(std::string_view key, const std::vector<std::string_view>& choices) const;

    /// Where the file that `key` names is: at that path from this one, or else under that name beside this one.
    /// Nothing, and a failure, if it is at neither. `what` names it in messages.
    enum class IfStale : std::uint8_t { warn, say_nothing };
    std::optional<std::string> named_file(std::string_view key, std::string_view what,
                                          IfStale stale = IfStale::warn) const;

    void fail(std::string message) const { parcel_->fail({std::move(message), file(), json_->line()}); }
    void warn(std::string message) const { parcel_->warn({std::move(message), file(), json_->line()}); }
    /// `known` are keys between spaces. `what` is such as `a layer`.
    void warn_of_others(std::string_view known, std::string_view what) const;

private:
    struct Source {
        std::string file;
        Json document;
    };

    void reject(std::string_view key, std::string_view expected) const;

    Parcel* parcel_;
    std::shared_ptr<const Source> source_;
    const Json* json_;
};

/// As XML or JSON gives it.
std::optional<double> number_in(const Json& value);

} // namespace pinwheel
