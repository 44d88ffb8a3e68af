#include "agent/tools/file_edits.h"

#include "model/files/document.h"
#include "model/files/load.h"
#include "sim/input/tape.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace pinwheel::agent {
namespace {

std::string with_line_ends_of(std::string_view file, std::string_view text) {
    const bool has_returns = file.find("\r\n") != std::string_view::npos;
    std::string result;
    for (const char byte : text) {
        result += has_returns && byte == '\n' && !result.ends_with('\r') ? "\r" : "";
        result += byte;
    }
    return result;
}

Result<FileText> replaced(std::string text, const Json& edit) {
    const std::string_view stated = edit["find"].text();
    const std::string wanted =
        text.find(stated) != std::string::npos ? std::string(stated) : with_line_ends_of(text, stated);
    const std::size_t place = wanted.empty() ? std::string::npos : text.find(wanted);
    if (place == std::string::npos) {
        return Problem{fmt::format("{} does not occur in the file", in_quotes(wanted))};
    }
    if (text.find(wanted, place + 1) != std::string::npos) {
        return Problem{fmt::format("{} occurs more than once; give more of the text around it", in_quotes(wanted))};
    }
    return FileText(std::move(text.replace(place, wanted.size(), with_line_ends_of(text, edit["replace"].text()))));
}

/// As RFC 7386 has it.
void merge(Json& target, const Json& patch) {
    if (!patch.is_object()) {
        target = patch;
        return;
    }
    target = target.is_object() ? std::move(target) : Json::object();
    for (const auto& [key, value] : patch.members()) {
        Json* member = target.find(key);
        value.is_null() ? target.erase(key) : merge(member != nullptr ? *member : target.set(key, {}), value);
    }
}

void remove_with_children(Json& list, std::string_view id) {
    std::set<std::string_view> gone = {id};
    for (std::size_t before = 0; std::exchange(before, gone.size()) != gone.size();) {
        for (const Json& record : list.items()) {
            if (gone.contains(record["parent"].text())) {
                gone.insert(id_of(record));
            }
        }
    }
    Json::Array kept;
    std::ranges::copy_if(list.items(), std::back_inserter(kept),
                         [&](const Json& record) { return !gone.contains(id_of(record)); });
    list = std::move(kept);
}

/// The one that the edit names, or else that has the id, or else that new records go into.
Result<std::string_view> section_for(const Json& document, const Type* type, std::string_view id, const Json& edit) {
    const std::vector<std::string_view> names =
        type != nullptr ? names_of(type->sections, section_name) : std::vector<std::string_view>();
    if (names.empty()) {
        return Problem{R"(this kind of file has nothing with an "id")"};
    }
    if (const Json* wanted = edit.find("section")) {
        return std::ranges::count(names, wanted->text()) > 0
                   ? Result(wanted->text())
                   : Problem{"the file has no such section" + hint(wanted->text(), names)};
    }
    std::vector<std::string_view> having = names;
    std::erase_if(having,
                  [&](std::string_view name) { return std::ranges::count(document[name].items(), id, id_of) == 0; });
    if (having.size() > 1) {
        return Problem{
            fmt::format(R"({} is in more than one list; expected a "section": {})", in_quotes(id), listed(having))};
    }
    if (having.empty() && type->holds(Section::variables) && edit["set"].find("type") == nullptr) {
        return section_name(Section::variables);
    }
    return !having.empty()               ? having.front()
           : type->holds(Section::nodes) ? section_name(Section::nodes)
                                         : names.front();
}

Status change_record(Json& document, const Type* type, const Json& edit) {
    const std::string_view whole_id = edit["id"].text();
    const std::string_view id = whole_id.substr(0, whole_id.find('/'));
    const Result<std::string_view> section = section_for(document, type, id, edit);
    if (!section) {
        return section.problem();
    }
    Json& list = document.find(*section) != nullptr ? *document.find(*section) : document.set(*section, Json::array());
    if (std::ranges::count(list.items(), id, id_of) == 0) {
        const Json& values = edit["set"];
        const auto states = [&](const char* key) { return values.find(key) != nullptr; };
        const bool is_whole =
            *section == "objects" ? states("type") || states("asset") : *section != "variables" || states("kind");
        if (!values.is_object() || id != whole_id || !is_whole) {
            std::vector<std::string_view> ids;
            for (const Section each : type->sections) {
                std::ranges::transform(document[section_name(each)].items(), std::back_inserter(ids), id_of);
            }
            return Problem{fmt::format(R"(a new entry needs its "type", "asset" or "kind", and none has the id {}{})",
                                       in_quotes(id), hint(id, ids))};
        }
        list.push(Json::object({{"id", id}}));
    }
    Json& record = *std::ranges::find(list.items(), id, id_of);
    if (edit.find("set") != nullptr) {
        merge(record,
              id == whole_id
                  ? edit["set"]
                  : Json::object(
                        {{"edits", Json::object({{std::string(whole_id.substr(id.size() + 1)), edit["set"]}})}}));
    } else if (id == whole_id) {
        remove_with_children(list, id);
    } else {
        return Problem{
            R"(a container's content cannot be removed from one copy; set "enabled" in its "props" to false)"};
    }
    return {};
}

Result<FileText> with_values(const FileText& before, const Json& edit) {
    const std::string path(edit["path"].text());
    Result<Json> document = !path.ends_with(".json") ? Problem{R"("set" and "id" are for JSON files)"}
                            : before                 ? parse_json(*before, path)
                                                     : Json::object();
    if (!document || !document->is_object()) {
        return document ? Problem{"the file holds no object in braces"} : document.problem();
    }
    const Type* type = type_of_path(asset_path_of(path));
    if (edit.find("id") == nullptr) {
        merge(*document, edit["set"]);
    } else if (const Status changed = change_record(*document, type, edit); !changed) {
        return changed.problem();
    }
    if (type == nullptr) {
        return FileText(path.ends_with(tape_ending) ? write_tape_document(std::move(*document))
                                                    : json_document(*document));
    }
    Asset asset = make_asset(std::string(asset_path_of(path)));
    read_document(asset, json_document(*document));
    std::string text = write_document(asset);
    return text.empty() ? FileText() : std::move(text);
}

std::vector<std::string_view> all_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (; !text.empty(); text.remove_prefix(std::min(lines.back().size() + 1, text.size()))) {
        lines.push_back(text.substr(0, text.find('\n')));
    }
    return lines;
}

/// A comma at the end only says that another line follows.
std::string_view without_comma(std::string_view line) {
    return line.substr(0, line.size() - (line.ends_with(',') ? 1 : 0));
}

} // namespace

Result<FileText> edited(const FileText& before, const Json& edit) {
    const auto has = [&](const char* key) { return edit.find(key) != nullptr; };
    const bool removes = edit["remove"].boolean();
    const std::array ways = {has("text"), has("find"), has("set"), removes};
    if (std::ranges::count(ways, true) != 1 || has("find") != has("replace") ||
        (has("id") && (has("text") || has("find")))) {
        return Problem{
            R"(expected one of "text", "find" with "replace", "set" and "remove"; "id" goes with the last two)"};
    }
    if (has("text")) {
        return FileText(edit["text"].text());
    }
    // The values of a picture or sound need no file until there are some.
    if (!before && !(has("set") && asset_path_of(edit["path"].text()) != edit["path"].text())) {
        return Problem{R"(there is no such file; "text" makes one)"};
    }
    return has("find") ? replaced(*before, edit) : removes && !has("id") ? FileText() : with_values(before, edit);
}

std::string changed_lines(std::string_view before, std::string_view after) {
    constexpr int most_lines = 12;
    constexpr std::size_t longest_line = 1000;
    std::multiset<std::string_view> old;
    for (const std::string_view line : all_lines(before)) {
        old.insert(without_comma(line));
    }
    std::string text;
    int count = 0;
    for (int number = 0; const std::string_view line : all_lines(after)) {
        ++number;
        if (const auto twin = old.find(without_comma(line)); twin != old.end()) {
            old.erase(twin);
        } else if (++count <= most_lines) {
            text +=
                fmt::format("\n{}: {}{}", number, line.substr(0, longest_line), line.size() > longest_line ? "…" : "");
        }
    }
    return fmt::format("{} new, {} gone{}", counted(count, "line"), old.size(), text);
}

} // namespace pinwheel::agent
