#include "render/gl/scenery/shader_sources.h"

namespace pinwheel {

const char* const shared_source = R"(
// As `SceneryFrame`.
layout(std140) uniform Frame {
    vec4 right, up, back;
    vec4 eye_and_seconds;
    vec4 sun_and_stars;
    vec4 to_light, light;
    vec4 light_above, light_below;
    vec4 zenith, horizon, fog;
    vec4 to_shadow[6];
    vec4 texels_and_counts;
    vec4 lamps[2 * MAX_LAMPS];
};
// A coat's, or what else a drawing is told.
uniform vec4 numbers[4];

vec4 to_clip(vec3 place) {
    float depth = -dot(place, back.xyz);
    return vec4(dot(place, right.xyz) * right.w, dot(place, up.xyz) * up.w,
                (depth * (FARTHEST + NEAREST) - 2.0 * FARTHEST * NEAREST) / (FARTHEST - NEAREST), depth);
}

vec3 in_shadow_map(int map, vec3 place) {
    vec4 point = vec4(place, 1.0);
    return vec3(dot(to_shadow[3 * map], point), dot(to_shadow[3 * map + 1], point), dot(to_shadow[3 * map + 2], point));
}

vec3 sky_at(float height) {
    float low = 1.0 - clamp(height, 0.0, 1.0);
    return mix(zenith.rgb, horizon.rgb, low * low * low * low);
}

// How much of what lies so far away is seen. Under a sky, a haze hides where the ground ends.
float clearness(float distance) {
    return exp(-fog.w * distance) * (1.0 - zenith.w * smoothstep(120.0, 1380.0, distance));
}

vec3 scatter(ivec3 cell) {
    uvec3 bits = uvec3(cell) * 1664525u + 1013904223u;
    bits += bits.yzx * bits.zxy;
    bits ^= bits >> 16u;
    bits += bits.yzx * bits.zxy;
    return vec3(ivec3(bits >> 16u)) / 65535.0;
}
)";

const ShaderSources sky_sources = {R"(
out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    ray = right.xyz * corner.x / right.w + up.xyz * corner.y / up.w - back.xyz;
    gl_Position = vec4(corner, 1.0, 1.0);
}
)",
                                   R"(
in vec3 ray;
out vec4 pixel;

void main() {
    vec3 way = normalize(ray);
    vec3 sun = sun_and_stars.xyz;
    float pixel_angle = length(fwidth(way));
    float from_sun = distance(way, sun);
    float from_moon = distance(way, -sun);
    float above = smoothstep(0.0, 0.02, way.y);
    vec3 color = sky_at(way.y);

    if (sun_and_stars.w > 0.0) {
        vec3 cell = floor(way * 70.0);
        vec3 luck = scatter(ivec3(cell));
        float away = distance(way, normalize(cell + 0.25 + 0.5 * luck));
        float star = max(1.0 - away / clamp(pixel_angle, 0.0012, 0.0035), 0.0) * step(0.7, fract(luck.x * 97.0));
        color += star * (0.3 + 1.2 * luck.y * luck.y) * sun_and_stars.w * smoothstep(0.0, 0.15, way.y);
    }

    vec3 sunlight = mix(vec3(1.0, 0.55, 0.22), vec3(1.0, 0.95, 0.8), smoothstep(0.0, 0.4, sun.y));
    float halo = 0.55 / (1.0 + 60.0 * from_sun * from_sun) * smoothstep(-0.25, 0.0, sun.y);
    color = mix(color, sunlight, halo * above);
    color = mix(color, sunlight + 0.3, (1.0 - smoothstep(0.032, 0.038, from_sun)) * above);
    float night = smoothstep(0.0, 0.1, -sun.y) * above;
    color += vec3(0.08, 0.1, 0.15) / (1.0 + 200.0 * from_moon * from_moon) * night;
    color = mix(color, vec3(0.9, 0.92, 0.96), (1.0 - smoothstep(0.027, 0.03, from_moon)) * night);

    // Fog lies low, so a look upwards leaves it soon.
    float through = texels_and_counts.w > 0.0 ? 60.0 : 6.0 / max(way.y, 0.001);
    color = mix(fog.rgb, color, exp(-fog.w * through));
    // A little noise keeps the gradient from showing bands.
    pixel = vec4(color + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0, 1.0);
}
)"};

// The first numbers say how much fog counts, and whether it covers the colour or only dims it.
const ShaderSources flat_sources = {R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 own_uv;
layout(location = 2) in vec4 own_limits;
layout(location = 3) in vec4 color;
out vec3 place;
out vec2 uv;
flat out vec4 limits;
flat out vec4 tint;

void main() {
    place = position;
    uv = own_uv;
    limits = own_limits;
    tint = vec4(color.rgb * color.a, color.a);
    // A hair nearer, and in the same pixel: so it is seen on a surface that it lies in.
    gl_Position = to_clip(position * 0.998);
}
)",
                                    R"(
uniform sampler2D color_map;
in vec3 place;
in vec2 uv;
flat in vec4 limits;
flat in vec4 tint;
out vec4 pixel;

void main() {
    pixel = tint;
#if COLOR_MAP
    // The reduced copies mix a sheet's frames, so only a whole texture may use them.
    pixel *= texture(color_map, clamp(uv, limits.xy, limits.zw), limits.x > 0.0 ? -14.0 : 0.0);
#endif
    float clear = mix(1.0, clearness(length(place)), numbers[0].x);
    pixel = mix(vec4(fog.rgb * pixel.a, pixel.a) * numbers[0].y, pixel, clear);
}
)"};

// The first numbers are the picture's size, and -1 to turn it over.
const ShaderSources smoothing_sources = {R"(
out vec2 uv;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    uv = corner * vec2(1.0, numbers[0].z) * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
)",
                                         R"(
uniform sampler2D color_map;
in vec2 uv;
out vec4 pixel;

float brightness(vec4 color) {
    return dot(color, vec4(0.35, 0.5, 0.15, 0.25));
}

float beside(int x, int y) {
    return brightness(texelFetch(color_map, clamp(ivec2(uv * numbers[0].xy) + ivec2(x, y), ivec2(0), ivec2(numbers[0].xy) - 1), 0));
}

void main() {
    pixel = texelFetch(color_map, ivec2(uv * numbers[0].xy), 0);
    float rising = beside(1, 1) - beside(-1, -1);
    float falling = beside(1, -1) - beside(-1, 1);
    vec2 along = vec2(rising - falling, -rising - falling);
    if (length(along) > 0.06) {
        // It looks farther along an edge that is nearly level or upright, whose steps are longer.
        vec2 reach = normalize(along) * (min(abs(along.x), abs(along.y)) < 0.02 ? 1.5 : 0.7) / numbers[0].xy;
        pixel = (pixel + textureLod(color_map, uv + reach, 0.0) + textureLod(color_map, uv - reach, 0.0)) / 3.0;
    }
}
)"};

} // namespace pinwheel
