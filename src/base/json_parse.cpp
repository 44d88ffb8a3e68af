// yyjson does the parsing, but keeps no positions. Parsing in place leaves each string and raw number pointing at
// where it stood in the input, and lines are recovered from that.
#include "base/json.h"
#include "base/text.h"

#include <fmt/core.h>
#include <yyjson.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace pinwheel {
namespace {

constexpr yyjson_read_flag read_flags = YYJSON_READ_ALLOW_COMMENTS | YYJSON_READ_ALLOW_TRAILING_COMMAS;

using Document = std::unique_ptr<yyjson_doc, decltype(&yyjson_doc_free)>;

/// Builds our tree from yyjson's, in the order of the text.
class Converter {
public:
    Converter(std::string_view text, const char* parsed_copy) : text_(text), parsed_copy_(parsed_copy) {}

    Json convert(yyjson_val* value, int depth) {
        if (depth > max_json_depth) {
            fail(fmt::format("lists and objects may be nested {} deep at most", max_json_depth), line_);
            return {};
        }
        Json json = yyjson_is_obj(value)   ? object(value, depth)
                    : yyjson_is_arr(value) ? array(value, depth)
                                           : scalar(value);
        if (json.line() == 0) {
            json.set_line(line_);
        }
        return json;
    }

    std::optional<Problem>& problem() { return problem_; }

private:
    Json scalar(yyjson_val* value) {
        if (yyjson_is_str(value)) {
            return token(yyjson_get_str(value), yyjson_get_len(value));
        }
        if (yyjson_is_raw(value)) {
            const std::string_view digits = token(yyjson_get_raw(value), yyjson_get_len(value));
            const std::optional<double> number = parse_number(digits);
            if (!number) {
                fail(fmt::format("the number {} is too large", shortened(digits)), line_);
            }
            return number.value_or(0);
        }
        return yyjson_is_bool(value) ? Json(yyjson_get_bool(value)) : Json();
    }

    Json array(yyjson_val* value, int depth) {
        Json::Array items;
        items.reserve(yyjson_arr_size(value));
        yyjson_arr_iter iterator = yyjson_arr_iter_with(value);
        while (yyjson_val* item = yyjson_arr_iter_next(&iterator)) {
            items.push_back(convert(item, depth + 1));
        }
        const int line = items.empty() ? line_ : items.front().line();
        Json json(std::move(items));
        json.set_line(line);
        return json;
    }

    Json object(yyjson_val* value, int depth) {
        Json::Object members;
        members.reserve(yyjson_obj_size(value));
        yyjson_obj_iter iterator = yyjson_obj_iter_with(value);
        while (yyjson_val* key = yyjson_obj_iter_next(&iterator)) {
            std::string name(token(yyjson_get_str(key), yyjson_get_len(key)));
            const int line = line_;
            members.push_back({std::move(name), convert(yyjson_obj_iter_get_val(key), depth + 1)});
            members.back().value.set_line(line);
        }
        refuse_repeated_keys(members);
        const int line = members.empty() ? line_ : members.front().value.line();
        Json json(std::move(members));
        json.set_line(line);
        return json;
    }

    void refuse_repeated_keys(const Json::Object& members) {
        keys_.clear();
        for (const Json::Member& member : members) {
            keys_.emplace_back(member.key, member.value.line());
        }
        std::ranges::sort(keys_);
        const auto first = std::ranges::adjacent_find(keys_, {}, &KeyOnLine::first);
        if (first != keys_.end()) {
            fail(fmt::format("the key \"{}\" appears twice; keep one", shortened(first->first)), first[1].second);
        }
    }

    std::string_view token(const char* start, std::size_t size) {
        const auto offset = static_cast<std::size_t>(start - parsed_copy_);
        line_ += static_cast<int>(std::count(text_.begin() + counted_, text_.begin() + offset, '\n'));
        counted_ = offset;
        return {start, size};
    }

    void fail(std::string message, int line) {
        if (!problem_) {
            problem_ = Problem{.message = std::move(message), .line = line};
        }
    }

    using KeyOnLine = std::pair<std::string_view, int>;

    std::string_view text_;
    const char* parsed_copy_;
    std::size_t counted_ = 0;
    int line_ = 1;
    std::vector<KeyOnLine> keys_;
    std::optional<Problem> problem_;
};

/// The cause of a common mistake, by the text that `rest` begins with or by what yyjson `said`.
std::string_view syntax_fault(std::string_view rest, std::string_view said) {
    const auto begins = [&](std::string_view start) { return rest.starts_with(start); };
    return begins("<<<<<<<")            ? merge_conflict_objection
           : begins("'") || begins("“") ? "a text goes in straight double quotes"
           : begins("\u00a0")           ? "this is a no-break space; use an ordinary one"
           : said.find("escaped") != said.npos
               ? R"(a backslash in a text is written \\, and a path has / between its folders)"
           : said.find("UTF-8") != said.npos ? "this line is not UTF-8; save the file as UTF-8"
                                             : said;
}

Problem syntax_problem(std::string_view text, const yyjson_read_err& error, std::string_view file) {
    const std::size_t last = text.find_last_not_of(" \t\n");
    if (last == std::string_view::npos) {
        return {"the file is empty; expected JSON", std::string(file), 1};
    }
    const std::size_t at = std::min(error.pos, last);
    const int line = 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
    std::string message = encoding_objection(text);
    if (message.empty()) {
        message = fmt::format("not valid JSON: {}", syntax_fault(text.substr(at), error.msg));
    }
    return {std::move(message), std::string(file), line};
}

std::size_t count_outside_quotes(std::string_view text, char wanted) {
    std::size_t count = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        count += !quoted && text[i] == wanted ? 1 : 0;
        quoted = quoted != (text[i] == '"');
        i += quoted && text[i] == '\\' ? 1 : 0;
    }
    return count;
}

} // namespace

Result<Json> parse_json(std::string_view text, std::string_view file) {
    // Two bytes of text can take fifty of memory. Each value is the first of its list, or follows a comma.
    if (text.size() > max_json_values &&
        count_outside_quotes(text, ',') + count_outside_quotes(text, '[') >= max_json_values) {
        return Problem{fmt::format("a file may hold {} values at most", max_json_values), std::string(file), 1};
    }
    const std::string source = plain_text(text);
    std::string scratch = source + std::string(YYJSON_PADDING_SIZE, '\0');
    yyjson_read_err error{};
    const Document document(yyjson_read_opts(scratch.data(), source.size(),
                                             read_flags | YYJSON_READ_INSITU | YYJSON_READ_NUMBER_AS_RAW, nullptr,
                                             &error),
                            yyjson_doc_free);
    if (!document) {
        return syntax_problem(source, error, file);
    }
    Converter converter(source, scratch.data());
    Json root = converter.convert(yyjson_doc_get_root(document.get()), 1);
    if (std::optional<Problem>& problem = converter.problem()) {
        problem->file = file;
        return *problem;
    }
    return root;
}

bool has_json_comment(std::string_view text) {
    return count_outside_quotes(text, '/') > 0;
}

std::optional<double> parse_number(std::string_view text) {
    // Unlike strtod this ignores the locale, and unlike from_chars every standard library has it.
    const std::string terminated(text);
    yyjson_val value{};
    const char* end = yyjson_read_number(terminated.c_str(), &value, 0, nullptr, nullptr);
    if (end != terminated.c_str() + terminated.size()) {
        return std::nullopt;
    }
    return yyjson_get_num(&value) + 0.0; // Adding zero turns -0 into 0, which is how it would be saved.
}

} // namespace pinwheel
