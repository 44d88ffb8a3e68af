#include "model/schema/type_table.h"

namespace pinwheel {
namespace {

// clang-format off
std::vector<Property> with_playback(std::initializer_list<Property> own) {
    std::vector<Property> all = {
        ranged("volume", 1, 0, 4, "1 is as it was made."),
        ranged("pitch_spread", 0, 0, 0.9, "With 0.1, each play is up to a tenth higher or lower."),
        Property{"group", Kind::asset, "", "Whose volume and effects it goes through."}.of_type("soundgroup"),
    };
    all.insert(all.end(), own);
    return all;
}

StepType filter(std::string_view name, std::string_view help, std::string_view frequency_help) {
    return {name, help, {ranged("frequency", 1000, 20, 20000, frequency_help),
                         ranged("resonance", 0.7071, 0.1, 20, "The filter's Q: the higher, the more it rings.")}};
}

std::vector<StepType> effects() {
    return {
        filter("low_pass", "Takes away what is high, as a wall does.", "In hertz. Above it, each octave loses 12 dB."),
        filter("high_pass", "Takes away what is low, as a small speaker does.", "In hertz. Below it, each octave loses 12 dB."),
        filter("band_pass", "Keeps only what is near one pitch.", "That pitch, in hertz."),
        {"delay", "Echoes.", {
            ranged("seconds", 0.25, 0.001, 4, "From one echo to the next."),
            ranged("feedback", 0.4, 0, 0.95, "How much of each echo is in the next."),
            ranged("wet", 0.5, 0, 1, "How loud the first echo is."),
        }},
        {"compressor", "Turns down what is loud.", {
            ranged("threshold", -18, -80, 0, "In decibels. What is softer passes as it is."),
            ranged("ratio", 4, 1, 100, "With 4, every 4 dB above the threshold become 1."),
            ranged("attack", 0.005, 0, 1, "The seconds that it takes to set in."),
            ranged("release", 0.15, 0, 4, "The seconds that it takes to let go."),
            ranged("gain", 0, -24, 24, "Decibels that are added afterwards."),
        }},
        {"distortion", "Makes it rough.", {
            ranged("drive", 8, 1, 100, "A sample x becomes tanh(drive × x) / tanh(drive)."),
        }},
        {"reverb", "Puts it in a room.", {
            Property{"impulse", Kind::asset, "", "A recording of a clap in that room. With none, one is made up."}.of_type(any_sound),
            ranged("seconds", 1.2, 0.05, 4, "How long a made-up room rings."),
            ranged("wet", 0.3, 0, 1, "How loud the room is."),
            ranged("dry", 1, 0, 1, "How loud the sound itself is."),
        }},
    };
}
// clang-format on

} // namespace

std::vector<Type> sound_types() {
    using enum Kind;
    // clang-format off
    return {
        {.id = TypeId::speaker, .name = "speaker", .title = "Speaker", .help = "Plays a sound where it stands.",
         .placeable = true, .properties = with_common({
            stored(&Speaker::sound, "sound", asset, "", "What it plays.").of_type(any_sound),
            stored(&Speaker::playing, "playing", boolean, true, "Switch it on to play. It goes off when the sound ends."),
            stored(&Speaker::loop, "loop", boolean, false, "Begins again at the end."),
            stored(&Speaker::volume, "volume", 1, 0, 4, "Multiplies the sound's own."),
            stored(&Speaker::pitch, "pitch", 1, 0.01, 8, "2 is twice as fast, and an octave higher."),
            stored(&Speaker::range, "range", number, 0, "It fades to nothing this far from the camera. With 0 it is everywhere.")
                .within(0),
        })},
        {.id = TypeId::sound, .name = "sound", .title = "Sound", .help = "A WAV, Ogg Vorbis, MP3 or FLAC file.",
         .properties = with_playback({}), .media_endings = {"wav", "ogg", "mp3", "flac"}},
        {.id = TypeId::synth, .name = "synth", .title = "Synth", .help = "A sound effect that is made from a few numbers.",
         .properties = with_playback({
            choice("wave", {"square", "triangle", "sine", "saw", "noise"}, "Its colour."),
            ranged("frequency", 440, 20, 8000, "Its pitch at the start, in hertz."),
            ranged("slide", 0, -40, 40, "The octaves that it rises in a second."),
            Property{"notes", text, "0", "Semitones above that pitch, which share its time: 0 4 7 is a broken chord."}
                .in_form(curve_form),
            ranged("attack", 0.005, 0, 5, "The seconds in which it swells."),
            ranged("hold", 0.05, 0, 30, "The seconds for which it stays."),
            ranged("decay", 0.15, 0.001, 5, "The seconds in which it dies away."),
            ranged("pluck", 0, 0, 1, "How far each of its notes dies away by itself."),
            ranged("vibrato", 0, 0, 24, "The semitones by which it wavers."),
            ranged("vibrato_speed", 8, 0, 100, "How often it does in a second."),
            ranged("duty", 0.5, 0.05, 0.5, "Lower makes a square wave thinner."),
        }), .presets = {
            {"jump", R"({"props": {"frequency": 260, "slide": 7, "hold": 0.06, "decay": 0.12, "duty": 0.3}})"},
            {"coin", R"({"props": {"frequency": 990, "notes": "0:0 0.22:5", "hold": 0.1, "decay": 0.2}})"},
            {"hit", R"({"props": {"wave": "noise", "frequency": 700, "slide": -12, "attack": 0, "hold": 0.02, "decay": 0.14}})"},
            {"win", R"({"props": {"frequency": 523, "notes": "0:0 0.12:4 0.24:7 0.36:12", "hold": 0.5, "decay": 0.4, "vibrato": 0.15}})"},
            {"lose", R"({"props": {"wave": "saw", "frequency": 330, "notes": "0:0 0.2:-1 0.4:-2 0.6:-5", "hold": 0.6, "decay": 0.4, "vibrato": 0.3}})"},
            {"blip", R"({"props": {"wave": "triangle", "frequency": 660, "attack": 0.002, "hold": 0.02, "decay": 0.05}})"},
            {"laser", R"({"props": {"wave": "saw", "frequency": 1500, "slide": -14, "attack": 0, "hold": 0.03, "decay": 0.11}})"},
            {"explosion", R"({"props": {"wave": "noise", "frequency": 260, "slide": -3.5, "attack": 0, "hold": 0.08, "decay": 0.55}})"},
            {"power_up", R"({"props": {"frequency": 330, "slide": 2, "notes": "0 4 7 0 4 7", "hold": 0.3, "decay": 0.15, "duty": 0.25}})"},
        }},
        {.id = TypeId::soundgroup, .name = "soundgroup", .title = "Sound group",
         .help = "Sounds that share a volume and a chain of effects, such as all the music.", .properties = {
            ranged("volume", 1, 0, 4, "Multiplies that of its sounds."),
        }, .sections = {Section::effects}, .steps = effects(), .presets = {
            {"cave", R"({"effects": [{"id": "1", "type": "reverb", "seconds": 2.5, "wet": 0.5}]})"},
            {"echo", R"({"effects": [{"id": "1", "type": "delay"}]})"},
            {"radio", R"({"effects": [{"id": "1", "type": "band_pass", "frequency": 1600}, {"id": "2", "type": "distortion", "drive": 3}]})"},
            {"under_water", R"({"effects": [{"id": "1", "type": "low_pass", "frequency": 450, "resonance": 2}]})"},
        }},
    };
    // clang-format on
}

} // namespace pinwheel
