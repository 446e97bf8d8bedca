// The programs that painter.js runs on the GPU. Their shapes and edges are those of Bevy's own
// shader for nodes, so that the picture is the desktop's.

const HEADER = `#version 300 es
precision highp float;
precision highp int;`;

/** How many vec4s describe a quad. `Quad::attributes` in src/engine/web/drawing/ writes them. */
export const QUAD_ATTRIBUTES = 7;

/** Draws quads in linear light, with the top of the picture in the first row. */
export const QUADS = {
  vertex: `${HEADER}
layout(location = 0) in vec4 axes;
layout(location = 1) in vec4 centerAndSize;
layout(location = 2) in vec4 quadColor;
layout(location = 3) in vec4 pictureCorners;
layout(location = 4) in vec4 quadRadii;
layout(location = 5) in vec4 quadBorder;
layout(location = 6) in vec4 coverAndHasPicture;
uniform vec2 canvasSize;
out vec2 point, uv;
flat out vec4 color, radii, border;
flat out vec2 size;
flat out int cover, hasPicture;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  size = centerAndSize.zw;
  point = (corner - 0.5) * size;
  uv = mix(pictureCorners.xy, pictureCorners.zw, corner);
  color = quadColor;
  radii = quadRadii;
  border = quadBorder;
  cover = int(coverAndHasPicture.x);
  hasPicture = int(coverAndHasPicture.y);
  vec2 pixel = centerAndSize.xy + mat2(axes.xy, axes.zw) * point;
  gl_Position = vec4(pixel / canvasSize * 2.0 - 1.0, 0.0, 1.0);
}`,

  fragment: `${HEADER}
// Any other cover is a border, with a bit for each of its sides.
const int WHOLE = -1, INSIDE = 0, EVERY_SIDE = 15;
uniform highp sampler2D picture;
// The point counts from the quad's centre. Radii go round from the top left, and widths from the left.
in vec2 point, uv;
flat in vec4 color, radii, border;
flat in vec2 size;
flat in int cover, hasPicture;
out vec4 painted;

// The distance from a rounded box, which is negative within it.
float fromBox(vec2 at, vec2 extent, vec4 corners) {
  vec2 pair = at.y > 0.0 ? corners.wz : corners.xy;
  float radius = at.x > 0.0 ? pair.y : pair.x;
  vec2 past = abs(at) - 0.5 * extent + radius;
  return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

float fromInside() {
  vec2 extent = size - border.xy - border.zw;
  vec2 center = border.xy + 0.5 * extent - 0.5 * size;
  vec4 corners = max(radii - max(border.xzzx, border.yyww), 0.0);
  return fromBox(point - center, extent, min(corners, 0.5 * min(extent.x, extent.y)));
}

// A side has the pixels that are nearest to it, counting in each side's own width.
bool isOnCoveredSide() {
  vec2 at = clamp(point + size * 0.49999, vec2(0.0), size);
  vec4 depths = vec4(at, size - at) / max(border, 1e-6);
  float least = min(min(depths.x, depths.y), min(depths.z, depths.w));
  ivec4 nearest = ivec4(equal(depths, vec4(least))) * ivec4(1, 2, 4, 8);
  return (cover & (nearest.x | nearest.y | nearest.z | nearest.w)) != 0;
}

float softened(float away) {
  return clamp(0.5 - away, 0.0, 1.0);
}

float coverage() {
  float inner = fromInside();
  if (cover == INSIDE) return softened(inner);
  if (cover != EVERY_SIDE && !isOnCoveredSide()) return 0.0;
  float outer = fromBox(point, size, radii);
  float away = max(outer, -inner);
  // Where the border has no width, a soft edge would draw a line all the same.
  return outer < inner ? softened(away) : float(away < 0.0);
}

void main() {
  painted = color;
  if (hasPicture == 1) painted *= texture(picture, uv);
  if (cover != WHOLE) painted.a *= coverage();
}`,
};

/** Copies the finished picture to the canvas, which takes sRGB and has its first row at the bottom. */
export const COPY = {
  vertex: `${HEADER}
void main() {
  gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0);
}`,

  fragment: `${HEADER}
uniform highp sampler2D picture;
out vec4 painted;

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec3 light = texelFetch(picture, ivec2(at.x, textureSize(picture, 0).y - 1 - at.y), 0).rgb;
  vec3 curved = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
  painted = vec4(mix(curved, 12.92 * light, lessThan(light, vec3(0.0031308))), 1.0);
}`,
};
