#include "agent/chat/speech.h"

#include "base/files.h"
#include "base/text.h"
#include "media/wav.h"

#include <fmt/core.h>

namespace pinwheel::agent {
namespace {

constexpr std::string_view file_mark = "{wav}";
constexpr std::string_view recording_name = "speech.wav";

/// On one line, and without what a recogniser says in brackets: `[BLANK_AUDIO]`, or the times.
std::string spoken_words(std::string_view output) {
    std::string plain;
    bool is_aside = false;
    for (const char byte : output) {
        is_aside = is_aside || byte == '[';
        plain += is_aside ? ' ' : byte;
        is_aside = is_aside && byte != ']' && byte != '\n';
    }
    std::string text;
    for (const std::string_view word : words_of(plain)) {
        text.append(text.empty() ? "" : " ").append(word);
    }
    return valid_utf8(text);
}

Problem failure_of(std::string_view what, const Process& process) {
    return {fmt::format("{} ended with status {}. {}", what, process.status().value_or(0), process.complaints())};
}

} // namespace

std::optional<Result<std::string>> Dictation::advance(double now, bool is_held, const ChatSettings& settings) {
    const bool is_pressed = is_held && !was_held_;
    was_held_ = is_held;
    if (recogniser_) {
        return hear_back(now);
    }
    Status status = is_pressed ? listen(settings) : Status();
    if (microphone_) {
        microphone_->take(samples_);
        if (!is_held || static_cast<double>(samples_.size()) >= longest_recording * Microphone::rate) {
            deadline_ = now + longest_recognition;
            status = recognise();
        }
    }
    if (status) {
        return std::nullopt;
    }
    clear();
    return status.problem();
}

Status Dictation::listen(const ChatSettings& settings) {
    const Result<Words> command = settings.words_for(Role::recogniser);
    Result<std::unique_ptr<Microphone>> microphone = command ? Microphone::open() : command.problem();
    if (!microphone) {
        return microphone.problem();
    }
    command_ = *command;
    microphone_ = std::move(*microphone);
    return {};
}

Status Dictation::recognise() {
    microphone_.reset();
    if (samples_.size() < Microphone::rate / 4) {
        return Problem{"Keep the key or the button down while you talk."};
    }
    const Result<std::string> folder = make_temporary_folder();
    if (!folder) {
        return folder.problem();
    }
    folder_ = *folder;
    const std::string path = join_path(folder_, recording_name);
    bool names_file = false;
    for (std::string& word : command_) {
        if (const std::size_t place = word.find(file_mark); place != std::string::npos) {
            word.replace(place, file_mark.size(), path);
            names_file = true;
        }
    }
    if (!names_file) {
        command_.push_back(path);
    }
    const Status written = write_file(path, encode_wav(samples_, 1, Microphone::rate));
    Result<std::unique_ptr<Process>> process = written ? Process::start(command_, folder_) : written.problem();
    if (!process) {
        return process.problem();
    }
    recogniser_ = std::move(*process);
    recogniser_->pipes().end_output();
    return {};
}

std::optional<Result<std::string>> Dictation::hear_back(double now) {
    const std::optional<int> status = recogniser_->status();
    recogniser_->pump();
    if (!status && now < deadline_) {
        return std::nullopt;
    }
    const std::string words = spoken_words(recogniser_->pipes().take_all());
    Result<std::string> outcome = !status         ? Problem{"The speech recogniser took too long, and has been ended."}
                                  : *status != 0  ? failure_of("The speech recogniser", *recogniser_)
                                  : words.empty() ? Problem{"No words were heard."}
                                                  : Result(words);
    clear();
    return outcome;
}

void Dictation::clear() {
    microphone_.reset();
    recogniser_.reset();
    samples_.clear();
    if (!folder_.empty() && remove_file(join_path(folder_, recording_name))) {
        remove_folder_if_empty(folder_);
    }
    folder_.clear();
}

Status Narrator::say(std::string_view text, const ChatSettings& settings) {
    hush();
    const Result<Words> command = settings.words_for(Role::reader);
    Result<std::unique_ptr<Process>> process = command ? Process::start(*command, "/") : command.problem();
    if (!process) {
        return process.problem();
    }
    // Markdown's signs would be spelled out.
    std::string plain(text);
    std::erase_if(plain, [](char byte) { return byte == '*' || byte == '`' || byte == '#'; });
    reader_ = std::move(*process);
    reader_->pipes().send(plain + '\n');
    reader_->pipes().end_output();
    return {};
}

Status Narrator::advance() {
    if (!reader_) {
        return {};
    }
    const std::optional<int> status = reader_->status();
    reader_->pump();
    reader_->pipes().take_all();
    const std::unique_ptr<Process> ended = status ? std::move(reader_) : nullptr;
    return status.value_or(0) != 0 ? failure_of("The program that reads aloud", *ended) : Status();
}

} // namespace pinwheel::agent
