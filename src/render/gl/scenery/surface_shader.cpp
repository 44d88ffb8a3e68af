#include "render/gl/scenery/shader_sources.h"

namespace pinwheel {

// With DEPTH_ONLY it draws the shadow map that `shadow_map` names.
const ShaderSources surface_sources = {R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 own_normal;
layout(location = 2) in vec2 own_uv;
layout(location = 3) in vec4 own_color;
layout(location = 4) in vec4 joints;
layout(location = 5) in vec4 weights;
layout(location = 6) in vec4 row_x;
layout(location = 7) in vec4 row_y;
layout(location = 8) in vec4 row_z;
layout(location = 9) in vec4 tint;
// Roughness, metal, glow and the texture's size; then the stretch and the first joint.
layout(location = 10) in vec4 own_finish;
layout(location = 11) in vec2 extras;
uniform int shadow_map;
uniform highp sampler2D joint_rows;
out vec3 place;
out vec3 normal;
out vec2 uv;
out vec4 paint;
flat out vec3 finish;

mat3x4 joint_at(float own) {
    int joint = int(extras.y + own);
    ivec2 at = ivec2(joint % JOINTS_IN_ROW * 3, joint / JOINTS_IN_ROW);
    return mat3x4(texelFetch(joint_rows, at, 0), texelFetch(joint_rows, at + ivec2(1, 0), 0),
                  texelFetch(joint_rows, at + ivec2(2, 0), 0));
}

// It stays upright on its surface, however that is scaled.
vec3 turned_normal(mat3x4 rows, vec3 way) {
    mat3 across = mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
    return way * across * (dot(rows[0].xyz, across[0]) < 0.0 ? -1.0 : 1.0);
}

void main() {
    mat3x4 rows = mat3x4(row_x, row_y, row_z);
    vec3 point = position;
    vec3 way = own_normal;
    uv = own_uv;
#if KIND == SKINNED
    mat3x4 skin = joint_at(joints.x) * weights.x + joint_at(joints.y) * weights.y + joint_at(joints.z) * weights.z +
                  joint_at(joints.w) * weights.w;
    point = vec4(point, 1.0) * skin;
    way = turned_normal(skin, way);
#elif KIND == TERRAIN
    uv.x = point.y * numbers[0].w;
#elif KIND == PRIMITIVE
    point.y += weights.x * extras.x;
#if COLOR_MAP
    float tallness = 1.0 + 2.0 * extras.x;
    uv.y = weights.x != 0.0 ? 0.5 - point.y / tallness : uv.y;
    if (own_finish.w > 0.0) {
        vec3 size = sqrt(row_x.xyz * row_x.xyz + row_y.xyz * row_y.xyz + row_z.xyz * row_z.xyz) / own_finish.w;
        // A whole number of times around, so that no seam shows.
        float girth = max(round(1.5708 * (size.x + size.z)), 1.0);
        // By `PrimitiveSide`.
        vec2 sides[6] = vec2[](size.zy, size.xz, size.xy, vec2(size.x, length(size.yz)), vec2(girth, size.y * tallness),
                               vec2(girth, size.y * 1.5708));
        uv *= sides[int(joints.x)];
    }
#endif
#endif
    place = vec4(point, 1.0) * rows;
    normal = normalize(turned_normal(rows, way));
    paint = own_color * tint;
    paint.rgb *= paint.rgb;
    finish = own_finish.xyz;
#if DEPTH_ONLY
    vec3 in_map = in_shadow_map(shadow_map, place);
    // What is nearer to the sun than the map reaches is pressed flat on it.
    gl_Position = vec4(in_map.xy, max(in_map.z, -1.0), 1.0);
#else
    gl_Position = to_clip(place);
#endif
}
)",
                                       R"(
uniform sampler2D color_map, finish_map, emission_map, normal_map, occlusion_map;
in vec3 place;
in vec3 normal;
in vec2 uv;
in vec4 paint;
flat in vec3 finish;
out vec4 pixel;

// From -1 to 1. It repeats after `period` cells.
float noise(vec2 point, int period) {
    ivec2 cell = ivec2(floor(point));
    ivec4 corners = (cell.xyxy + ivec4(0, 0, 1, 1)) & (period - 1);
    uvec4 bits = uvec4(corners.xzxz) * 0x9e3779b1u + uvec4(corners.yyww) * 0x85ebca77u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    vec4 values = vec4(ivec4(bits >> 16u)) / 32767.5 - 1.0;
    vec2 share = smoothstep(0.0, 1.0, fract(point));
    vec2 rows = mix(values.xz, values.yw, share.x);
    return mix(rows.x, rows.y, share.y);
}

// WebGL refuses to draw into a texture that the shader could read.
#if SHADOWS
uniform highp sampler2DShadow shadows;

float sunshine(vec3 way) {
    vec3 near = in_shadow_map(0, place + way * texels_and_counts.x * 2.0);
    vec3 far = in_shadow_map(1, place + way * texels_and_counts.y * 2.0);
    bool is_near = max(abs(near.x), abs(near.y)) < 0.99 && near.z < 1.0;
    vec3 at = (is_near ? near : far) * 0.5 + 0.5;
    // The two maps lie side by side.
    at.x = (at.x + (is_near ? 0.0 : 1.0)) * 0.5;
    vec3 off = vec3(0.5, 1.0, 0.0) * 0.65 / SHADOW_SIDE;
    vec3 other = vec3(-off.x, off.yz);
    float lit = textureLod(shadows, at + off, 0.0) + textureLod(shadows, at - off, 0.0) +
                textureLod(shadows, at + other, 0.0) + textureLod(shadows, at - other, 0.0);
    return mix(lit * 0.25, 1.0, smoothstep(0.8, 0.99, max(max(abs(far.x), abs(far.y)), far.z)));
}
#endif

// GGX, with Kelemen's visibility. It is on the scale on which white gives back all of a light.
float highlight(vec3 way, vec3 to_eye, vec3 to_lamp, float roughness) {
    vec3 halfway = normalize(to_eye + to_lamp + 1e-6);
    float spread = max(roughness * roughness * roughness * roughness, 2e-4);
    float aim = dot(way, halfway);
    float lobe = aim * aim * (spread - 1.0) + 1.0;
    float slant = dot(to_lamp, halfway);
    return spread / (4.0 * lobe * lobe * max(slant * slant, 0.1));
}

vec3 mirrored_sky(vec3 way, float roughness) {
    vec3 sky = sky_at(way.y);
    vec3 sharp = mix(light_below.rgb, sky * sky, smoothstep(-0.15, 0.05, way.y));
    return mix(sharp, mix(light_below.rgb, light_above.rgb * 1.7, way.y * 0.5 + 0.5), smoothstep(0.1, 0.7, roughness));
}

vec3 lit_color(vec3 base, vec3 way, vec3 to_eye, float roughness, float metal, float openness) {
    vec3 matte = base * (1.0 - metal);
    vec3 gloss = mix(vec3(0.04 * (1.0 - roughness * roughness)), base, metal);
    // Walls that the sun treats alike still differ.
    vec3 around = mix(light_below.rgb, light_above.rgb, way.y * 0.5 + 0.5) * (1.0 + dot(way * way, vec3(-0.2, 0.0, 0.35)));
    float grazing = 1.0 - max(dot(way, to_eye), 0.0);
    float polish = (1.0 - roughness) * (1.0 - roughness);
    vec3 mirror = mix(vec3(0.04 * polish), base, metal) + polish * grazing * grazing * grazing * grazing * 0.5;
    vec3 sum = (matte * around + mirror * mirrored_sky(reflect(-to_eye, way), roughness)) * openness;

    float facing = max(dot(way, to_light.xyz), 0.0);
#if SHADOWS
    facing *= sunshine(way);
#endif
    sum += (matte + gloss * highlight(way, to_eye, to_light.xyz, roughness)) * light.rgb * facing;
#if LAMPS
    for (int lamp = 0; lamp < int(texels_and_counts.z); ++lamp) {
        vec3 to_lamp = lamps[2 * lamp].xyz - place;
        float left = 1.0 - length(to_lamp) / lamps[2 * lamp].w;
        if (left > 0.0) {
            to_lamp = normalize(to_lamp + 1e-6);
            sum += (matte + gloss * highlight(way, to_eye, to_lamp, roughness)) * lamps[2 * lamp + 1].rgb *
                   (2.0 * left * left * max(dot(way, to_lamp), 0.0));
        }
    }
#endif
    return sum;
}

#if NORMAL_MAP
vec3 bumped(vec3 way) {
    vec3 bump = texture(normal_map, uv).xyz * 2.0 - 1.0;
    vec3 across = cross(dFdy(place), way);
    vec3 along = cross(way, dFdx(place));
    float side = dot(dFdx(place), across) < 0.0 ? -1.0 : 1.0;
    vec3 right_way = across * dFdx(uv.x) + along * dFdy(uv.x);
    vec3 down_way = across * dFdx(uv.y) + along * dFdy(uv.y);
    float scale = side * numbers[1].x * inversesqrt(max(max(dot(right_way, right_way), dot(down_way, down_way)), 1e-30));
    return normalize((right_way * bump.x - down_way * bump.y) * scale + way * bump.z);
}
#endif

// The slope of a wave that runs along `heading`, in whole waves to the pattern's size.
vec2 ripple(vec2 point, vec2 heading, float speed) {
    return normalize(heading) * cos(dot(point, heading) * (6.2831853 / 1024.0) + eye_and_seconds.w * speed);
}

void main() {
    vec4 base = paint;
    float roughness = finish.x;
    float metal = finish.y;
#if COLOR_MAP
    vec4 texel = texture(color_map, uv);
    texel.rgb /= max(texel.a, 0.004);
    base *= vec4(texel.rgb * texel.rgb, texel.a);
#endif
#if ALPHA == MASK
    if (base.a < numbers[0].w) {
        discard;
    }
#endif
#if ALPHA != BLEND
    base.a = 1.0;
#endif
#if DEPTH_ONLY
    pixel = base;
#else
    float distance = length(place);
    vec3 to_eye = -place / distance;
    vec3 way = normalize(normal) * (gl_FrontFacing ? 1.0 : -1.0);
    vec2 on_map = place.xz + eye_and_seconds.xz;
    // The metres that a pixel takes: a pattern fades before it would flicker.
    vec2 blur = fwidth(on_map) + 1e-4;
    float sharpness = 1.0 / (1.0 + 2.0 * max(blur.x, blur.y));
#if KIND == GROUND
    vec2 squares = clamp((abs(fract(on_map / 4.0 + 0.25) - 0.5) - 0.25) * 8.0 / blur, -1.0, 1.0);
    base.rgb *= 1.0 + (0.05 * squares.x * squares.y + 0.07 * noise(on_map / 8.0, 128)) * sharpness;
#elif KIND == TERRAIN
    float mottle = noise(on_map / 4.0, 256) * 0.65 + noise(on_map, 1024) * 0.35 * sharpness;
    float height = uv.x + mottle * numbers[0].w * 0.025;
    float band = numbers[0].w * 0.035 + 1e-3;
    base.rgb = mix(numbers[0].rgb, numbers[1].rgb, smoothstep(-band, band, height - numbers[1].w));
    base.rgb = mix(base.rgb, numbers[2].rgb, smoothstep(-band, band, height - numbers[2].w));
    base.rgb = mix(base.rgb, numbers[3].rgb, smoothstep(0.0, 0.06, numbers[3].w + 0.03 * (1.0 - numbers[3].w) - way.y));
    base.rgb *= 1.0 + 0.09 * mottle;
#elif KIND == WATER
    vec2 bent = on_map + noise(on_map / 4.0, 256) * 0.7;
    vec2 slope = ripple(bent, vec2(190.0, 70.0), 1.1) + ripple(bent, vec2(-130.0, 310.0), 1.5) * 0.8 +
                 (ripple(bent, vec2(610.0, -420.0), 2.1) + ripple(bent, vec2(-370.0, -880.0), 2.6)) * 0.6 * sharpness;
    way = normalize(way + vec3(slope.x, 0.0, slope.y) * 0.035 * sharpness);
    base.rgb *= 1.0 + 0.04 * (slope.x + slope.y) * sharpness;
    float glancing = 1.0 - abs(dot(way, to_eye));
    base.a += (1.0 - base.a) * min(base.a * 2.0, 1.0) * glancing * glancing * glancing;
#endif
#if NORMAL_MAP
    way = bumped(way);
#endif
#if FINISH_MAP
    vec4 stated = texture(finish_map, uv);
    roughness *= stated.g;
    metal *= stated.b;
#endif
    float openness = 1.0;
#if OCCLUSION_MAP
    openness = mix(1.0, texture(occlusion_map, uv).r, numbers[1].y);
#endif
#if LIT
    vec3 color = lit_color(base.rgb, way, to_eye, roughness, metal, openness) + base.rgb * finish.z;
#else
    vec3 color = base.rgb;
#endif
#if KIND == MODEL || KIND == SKINNED
    vec3 emission = numbers[0].rgb;
#if EMISSION_MAP
    vec3 emitted = texture(emission_map, uv).rgb;
    emission *= emitted * emitted;
#endif
    color += emission;
#endif
    // What is too bright keeps its hue, and grows paler.
    float peak = max(max(color.r, color.g), max(color.b, 1.0));
    color = mix(color / peak, vec3(1.0), 1.0 - 1.0 / (0.88 + 0.12 * peak));
    pixel = vec4(mix(fog.rgb, sqrt(max(color, 0.0)), clearness(distance)) * base.a, base.a);
#endif
}
)"};

} // namespace pinwheel
