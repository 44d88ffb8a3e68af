#include "agent/chat/conversation.h"

#include "base/json.h"
#include "base/text.h"
#include "model/files/folder.h"

#include <algorithm>

namespace pinwheel::agent {
namespace {

constexpr std::string_view conversation_file = ".pinwheel/chat.json";
constexpr auto from_names = std::to_array<std::string_view>({"user", "agent", "tool", "editor", "trouble"});
constexpr auto progress_names = std::to_array<std::string_view>({"", "running", "done", "failed", "refused"});

template <typename Enum>
Enum called(std::span<const std::string_view> names, const Json& name) {
    return static_cast<Enum>((std::ranges::find(names, name.text()) - names.begin()) % std::ssize(names));
}

} // namespace

Conversation Conversation::load(const std::string& folder) {
    const Result<std::string> text = ProjectFolder(folder).read(conversation_file);
    const Result<Json> file = text ? parse_json(*text, conversation_file) : text.problem();
    Conversation conversation;
    if (file) {
        conversation.session = (*file)["session"].text();
        for (const Json& entry : (*file)["remarks"].items()) {
            conversation.add(called<Remark::From>(from_names, entry["from"]), entry["text"].text());
            conversation.remarks_.back().progress = called<Remark::Progress>(progress_names, entry["progress"]);
        }
    }
    conversation.close_calls();
    return conversation;
}

Status Conversation::save(const std::string& folder) const {
    Json entries = Json::array();
    for (const Remark& remark : remarks_) {
        Json entry = Json::object({{"from", from_names[static_cast<std::size_t>(remark.from)]}, {"text", remark.text}});
        if (remark.progress != Remark::Progress::none) {
            entry.set("progress", progress_names[static_cast<std::size_t>(remark.progress)]);
        }
        entries.push(std::move(entry));
    }
    return ProjectFolder(folder).commit(
        {{std::string(conversation_file),
          json_document(Json::object({{"session", session}, {"remarks", std::move(entries)}}))}});
}

void Conversation::add(Remark::From from, std::string_view text) {
    if (remarks_.size() == max_remarks) {
        remarks_.pop_front();
    }
    remarks_.push_back({from, valid_utf8(text.substr(0, max_remark_bytes))});
    ++revision_;
}

void Conversation::stream(std::string_view text) {
    if (!remarks_.empty() && remarks_.back().from == Remark::From::agent &&
        remarks_.back().text.size() + text.size() <= max_remark_bytes) {
        remarks_.back().text += text;
        ++revision_;
    } else if (const std::size_t start = text.find_first_not_of(" \n"); start != std::string_view::npos) {
        add(Remark::From::agent, text.substr(start));
    }
}

void Conversation::note_call(std::string_view call, std::string_view title, Remark::Progress progress) {
    constexpr std::size_t longest_title = 200;
    auto remark = call.empty() ? remarks_.end() : std::ranges::find(remarks_, call, &Remark::call);
    if (remark == remarks_.end()) {
        add(Remark::From::tool, "A tool");
        remark = std::prev(remarks_.end());
        remark->call = call;
        remark->progress = Remark::Progress::running;
    }
    remark->text = title.empty() ? remark->text : valid_utf8(title.substr(0, longest_title));
    if (progress != Remark::Progress::none && remark->progress != Remark::Progress::refused) {
        remark->progress = progress;
    }
    ++revision_;
}

void Conversation::close_calls() {
    for (Remark& remark : remarks_) {
        remark.call.clear();
        remark.progress = remark.progress == Remark::Progress::running ? Remark::Progress::failed : remark.progress;
    }
    ++revision_;
}

void Conversation::clear() {
    remarks_.clear();
    session.clear();
    ++revision_;
}

} // namespace pinwheel::agent
