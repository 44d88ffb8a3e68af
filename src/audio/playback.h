// Reading a sound at any speed.
#pragma once

#include "media/sound_file.h"
#include "model/project.h"

namespace pinwheel {

/// What a sound asset holds: all its samples if it is short, and else the file to stream them from.
struct SoundClip {
    int rate = 0;
    std::int64_t length = 0;
    std::vector<Sample> samples{};
    std::shared_ptr<const std::string> file{};
};

/// A project's sounds, decoded when first played and again when they change.
class ClipLibrary {
public:
    /// Null for one that cannot be read.
    std::shared_ptr<const SoundClip> find(const Asset& sound);

private:
    struct Entry {
        std::shared_ptr<const std::string> media;
        Json fields;
        std::shared_ptr<const SoundClip> clip;
    };

    std::map<std::string, Entry, std::less<>> clips_;
};

/// One voice's way through a clip. Before its start and after its end there is silence, unless it loops.
class Playback {
public:
    Playback(std::shared_ptr<const SoundClip> clip, double seconds);

    const SoundClip* clip() const { return clip_.get(); }
    double seconds() const;

    /// Fills `samples` at `samples_per_second`, with the clip running `speed` times as fast as it was recorded.
    void read(std::span<Sample> samples, double speed, bool loops);

private:
    /// Adds at least one sample to the window.
    void fetch(bool loops);

    std::shared_ptr<const SoundClip> clip_;
    std::optional<SoundDecoder> stream_;
    /// The clip's samples around the cursor, and the index of the next one to be fetched.
    std::vector<Sample> window_;
    std::int64_t next_ = 0;
    /// In the window.
    double cursor_ = 1;
    /// In the clip.
    double position_ = 0;
};

} // namespace pinwheel
