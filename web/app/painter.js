// Draws the program's quads with WebGL2. src/engine/web/drawing/ says what to draw.
//
// Colours blend in linear light, as on the desktop. A canvas cannot do that, so a frame is drawn on
// a sheet that can, and then copied.

import { canvas } from "./page.js";
import { COPY, QUAD_ATTRIBUTES, QUADS } from "./shaders.js";

const ATTRIBUTE_BYTES = 4 * Float32Array.BYTES_PER_ELEMENT;
const QUAD_BYTES = QUAD_ATTRIBUTES * ATTRIBUTE_BYTES;

/** @type {WebGL2RenderingContext} */
let gl;
/** @type {{ quads: WebGLProgram, copy: WebGLProgram }} */
let programs;
/** @type {{ target: WebGLFramebuffer, texture: WebGLTexture, width: number, height: number }} */
let sheet;
/** @type {WebGLTexture} what is bound for quads that show no picture */
let blank;
/** @type {Map<number | undefined, WebGLTexture>} */
const textures = new Map();
let texturesAdded = 0;

/**
 * Gets ready to draw, while the program is still on its way.
 * @returns the longest side that the GPU can draw, in device pixels, or nothing without WebGL2
 */
export function startPainter() {
  const context = canvas.getContext("webgl2", { antialias: false, depth: false });
  if (!context) return undefined;
  gl = context;
  programs = { quads: link(QUADS), copy: link(COPY) };
  blank = newTexture(1, 1, null);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  // The copy reads no attribute, but a browser may check that there is one quad's worth.
  gl.bufferData(gl.ARRAY_BUFFER, QUAD_BYTES, gl.STREAM_DRAW);
  for (let index = 0; index < QUAD_ATTRIBUTES; index++) {
    gl.enableVertexAttribArray(index);
    gl.vertexAttribPointer(index, 4, gl.FLOAT, false, QUAD_BYTES, index * ATTRIBUTE_BYTES);
    gl.vertexAttribDivisor(index, 1);
  }
  gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  return Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
}

/** @param {{ vertex: string, fragment: string }} sources */
function link({ vertex, fragment }) {
  const program = gl.createProgram();
  /** @type {(kind: number, source: string) => void} */
  const attach = (kind, source) => {
    const shader = gl.createShader(kind);
    if (!shader) return;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  };
  attach(gl.VERTEX_SHADER, vertex);
  attach(gl.FRAGMENT_SHADER, fragment);
  gl.linkProgram(program);
  return program;
}

/** Whether the GPU has taken the shaders. Asking waits for it, so this is best left until late. */
export function canPaint() {
  const refused = Object.values(programs).filter((it) => !gl.getProgramParameter(it, gl.LINK_STATUS));
  refused.forEach((program) => console.error(gl.getProgramInfoLog(program)));
  return refused.length === 0;
}

/**
 * Leaves the texture bound.
 * @param {number} width
 * @param {number} height
 * @param {Uint8Array | null} texels RGBA, in sRGB
 */
function newTexture(width, height, texels) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.SRGB8_ALPHA8, width, height);
  if (texels) gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  return texture;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Uint8Array} texels
 * @param {boolean} smoothWhenLarger
 * @param {boolean} smoothWhenSmaller
 * @param {boolean} repeats
 * @returns the number that the program knows it by
 */
export function addTexture(width, height, texels, smoothWhenLarger, smoothWhenSmaller, repeats) {
  textures.set(++texturesAdded, newTexture(width, height, texels));
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, smoothWhenLarger ? gl.LINEAR : gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, smoothWhenSmaller ? gl.LINEAR : gl.NEAREST);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
    gl.texParameteri(gl.TEXTURE_2D, axis, repeats ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  }
  return texturesAdded;
}

/** @param {number} number */
export function removeTexture(number) {
  gl.deleteTexture(textures.get(number) ?? null);
  textures.delete(number);
}

/**
 * @param {number} width
 * @param {number} height
 */
function resize(width, height) {
  Object.assign(canvas, { width, height });
  gl.deleteTexture(sheet?.texture ?? null);
  const target = sheet?.target ?? gl.createFramebuffer();
  sheet = { target, texture: newTexture(width, height, null), width, height };
  gl.bindFramebuffer(gl.FRAMEBUFFER, target);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, sheet.texture, 0);
  gl.viewport(0, 0, width, height);
  gl.useProgram(programs.quads);
  gl.uniform2f(gl.getUniformLocation(programs.quads, "canvasSize"), width, height);
}

/**
 * The size is in device pixels, and the background in linear light.
 * @param {number} width
 * @param {number} height
 * @param {number} red
 * @param {number} green
 * @param {number} blue
 */
export function beginFrame(width, height, red, green, blue) {
  if (sheet?.width !== width || sheet.height !== height) resize(width, height);
  gl.bindFramebuffer(gl.FRAMEBUFFER, sheet.target);
  gl.clearColor(red, green, blue, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.useProgram(programs.quads);
  gl.enable(gl.BLEND);
}

/**
 * @param {number} left
 * @param {number} top
 * @param {number} width
 * @param {number} height
 */
export function clipTo(left, top, width, height) {
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(left, top, width, height);
}

/**
 * @param {Float32Array} attributes
 * @param {number | undefined} texture
 */
export function drawQuads(attributes, texture) {
  gl.bindTexture(gl.TEXTURE_2D, textures.get(texture) ?? blank);
  gl.bufferData(gl.ARRAY_BUFFER, attributes, gl.STREAM_DRAW);
  gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, attributes.byteLength / QUAD_BYTES);
}

export function endFrame() {
  gl.disable(gl.SCISSOR_TEST);
  gl.disable(gl.BLEND);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.bindTexture(gl.TEXTURE_2D, sheet.texture);
  gl.useProgram(programs.copy);
  gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, 1);
}
