#include "media/sound_file.h"

#include "media/byte_reader.h"

#include <fmt/core.h>
#include <pinwheel_miniaudio.h>

#include <array>
#include <cmath>
#include <utility>

namespace pinwheel {
namespace {

/// Left to itself the library tries them all, and its MP3 reader finds a sound in much that is none.
ma_encoding_format format_of(std::string_view file) {
    const bool is_mp3_frame = (ByteReader{file}.u16(0) & 0xffe0U) == 0xffe0;
    return file.starts_with("RIFF") || file.starts_with("RF64") ? ma_encoding_format_wav
           : file.starts_with("OggS")                           ? ma_encoding_format_vorbis
           : file.starts_with("fLaC")                           ? ma_encoding_format_flac
           : file.starts_with("ID3") || is_mp3_frame            ? ma_encoding_format_mp3
                                                                : ma_encoding_format_unknown;
}

/// The samples at each end of an MP3 file that are not of the sound, by its LAME tag. With them a loop would have a
/// gap.
std::pair<ma_uint64, ma_uint64> mp3_margins(std::string_view file, ma_uint32 rate) {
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
    std::size_t tag = mark + 8;
    for (std::uint32_t flag = 1; const std::size_t size : {4, 4, 100, 4}) {
        tag += (frame.u32(mark + 4) & std::exchange(flag, flag * 2)) != 0 ? size : 0;
    }
    // The tag's own frame decodes to silence, and every decoder is late by so many samples.
    const ma_uint64 frame_samples = rate >= 32'000 ? 1152 : 576;
    constexpr ma_uint64 lag = 529;
    const ma_uint64 delay_and_padding = frame.number(tag + 21, 3);
    return {frame_samples + (delay_and_padding >> 12) + lag, std::max(delay_and_padding & 0xfff, lag) - lag};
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
    config.encodingFormat = format_of(file);
    if (config.encodingFormat == ma_encoding_format_unknown) {
        return Problem{"this file is not a sound that can be read; expected WAV, Ogg Vorbis, MP3 or FLAC"};
    }
    if (config.encodingFormat == ma_encoding_format_vorbis &&
        file.substr(0, 64).find("\1vorbis") == std::string_view::npos) {
        return Problem{"this Ogg file does not hold Vorbis, which is the only kind that can be read"};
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
    if (config.encodingFormat == ma_encoding_format_mp3) {
        const auto [before, after] = mp3_margins(file, state->decoder.outputSampleRate);
        state->first = before;
        state->length -= std::min(state->length, before + after);
        ma_decoder_seek_to_pcm_frame(&state->decoder, before);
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
