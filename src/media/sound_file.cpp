#include "media/sound_file.h"

#include "media/byte_reader.h"
#include "media/ogg_pages.h"

#include <fmt/core.h>
#include <pinwheel_miniaudio.h>

#include <array>
#include <cmath>

namespace pinwheel {
namespace {

/// Left to itself the library tries them all, and its MP3 reader finds a sound in much that is none.
ma_encoding_format encoding_of(std::string_view file) {
    const bool is_mp3_frame = (ByteReader{file}.u16(0) & 0xffe0U) == 0xffe0;
    return file.starts_with("RIFF") || file.starts_with("RF64") ? ma_encoding_format_wav
           : file.starts_with("OggS")                           ? ma_encoding_format_vorbis
           : file.starts_with("fLaC")                           ? ma_encoding_format_flac
           : file.starts_with("ID3") || is_mp3_frame            ? ma_encoding_format_mp3
                                                                : ma_encoding_format_unknown;
}

/// What the first frame of an MP3 file says of the rest, if its encoder has put a tag there.
struct Mp3Tag {
    bool is_there = false;
    std::size_t bytes = 0;
    /// The samples that the encoder has added at each end.
    ma_uint64 delay = 0;
    ma_uint64 padding = 0;
};

Mp3Tag mp3_tag(std::string_view file) {
    std::size_t first_frame = 0;
    for (std::size_t at = 6; at < 10 && file.starts_with("ID3"); ++at) {
        first_frame = (first_frame << 7 | ByteReader{file}.number(at, 1)) + (at == 9 ? 10 : 0);
    }
    const ByteReader frame = ByteReader{file}.from(first_frame);
    const std::string_view head = frame.bytes.substr(0, 44);
    const std::size_t mark = std::min(head.find("Xing"), head.find("Info"));
    if (mark == std::string_view::npos) {
        return {};
    }
    // Each flag says that a field is there: the number of frames, of bytes, a table for seeking, the quality.
    const auto size_if = [flags = frame.u32(mark + 4)](std::uint32_t flag, std::size_t size) {
        return (flags & flag) != 0 ? size : 0;
    };
    const std::size_t bytes_at = mark + 8 + size_if(1, 4);
    const std::size_t lame_at = bytes_at + size_if(2, 4) + size_if(4, 100) + size_if(8, 4);
    const ma_uint64 margins = frame.number(lame_at + 21, 3);
    return {true, size_if(2, frame.u32(bytes_at)), margins >> 12, margins & 0xfff};
}

/// These two formats measure a sound by what there is of it, so only their framing shows that its end is missing.
bool is_cut_off(std::string_view file) {
    return encoding_of(file) == ma_encoding_format_mp3 ? mp3_tag(file).bytes > file.size() : ends_within_ogg_page(file);
}

} // namespace

struct SoundDecoder::State {
    ma_decoder decoder{};
    bool is_open = false;
    /// Of the library's samples, those that are the sound.
    ma_uint64 first = 0;
    ma_uint64 length = 0;
    ma_uint64 next = 0;

    ~State() {
        if (is_open) {
            ma_decoder_uninit(&decoder);
        }
    }
};

Result<SoundDecoder> SoundDecoder::open(std::string_view file) {
    ma_decoder_config config = ma_decoder_config_init(ma_format_f32, 2, 0);
    config.encodingFormat = encoding_of(file);
    if (config.encodingFormat == ma_encoding_format_unknown) {
        return Problem{"this file is not a sound that can be read; expected WAV, Ogg Vorbis, MP3 or FLAC"};
    }
    if (config.encodingFormat == ma_encoding_format_vorbis &&
        file.substr(0, 64).find("\1vorbis") == std::string_view::npos) {
        return Problem{"this Ogg file does not hold Vorbis, which is the only kind that can be read"};
    }
    if (config.encodingFormat == ma_encoding_format_vorbis && !has_whole_vorbis_headers(file)) {
        return Problem{"the sound is damaged"};
    }
    auto state = std::make_unique<State>();
    state->is_open = ma_decoder_init_memory(file.data(), file.size(), &config, &state->decoder) == MA_SUCCESS;
    constexpr ma_uint32 least_rate = 1000;
    constexpr ma_uint32 most_rate = 384'000;
    if (!state->is_open || state->decoder.outputSampleRate < least_rate ||
        state->decoder.outputSampleRate > most_rate ||
        ma_decoder_get_length_in_pcm_frames(&state->decoder, &state->length) != MA_SUCCESS) {
        return Problem{"the sound is damaged"};
    }
    if (const Mp3Tag tag = config.encodingFormat == ma_encoding_format_mp3 ? mp3_tag(file) : Mp3Tag(); tag.is_there) {
        // With these margins a loop would have a gap. The tag's own frame decodes to silence, and every decoder lags.
        constexpr ma_uint64 lag = 529;
        state->first = (state->decoder.outputSampleRate >= 32'000 ? 1152 : 576) + tag.delay + lag;
        state->length -= std::min(state->length, state->first + std::max(tag.padding, lag) - lag);
        ma_decoder_seek_to_pcm_frame(&state->decoder, state->first);
    }
    if (state->length == 0 || state->length > ma_uint64{most_rate} * 24 * 3600) {
        return Problem{"the sound is empty, or does not say how long it is"};
    }
    return SoundDecoder(std::move(state));
}

SoundDecoder::SoundDecoder(std::unique_ptr<State> state) : state_(std::move(state)) {}
SoundDecoder::SoundDecoder(SoundDecoder&& other) noexcept = default;
SoundDecoder& SoundDecoder::operator=(SoundDecoder&& other) noexcept = default;
SoundDecoder::~SoundDecoder() = default;

int SoundDecoder::rate() const {
    return static_cast<int>(state_->decoder.outputSampleRate);
}

std::int64_t SoundDecoder::length() const {
    return static_cast<std::int64_t>(state_->length);
}

std::size_t SoundDecoder::read(std::span<Sample> samples) {
    ma_uint64 count = 0;
    ma_decoder_read_pcm_frames(&state_->decoder, samples.data(),
                               std::min<ma_uint64>(samples.size(), state_->length - state_->next), &count);
    state_->next += count;
    // A file of floats can hold anything, and one NaN would stay in a filter for good.
    const auto tamed = [](float value) { return std::abs(value) <= 16 ? value : 0; };
    for (Sample& sample : samples.first(static_cast<std::size_t>(count))) {
        sample = {tamed(sample.left), tamed(sample.right)};
    }
    return static_cast<std::size_t>(count);
}

void SoundDecoder::seek(std::int64_t sample) {
    state_->next = std::min(static_cast<ma_uint64>(sample), state_->length);
    ma_decoder_seek_to_pcm_frame(&state_->decoder, state_->first + state_->next);
}

Result<double> measure_sound_file(std::string_view file) {
    const Result<SoundDecoder> decoder = SoundDecoder::open(file);
    return decoder ? Result<double>(decoder->seconds()) : decoder.problem();
}

Status check_sound_file(std::string_view file) {
    Result<SoundDecoder> decoder = SoundDecoder::open(file);
    if (!decoder) {
        return decoder.problem();
    }
    if (is_cut_off(file)) {
        return Problem{fmt::format("the sound is damaged: it breaks off after {:.2f} seconds", decoder->seconds())};
    }
    std::array<Sample, 4096> block;
    std::int64_t count = 0;
    for (std::size_t more = 1; more > 0 && count < decoder->length(); count += static_cast<std::int64_t>(more)) {
        more = decoder->read(block);
    }
    // Encoders disagree about their last block.
    if (count + std::ssize(block) < decoder->length()) {
        return Problem{fmt::format("the sound is damaged: it breaks off after {:.2f} of its {:.2f} seconds",
                                   static_cast<double>(count) / decoder->rate(), decoder->seconds())};
    }
    return {};
}

} // namespace pinwheel
