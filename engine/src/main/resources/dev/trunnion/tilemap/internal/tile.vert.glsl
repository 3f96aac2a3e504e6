layout(location = 0) in vec2 corner;  // From (0, 0) to (1, 1).
layout(location = 15) in int tile;    // ChunkMesh.java gives its bits.

// The map's plane: a point of it, from the eye, and the ways across a cell.
uniform vec4 anchor;
uniform vec4 right;
uniform vec4 up;
uniform vec4 chunk;  // From the anchor to the chunk's first cell.
uniform int isIsometric;

uniform vec4 cut;  // A tile's width and height, the margin and the spacing, in texels.
uniform int columns;
// A picture's corner in its cell, and its size.
uniform vec4 upright;
uniform vec4 transposed;

out vec3 vPosition;
out vec2 vTexel;  // From the quad's top left, before any flip.
flat out ivec4 vRegion;
flat out int vFlips;

void main() {
  vec2 cell = vec2(tile & 31, (tile >> 5) & 31);
  cell = isIsometric == 1 ? 0.5 * vec2(cell.x - cell.y, cell.x + cell.y) : cell;
  vFlips = (tile >> 10) & 7;
  int index = (tile >> 13) & 0x7FFFF;
  ivec4 texels = ivec4(cut);
  vRegion = ivec4(texels.z + ivec2(index % columns, index / columns) * (texels.xy + texels.w), texels.xy);
  vTexel = vec2(corner.x, 1.0 - corner.y) * (vFlips >= 4 ? cut.yx : cut.xy);

  vec4 quad = vFlips >= 4 ? transposed : upright;
  // Neighbours must round their shared corner alike. No compiler can move a term out of the max.
  vec2 place = max(chunk.xy + cell + corner * quad.zw, -1e30) + quad.xy;
  vPosition = anchor.xyz + place.x * right.xyz + place.y * up.xyz;
  gl_Position = engine_viewProjection * vec4(vPosition, 1.0);
}
