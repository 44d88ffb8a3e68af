#include "render/gl/scenery/scenery_programs.h"

#include "render/gl/scenery/shader_sources.h"
#include "sim/spatial/eye.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

using Job = ShaderVariant::Job;

/// In the order of `MapUse`: each one's switch and sampler.
constexpr std::array<std::pair<const char*, const char*>, map_use_count> map_names = {
    {{"COLOR_MAP", "color_map"},
     {"FINISH_MAP", "finish_map"},
     {"EMISSION_MAP", "emission_map"},
     {"NORMAL_MAP", "normal_map"},
     {"OCCLUSION_MAP", "occlusion_map"}}};

std::string switches_of(const ShaderVariant& variant) {
    std::string lines = fmt::format("#define NEAREST {:.4f}\n#define FARTHEST {:.1f}\n#define SHADOW_SIDE {}.0\n",
                                    Eye::nearest, Eye::farthest, shadow_side);
    const auto define = [&](const char* name, auto value) {
        lines += fmt::format("#define {} {}\n", name, static_cast<int>(value));
    };
    define("MAX_LAMPS", max_lamps);
    define("JOINTS_IN_ROW", joints_in_row);
    define("PRIMITIVE", CoatKind::primitive);
    define("MODEL", CoatKind::model);
    define("SKINNED", CoatKind::skinned);
    define("TERRAIN", CoatKind::terrain);
    define("GROUND", CoatKind::ground);
    define("WATER", CoatKind::water);
    define("KIND", variant.kind);
    define("MASK", AlphaMode::mask);
    define("BLEND", AlphaMode::blend);
    define("ALPHA", variant.alpha);
    define("DEPTH_ONLY", variant.job == Job::shadow);
    define("LIT", variant.is_lit);
    define("SHADOWS", variant.has_shadows);
    define("LAMPS", variant.has_lamps);
    for (std::size_t use = 0; use < map_use_count; ++use) {
        define(map_names[use].first, variant.maps >> use & 1U);
    }
    return lines;
}

} // namespace

SceneryPrograms::~SceneryPrograms() {
    for (const auto& [variant, compiled] : compiled_) {
        gl_.DeleteProgram(compiled.program);
    }
}

Status SceneryPrograms::use(const ShaderVariant& variant, const std::array<Float4, 4>& numbers, int shadow_map) {
    auto known = compiled_.find(variant);
    if (known == compiled_.end()) {
        const Result<Compiled> made = compile(variant);
        if (!made) {
            return made.problem();
        }
        known = compiled_.emplace(variant, *made).first;
    }
    gl_.UseProgram(known->second.program);
    gl_.Uniform4fv(known->second.numbers, static_cast<GLsizei>(numbers.size()), numbers[0].data());
    gl_.Uniform1i(known->second.shadow_map, shadow_map);
    return {};
}

Result<SceneryPrograms::Compiled> SceneryPrograms::compile(const ShaderVariant& variant) const {
    const ShaderSources& sources = variant.job == Job::sky         ? sky_sources
                                   : variant.job == Job::flat      ? flat_sources
                                   : variant.job == Job::smoothing ? smoothing_sources
                                                                   : surface_sources;
    const Result<GLuint> linked =
        link_program(gl_, switches_of(variant) + shared_source, sources.vertex, sources.fragment);
    if (!linked) {
        return linked.problem();
    }
    const GLuint program = *linked;
    gl_.UseProgram(program);
    for (std::size_t use = 0; use < map_use_count; ++use) {
        gl_.Uniform1i(gl_.GetUniformLocation(program, map_names[use].second), static_cast<GLint>(use));
    }
    gl_.Uniform1i(gl_.GetUniformLocation(program, "shadows"), shadow_unit);
    gl_.Uniform1i(gl_.GetUniformLocation(program, "joint_rows"), joints_unit);
    return Compiled{program, gl_.GetUniformLocation(program, "numbers"), gl_.GetUniformLocation(program, "shadow_map")};
}

} // namespace pinwheel
