// The GLSL of a 3D scene. `SceneryPrograms` puts a version and the switches of a variant before it.
#pragma once

namespace pinwheel {

struct ShaderSources {
    const char* vertex;
    const char* fragment;
};

/// Comes before each of the others.
extern const char* const shared_source;

extern const ShaderSources surface_sources;
extern const ShaderSources sky_sources;
extern const ShaderSources flat_sources;
/// Copies a picture that has no samples, and blurs it along its edges.
extern const ShaderSources smoothing_sources;

} // namespace pinwheel
