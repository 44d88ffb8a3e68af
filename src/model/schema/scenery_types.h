// What a running world stores for the things that a 3D scene is made of.
#pragma once

#include "model/schema/types.h"

namespace pinwheel {

/// Sprites, texts, shapes and particles keep their pixels in a 3D scene, and so many make a metre.
constexpr double pixels_a_metre = 32;

/// Each fills its mesh's box. Cylinders and capsules stand upright, and a ramp rises towards -z.
enum class MeshShape : std::uint8_t { cube, sphere, cylinder, capsule, ramp, model };
enum class Solidity : std::uint8_t { by_tag, solid, trigger, none };
enum class ModelCollision : std::uint8_t { triangles, hull, box };

struct Mesh {
    double width;
    double height;
    double depth;
    Color color;
    MeshShape shape;
    Solidity collision;
    ModelCollision collides_as;
    bool casts_shadow;
    Symbol model;
    Symbol texture;
    double texture_size;
    double roughness;
    double metallic;
    double glow;
    double collision_layer;
    double collision_mask;
    double friction;
    double bounce;

    bool operator==(const Mesh&) const = default;
    Vec3 size() const { return {width, height, depth}; }
};

struct Light {
    Color color;
    double brightness;
    double range;
};

struct Environment {
    bool sky;
    bool ground;
    bool lighting;
    bool shadows;
    Color sky_top;
    Color sky_bottom;
    Color ground_color;
    double ground_y;
    double fog;
    double time_of_day;
    double day_length;
    double stars;
    double sun_heading;
    double brightness;
    double wind_x;
    double wind_z;
    double collision_layer;
    double collision_mask;
    double friction;
    double bounce;
};

struct Terrain {
    double width;
    double height;
    double depth;
    Symbol height_map;
    double resolution;
    double noise;
    double seed;
    Color low_color;
    Color mid_color;
    Color high_color;
    Color rock_color;
    double mid_height;
    double high_height;
    double rock_slope;
    double collision_layer;
    double collision_mask;
    double friction;
    double bounce;
};

struct Water {
    Color color;
    bool buoyant;
    double width;
    double depth;
};

} // namespace pinwheel
