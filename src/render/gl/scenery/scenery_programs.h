#pragma once

#include "render/gl/scenery/scenery_api.h"
#include "render/scenery/scenery_list.h"

#include <map>

namespace pinwheel {

/// What a program is compiled for. A software driver pays for every line at every pixel, so each has only what it
/// needs.
struct ShaderVariant {
    enum class Job : std::uint8_t { surface, shadow, sky, flat, smoothing };

    Job job;
    CoatKind kind = CoatKind::primitive;
    AlphaMode alpha = AlphaMode::opaque;
    /// A bit for each `MapUse`.
    unsigned maps = 0;
    bool is_lit = false;
    bool has_shadows = false;
    bool has_lamps = false;

    auto operator<=>(const ShaderVariant&) const = default;
};

class SceneryPrograms {
public:
    explicit SceneryPrograms(const SceneryGl& gl) : gl_(gl) {}
    SceneryPrograms(const SceneryPrograms&) = delete;
    ~SceneryPrograms();

    /// Compiles the variant when it is first needed. The frame belongs in the first uniform buffer.
    Status use(const ShaderVariant& variant, const std::array<Float4, 4>& numbers, int shadow_map = 0);

private:
    struct Compiled {
        GLuint program;
        GLint numbers;
        GLint shadow_map;
    };

    Result<Compiled> compile(const ShaderVariant& variant) const;

    const SceneryGl& gl_;
    std::map<ShaderVariant, Compiled> compiled_;
};

} // namespace pinwheel
