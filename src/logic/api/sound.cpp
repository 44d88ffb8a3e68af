#include "logic/api/table.h"
#include "sim/hierarchy.h"
#include "sim/sound/sounds.h"

namespace pinwheel::api {
namespace {

constexpr double loudest = 4;

double start(Call& call, Voice voice, double volume, double pitch) {
    voice.level = call.world.acting;
    voice.volume.aim(kept_within(volume, 0, loudest), 0);
    voice.pitch = kept_within(pitch, 0.01, 8);
    call.cost += 300;
    const Result<std::uint64_t> id = start_sound(call.world, voice);
    call.error = id ? "" : id.problem().message;
    return id ? static_cast<double>(*id) : 0;
}

void add_starts(Table& table) {
    const Property sound = asset("sound", any_sound);
    const Property volume = number("volume", 1).optional();
    const Property pitch = number("pitch", 1, "2 is twice as fast, and an octave higher.").optional();
    const Property voice = number("voice", 0, "Names this play of the sound.");

    table.action("beep", "Beep", "Plays one of the sounds that come with Pinwheel.")
        .bound_as("sound.beep")
        .set_by({text("preset", "coin").one_of(names_of(type_info(TypeId::synth).presets, &Preset::name))})
        .takes({volume, pitch})
        .gives({voice})
        .calls(Reach::ordered, [](Call& call, std::size_t preset, double loudness, double speed) {
            return start(call, {.sound = call.world.symbols.intern(type_info(TypeId::synth).presets[preset].name)},
                         loudness, speed);
        });

    table.action("play_sound", "Play sound", "Plays a sound, until it ends or this scene does.")
        .bound_as("sound.play")
        .takes({sound, volume, pitch, number("pan", 0, "From -1 at the left to 1 at the right.").optional(),
                boolean("loop").optional()})
        .gives({voice})
        .calls(Reach::ordered, [](Call& call, Symbol path, double loudness, double speed, double pan, bool loops) {
            return start(call, {.sound = path, .loops = loops, .pan = kept_within(pan, -1, 1)}, loudness, speed);
        });

    table.action("play_sound_at", "Play sound at", "Plays a sound from an object. It is heard from the camera.")
        .bound_as("object:play_sound")
        .takes({object(), sound, volume, pitch, number("range", 800, "It fades to nothing this far away.")})
        .gives({voice})
        .calls(Reach::ordered, [](Call& call, Entity source, Symbol path, double loudness, double speed, double range) {
            return call.require(source) ? start(call,
                                                {.sound = path,
                                                 .range = kept_within(range, 0, 1e12),
                                                 .source = source,
                                                 .at = world_position(call.world, source)},
                                                loudness, speed)
                                        : 0;
        });

    table
        .action("play_music", "Play music",
                "Fades over to a sound that loops and outlives scenes. The one that is playing goes on, and with none "
                "it fades out.")
        .bound_as("sound.music")
        .takes({asset("sound", any_sound).optional(), number("fade", 0, "In seconds.").optional()})
        .calls(Reach::ordered,
               [](Call& call, Symbol path, double fade) { call.require(play_music(call.world, path, fade)); });
}

/// A voice that has ended is no error: there is no telling logic when it will have.
void add_changes(Table& table) {
    const Property voice = number("voice");
    const Property fade = number("fade", 0, "The seconds that it takes.").optional();

    table.action("stop_sound", "Stop sound", "Ends a voice.")
        .bound_as("sound.stop")
        .takes({voice, fade})
        .calls(Reach::ordered, [](Call& call, double id, double seconds) {
            if (Voice* found = find_voice(call.world, id)) {
                stop_sound(call.world, *found, seconds);
            }
        });

    table.action("fade_sound", "Set volume", "Gives a voice another volume, at once or bit by bit.")
        .bound_as("sound.fade")
        .takes({voice, number("volume", 1), fade})
        .calls(Reach::ordered, [](Call& call, double id, double volume, double seconds) {
            if (Voice* found = find_voice(call.world, id); found != nullptr && !found->ends_with_fade) {
                found->volume.aim(kept_within(volume, 0, loudest), seconds);
            }
        });

    table.action("tune_sound", "Set pitch and pan", "Changes a voice while it plays.")
        .bound_as("sound.tune")
        .takes({voice, number("pitch", 1), number("pan").optional()})
        .calls(Reach::ordered, [](Call& call, double id, double pitch, double pan) {
            if (Voice* found = find_voice(call.world, id)) {
                found->pitch = kept_within(pitch, 0.01, 8);
                found->pan = kept_within(pan, -1, 1);
            }
        });

    table.action("pause_sound", "Pause sound", "Holds a voice, or lets it go on.")
        .bound_as("sound.pause")
        .takes({voice, boolean("paused", true).optional()})
        .calls(Reach::ordered, [](Call& call, double id, bool paused) {
            if (Voice* found = find_voice(call.world, id)) {
                found->is_paused = paused;
            }
        });

    table
        .value("sound_state", "Sound state",
               "Whether a voice has yet to end, how far it has come, and how long its sound is.")
        .bound_as("sound.state")
        .takes({voice})
        .gives({boolean("playing"), number("seconds"), number("length")})
        .calls(Reach::still, [](Call& call, double id) {
            const Voice* found = find_voice(call.world, id);
            return found != nullptr ? std::tuple(true, found->seconds, found->length) : std::tuple(false, 0.0, 0.0);
        });

    const Property group = asset("group", "soundgroup", "With none, it is all sound.").optional();
    table
        .action("set_group_volume", "Set group volume",
                "Multiplies the volume of a group, or of all sound, from now on.")
        .bound_as("sound.group_volume")
        .takes({group, number("volume", 1), fade})
        .calls(Reach::ordered, [](Call& call, Symbol path, double volume, double seconds) {
            if (call.require(path, "soundgroup", true)) {
                control_of(call.world, path).volume.aim(kept_within(volume, 0, loudest), seconds);
            }
        });

    table.action("pause_group", "Pause group", "Holds a group, or all sound, or lets it go on.")
        .bound_as("sound.pause_group")
        .takes({group, boolean("paused", true).optional()})
        .calls(Reach::ordered, [](Call& call, Symbol path, bool paused) {
            if (call.require(path, "soundgroup", true)) {
                control_of(call.world, path).is_paused = paused;
            }
        });
}

} // namespace

void add_sound(Table& table) {
    table.begin(Category::sound);
    add_starts(table);
    add_changes(table);
}

} // namespace pinwheel::api
