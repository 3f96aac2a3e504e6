// Baked light. ProbePass.java fills the block, and ProbeAtlas.java gives the layout of the textures.
// In what this file returns, alpha is the share of the light that is open sky.

const int engine_MAX_VOLUMES = 8;
const int engine_MAX_REFLECTIONS = 16;
const int engine_LIGHT_SIZE = 5;
const int engine_LIGHT_TILES = 170;
const int engine_DEPTH_SIZE = 17;
const int engine_DEPTH_TILES = 120;
const int engine_REFLECTION_LEVELS = 5;

// In cells: how far a point is moved off its surface, and towards the eye, before the probes are asked whether they see it;
// and how much further towards the eye if none does.
const vec2 engine_PROBE_BIAS = vec2(0.15, 0.75);
// How often a probe's weight is halved for each cell by which a point lies behind what the probe sees.
const float engine_PROBE_OCCLUSION = 100.0;

struct engine_Volume {
  mat3x4 toBox;
  vec4 counts;  // And the intensity.
  vec4 cell;    // And the metres of a depth of 1.
  vec4 rows;    // Where its light starts, and its depths.
};

struct engine_ReflectionBox {
  mat3x4 toBox;
  vec4 halfSize;  // And the metres over which it fades out.
  vec4 eye;       // And the intensity.
  vec4 tile;      // Its left, top and size.
};

layout(std140) uniform engine_Probes {
  vec4 engine_probeCounts;  // Of volumes, and of reflection boxes.
  engine_Volume engine_volumes[engine_MAX_VOLUMES];
  engine_ReflectionBox engine_reflectionBoxes[engine_MAX_REFLECTIONS];
};

uniform sampler2D engine_probeLight;
uniform sampler2D engine_probeDepths;

// See Octahedral.java.
vec2 engine_octahedral(vec3 direction) {
  vec2 point = direction.xz / max(dot(abs(direction), vec3(1.0)), 1e-9);
  vec2 folded = (1.0 - abs(point.yx)) * (2.0 * step(0.0, point) - 1.0);
  return 0.5 + 0.5 * (direction.y < 0.0 ? folded : point);
}

vec4 engine_readTile(sampler2D atlas, ivec2 corner, int size, vec2 point) {
  return textureLod(atlas, (vec2(corner) + 0.5 + float(size - 1) * point) / vec2(textureSize(atlas, 0)), 0.0);
}

// How far a point lies outside a box around the origin; inside, it is negative.
float engine_outsideBox(vec3 point, vec3 halfSize) {
  vec3 beyond = abs(point) - halfSize;
  return max(beyond.x, max(beyond.y, beyond.z));
}

// Blends the eight probes around a point of a volume, and says how well the best of them sees it.
vec4 engine_blendProbes(engine_Volume volume, vec3 point, vec3 faceNormal, vec3 normal, float spacing, out float seen) {
  vec3 cells = point / volume.cell.xyz + 0.5 * volume.counts.xyz - 0.5;
  vec3 first = clamp(floor(cells), vec3(0.0), max(volume.counts.xyz - 2.0, 0.0));
  vec3 part = clamp(cells - first, 0.001, 0.999);
  vec2 facing = engine_octahedral(normal);
  vec4 sum = vec4(0.0);
  vec4 darkest = vec4(engine_MAX_RADIANCE);
  float total = 0.0;
  seen = 0.0;
  for (int corner = 0; corner < 8; corner++) {
    vec3 side = vec3(corner & 1, corner >> 1 & 1, corner >> 2);
    vec3 cell = min(first + side, volume.counts.xyz - 1.0);
    int probe = int(cell.x + volume.counts.x * (cell.y + volume.counts.y * cell.z));
    ivec2 lightTile = ivec2(probe % engine_LIGHT_TILES * (engine_LIGHT_SIZE + 1), int(volume.rows.x) + probe / engine_LIGHT_TILES * engine_LIGHT_SIZE);
    ivec2 depthTile = ivec2(probe % engine_DEPTH_TILES * engine_DEPTH_SIZE, int(volume.rows.y) + probe / engine_DEPTH_TILES * engine_DEPTH_SIZE);
    vec3 offset = texelFetch(engine_probeLight, lightTile + ivec2(engine_LIGHT_SIZE, 0), 0).xyz;
    vec3 away = (cells - cell) * volume.cell.xyz - offset;
    float metres = max(length(away), 1e-6);
    float depth = volume.cell.w * engine_readTile(engine_probeDepths, depthTile, engine_DEPTH_SIZE, engine_octahedral(away)).r;
    float visible = exp2(-engine_PROBE_OCCLUSION * clamp((metres - depth) / spacing, 0.0, 1.0));
    float inFront = 0.5 - 0.5 * dot(away, faceNormal) / metres;
    vec3 trilinear = mix(1.0 - part, part, side);
    float weight = trilinear.x * trilinear.y * trilinear.z * (inFront * inFront + 0.2) * visible;
    vec4 light = engine_readTile(engine_probeLight, lightTile, engine_LIGHT_SIZE, facing);
    sum += weight * light;
    total += weight;
    darkest = min(darkest, light);
    seen = max(seen, visible);
  }
  // What no probe sees is in a crevice. The darkest of them cannot be one beyond the wall of a dark room.
  return (sum + 1e-10 * darkest) / (total + 1e-10);
}

// A room's corner can reach into a cell that has no probe in the room. If no probe sees a point, it is tried
// again nearer to the eye, since the way there is free.
vec4 engine_sampleVolume(engine_Volume volume, vec3 point, vec3 faceNormal, vec3 normal, vec3 retry, float spacing, out float seen) {
  vec4 light = vec4(0.0);
  float rest = 1.0;
  seen = 0.0;
  for (int attempt = 0; attempt < 2 && rest > 0.0; attempt++) {
    float visible;
    vec4 own = engine_blendProbes(volume, point + float(attempt) * retry, faceNormal, normal, spacing, visible);
    float share = attempt == 0 ? smoothstep(0.1, 0.9, visible) : rest;
    light += share * own;
    rest -= share;
    seen = max(seen, visible);
  }
  return light;
}

// Returns the irradiance of the volumes at a point, the finest first, and the share that they leave to the sky.
vec4 engine_volumeLight(vec3 position, vec3 faceNormal, vec3 normal, vec3 toEye, out float rest) {
  vec4 light = vec4(0.0);
  rest = 1.0;
  for (int i = 0; i < int(engine_probeCounts.x) && rest > 0.0; i++) {
    engine_Volume volume = engine_volumes[i];
    float spacing = min(volume.cell.x, min(volume.cell.y, volume.cell.z));
    vec2 bias = min(engine_PROBE_BIAS * spacing, 0.4 * length(position));
    vec3 point = vec4(position + bias.x * (faceNormal + toEye), 1.0) * volume.toBox;
    // It fades out beyond its box, so that one which fits inside a room still lights the walls.
    float outside = engine_outsideBox(point, 0.5 * volume.counts.xyz * volume.cell.xyz) / spacing;
    if (outside < 1.0) {
      mat3 turn = mat3(volume.toBox);
      float seen;
      vec4 own = engine_sampleVolume(volume, point, faceNormal * turn, normal * turn, bias.y * toEye * turn, spacing, seen);
      float share = rest * (outside > 0.0 ? seen * min(2.0 - 2.0 * outside, 1.0) : 1.0);
      light += share * own * vec4(volume.counts.www, 1.0);
      rest -= share;
    }
  }
  return light;
}

vec4 engine_readReflection(engine_ReflectionBox box, vec2 point, int level) {
  int size = int(box.tile.z);
  ivec2 corner = ivec2(box.tile.xy) + ivec2(2 * size - (2 * size >> level), 0);
  return engine_readTile(engine_probeLight, corner, size >> level, point) * vec4(box.eye.www, 1.0);
}

// Box projection: the ray is followed to the box, and the map is read in the direction of that point.
vec4 engine_boxReflection(engine_ReflectionBox box, vec3 point, vec3 direction, float roughness) {
  vec3 inside = clamp(point, -box.halfSize.xyz, box.halfSize.xyz);
  vec3 toWalls = (box.halfSize.xyz - sign(direction) * inside) / max(abs(direction), 1e-6);
  vec3 projected = inside + direction * min(toWalls.x, min(toWalls.y, toWalls.z)) - box.eye.xyz;
  // A rough surface mirrors much that is near it, for which the projection is wrong.
  vec2 at = engine_octahedral(mix(projected / max(length(projected), 1e-6), direction, roughness * roughness));
  float level = roughness * float(engine_REFLECTION_LEVELS - 1);
  int sharper = min(int(level), engine_REFLECTION_LEVELS - 2);
  return mix(engine_readReflection(box, at, sharper), engine_readReflection(box, at, sharper + 1), level - float(sharper));
}

// Returns the blend of the reflection boxes around a point, and how far that replaces other reflections.
// A box counts for more the deeper the point is in it, and the smaller it is.
vec4 engine_probeReflection(vec3 position, vec3 direction, float roughness, out float coverage) {
  vec4 sum = vec4(0.0);
  float total = 0.0;
  coverage = 0.0;
  for (int i = 0; i < int(engine_probeCounts.y); i++) {
    engine_ReflectionBox box = engine_reflectionBoxes[i];
    vec3 point = vec4(position, 1.0) * box.toBox;
    // The least fade is for the walls that a box just touches.
    float depth = 1.0 - (engine_outsideBox(point, box.halfSize.xyz) - 0.01) / max(box.halfSize.w, 0.01);
    if (depth > 0.0) {
      float weight = pow(min(depth, 2.0), 2.0) / (box.halfSize.x * box.halfSize.y * box.halfSize.z);
      sum += weight * engine_boxReflection(box, point, vec4(direction, 0.0) * box.toBox, roughness);
      total += weight;
      coverage = max(coverage, smoothstep(0.0, 1.0, depth));
    }
  }
  return sum / max(total, 1e-30);
}
