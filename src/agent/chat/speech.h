// Talking and reading aloud, through the programs in the user's settings. No call waits for them.
#pragma once

#include "agent/chat/settings.h"
#include "platform/local/microphone.h"
#include "platform/local/process.h"

namespace pinwheel::agent {

/// What has been said, as a text. The recogniser gets a WAV file in place of `{wav}`, and prints the words.
class Dictation {
public:
    static constexpr double longest_recording = 60;
    static constexpr double longest_recognition = 120;

    Dictation() = default;
    Dictation(const Dictation&) = delete;
    Dictation& operator=(const Dictation&) = delete;
    ~Dictation() { clear(); }

    bool is_listening() const { return microphone_ != nullptr; }
    bool is_recognising() const { return recogniser_ != nullptr; }

    /// It listens while `is_held`, and then recognises. Returns the outcome once.
    std::optional<Result<std::string>> advance(double now, bool is_held, const ChatSettings& settings);

private:
    Status listen(const ChatSettings& settings);
    Status recognise();
    std::optional<Result<std::string>> hear_back(double now);
    void clear();

    bool was_held_ = false;
    Words command_;
    std::unique_ptr<Microphone> microphone_;
    std::vector<std::int16_t> samples_;
    std::string folder_;
    std::unique_ptr<Process> recogniser_;
    double deadline_ = 0;
};

/// The reader gets the text on its standard input.
class Narrator {
public:
    /// It cuts off what is being read.
    Status say(std::string_view text, const ChatSettings& settings);
    void hush() { reader_.reset(); }
    /// Fails once if the reader does.
    Status advance();

private:
    std::unique_ptr<Process> reader_;
};

} // namespace pinwheel::agent
