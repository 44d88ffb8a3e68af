#include "model/schema/scenery_types.h"

#include "model/schema/type_table.h"

namespace pinwheel {
namespace {

constexpr double largest = 1e5;

Type scenery(TypeId id, std::string_view name, std::string_view title, std::string_view help,
             std::vector<Property> properties) {
    return {.id = id,
            .name = name,
            .title = title,
            .help = help,
            .placeable = true,
            .spaces = Spaces::only_3d,
            .properties = std::move(properties)};
}

} // namespace

std::vector<Type> scenery_types() {
    using enum Kind;
    // clang-format off
    return {
        scenery(TypeId::mesh, "mesh", "Mesh", "A cube, sphere, cylinder, capsule, ramp or model. It collides as it looks.", with_surface<Mesh>(with_common({
            stored(&Mesh::shape, "shape", text, "cube", "What it is. A ramp rises towards -z.")
                .one_of({"cube", "sphere", "cylinder", "capsule", "ramp", "model"}),
            stored(&Mesh::model, "model", asset, "", "It keeps its proportions, and stands on the floor of the box, as large as fits.").of_type("model"),
            stored(&Mesh::width, "width", 1, 0, largest, "In metres, along x."),
            stored(&Mesh::height, "height", 1, 0, largest, "In metres, along y."),
            stored(&Mesh::depth, "depth", 1, 0, largest, "In metres, along z."),
            stored(&Mesh::color, "color", color, "#ffffff", "Its colour, or a tint. With no opacity it is only seen in the editor."),
            stored(&Mesh::texture, "texture", asset, "", "A picture on its sides, or in place of a model's own.").of_type("texture"),
            stored(&Mesh::texture_size, "texture_size", 0, 0, largest, "The picture repeats every so many metres, except on a model. With 0 it fills each side."),
            stored(&Mesh::roughness, "roughness", 0.7, 0, 1, "0 is polished, and 1 is chalk. A model has its own."),
            stored(&Mesh::metallic, "metallic", 0, 0, 1, "1 is bare metal. A model has its own."),
            stored(&Mesh::glow, "glow", 0, 0, 10, "How much it shines by itself. That lights nothing else."),
            stored(&Mesh::casts_shadow, "casts_shadow", boolean, true, "Whether it stands in the sun's way."),
            stored(&Mesh::collision, "collision", text, "by_tag", "By tag, an item or a bullet is a trigger, which reports touches and blocks nothing, and all else is solid.")
                .one_of({"by_tag", "solid", "trigger", "none"}),
            stored(&Mesh::collides_as, "collides_as", text, "triangles", "For a model. One that a dynamic body moves has a hull for its triangles.")
                .one_of({"triangles", "hull", "box"}),
        }))),
        scenery(TypeId::light, "light", "Light", "A lamp that shines in all directions.", with_common({
            stored(&Light::color, "color", color, "#ffd9a0", "Of its light."),
            stored(&Light::brightness, "brightness", 1, 0, 100, "2 is twice as bright."),
            stored(&Light::range, "range", 10, 0, largest, "The metres in which it fades to nothing."),
        })),
        scenery(TypeId::environment, "environment", "Environment", "The sky, the sun, the weather and the ground. The first that is switched on is used.", with_surface<Environment>(with_common({
            stored(&Environment::sky, "sky", boolean, true, "With none, the scene's background is seen."),
            stored(&Environment::sky_top, "sky_top", color, "#4a86d8", "Straight above, by day."),
            stored(&Environment::sky_bottom, "sky_bottom", color, "#cfe3f5", "At the horizon, and of the fog."),
            stored(&Environment::fog, "fog", 0, 0, 10, "At 0.01, a hundred metres hide about two thirds."),
            stored(&Environment::ground, "ground", boolean, false, "A solid plane with no end."),
            stored(&Environment::ground_y, "ground_y", 0, -largest, largest, "Its height in the world."),
            stored(&Environment::ground_color, "ground_color", color, "#6d9b5c", "Its colour."),
            stored(&Environment::time_of_day, "time_of_day", 10, 0, 24, "In hours. The sun rises at 6 and sets at 18."),
            stored(&Environment::day_length, "day_length", 0, 0, 1e7, "The seconds that a day and a night take. With 0 the clock stands."),
            stored(&Environment::stars, "stars", -1, -1, 1, "How bright they are. Below 0, they come out at night."),
            stored(&Environment::sun_heading, "sun_heading", 0, -360, 360, "Turns the sun's path about y. With 0 it rises in +x, and leans to +z at noon."),
            stored(&Environment::brightness, "brightness", 1, 0, 10, "Of the sun and the sky together."),
            stored(&Environment::lighting, "lighting", boolean, true, "With none, everything shows its plain colour."),
            stored(&Environment::shadows, "shadows", boolean, true, "Whether the sun casts any."),
            stored(&Environment::wind_x, "wind_x", 0, -1000, 1000, "Metres a second. It blows rigid bodies about, and light ones most."),
            stored(&Environment::wind_z, "wind_z", 0, -1000, 1000, "The same along z."),
        }))),
        scenery(TypeId::terrain, "terrain", "Terrain", "Solid hills, from noise or a picture. They rise from its position.", with_surface<Terrain>(with_common({
            stored(&Terrain::width, "width", 120, 0.01, largest, "In metres, along x."),
            stored(&Terrain::height, "height", 14, 0, largest, "Of the highest hill that there can be."),
            stored(&Terrain::depth, "depth", 120, 0.01, largest, "In metres, along z."),
            stored(&Terrain::height_map, "height_map", asset, "", "White is highest, and its top lies towards -z. With none, it is noise.").of_type("texture"),
            stored(&Terrain::resolution, "resolution", 129, 2, 1025, "The heights along each side.").whole_number(),
            stored(&Terrain::noise, "noise", 4.5, 0, 1000, "Roughly how many hills lie along a side."),
            stored(&Terrain::seed, "seed", 1, -1e9, 1e9, "Each gives other hills.").whole_number(),
            stored(&Terrain::low_color, "low_color", color, "#6a9c52", "Of the valleys."),
            stored(&Terrain::mid_color, "mid_color", color, "#8a8a5a", "From the middle height up."),
            stored(&Terrain::high_color, "high_color", color, "#eef0f2", "From the high height up."),
            stored(&Terrain::rock_color, "rock_color", color, "#77726c", "Of what is steep."),
            stored(&Terrain::mid_height, "mid_height", 5, -largest, largest, "In metres above its position."),
            stored(&Terrain::high_height, "high_height", 9, -largest, largest, "In metres above its position."),
            stored(&Terrain::rock_slope, "rock_slope", 42, 0, 90, "The degrees from which a slope is rock."),
        }))),
        scenery(TypeId::water, "water", "Water", "A level surface at its position, with water all the way down.", with_common({
            stored(&Water::color, "color", color, "#2f7fc496", "Its opacity says how much it hides."),
            stored(&Water::width, "width", 0, 0, largest, "In metres, along the world's x. With 0 it has no end."),
            stored(&Water::depth, "depth", 0, 0, largest, "The same along z."),
            stored(&Water::buoyant, "buoyant", boolean, true, "Whether bodies and walkers float in it."),
        })),
    };
    // clang-format on
}

} // namespace pinwheel
