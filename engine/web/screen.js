// The canvas, and drawing on it with WebGL 2.

/** More pixels to a point than this would cost a phone its frame rate, and not be seen. */
const MAX_SCALE = 2;

/** A vertex is two floats for its place, two for its place in the texture, and four bytes of colour. */
const VERTEX_BYTES = 20;

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;
uniform vec2 targetSize;
uniform vec2 pageSize;
out vec2 uv;
out vec4 tint;
void main() {
  uv = texel / pageSize;
  tint = color;
  gl_Position = vec4((place / targetSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D page;
in vec2 uv;
in vec4 tint;
out vec4 color;
void main() {
  color = texture(page, uv) * tint;
}`;

const canvas = document.getElementById("screen");
let gl;
let uniforms;

/** It goes up when the browser gives the context back, without any of its textures. */
let generation = 0;

/** Returns whether there is WebGL 2. */
export function open() {
  gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) return false;
  // Without this the context would never come back.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", setUp);
  setUp();
  return true;
}

function setUp() {
  generation += 1;
  if (gl.isContextLost()) return;
  const program = gl.createProgram();
  for (const [kind, source] of [[gl.VERTEX_SHADER, VERTEX_SHADER], [gl.FRAGMENT_SHADER, FRAGMENT_SHADER]]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  uniforms = {
    targetSize: gl.getUniformLocation(program, "targetSize"),
    pageSize: gl.getUniformLocation(program, "pageSize"),
  };
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, VERTEX_BYTES, 0);
  gl.vertexAttribPointer(1, 2, gl.FLOAT, false, VERTEX_BYTES, 8);
  gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, VERTEX_BYTES, 16);
  [0, 1, 2].forEach((index) => gl.enableVertexAttribArray(index));
  gl.enable(gl.BLEND);
  gl.enable(gl.SCISSOR_TEST);
}

export function watch({ onResize, onLoss, onReturn }) {
  new ResizeObserver(onResize).observe(canvas);
  canvas.addEventListener("webglcontextlost", onLoss);
  canvas.addEventListener("webglcontextrestored", onReturn);
}

/** The canvas's pixels to one of the page's. */
export const scale = () => Math.min(devicePixelRatio, MAX_SCALE);

/** Makes the canvas as large as it is shown, and returns its width, its height and the scale. */
export function fit() {
  const width = Math.max(1, Math.round(canvas.clientWidth * scale()));
  const height = Math.max(1, Math.round(canvas.clientHeight * scale()));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return [width, height, scale()];
}

function createTexture(width, height, filter) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return { texture, width, height, generation };
}

const isAlive = (thing) => thing?.generation === generation && !gl.isContextLost();

/** The canvas, with the pages of its atlas. */
export class Target {
  #pages = new Map();
  #width;
  #height;
  #hasMissedPage = false;

  createPage(page, width, height, isSmooth) {
    this.dropPage(page);
    this.#pages.set(page, createTexture(width, height, isSmooth ? gl.LINEAR : gl.NEAREST));
  }

  writePage(page, x, y, width, height, rgba) {
    if (!this.#bind(page)) return;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
  }

  dropPage(page) {
    if (isAlive(this.#pages.get(page))) gl.deleteTexture(this.#pages.get(page).texture);
    this.#pages.delete(page);
  }

  #bind(number) {
    const page = this.#pages.get(number);
    if (!isAlive(page)) return undefined;
    gl.bindTexture(gl.TEXTURE_2D, page.texture);
    return page;
  }

  begin(width, height, red, green, blue) {
    this.#width = width;
    this.#height = height;
    this.#hasMissedPage = gl.isContextLost();
    if (this.#hasMissedPage) return;
    gl.viewport(0, 0, width, height);
    gl.scissor(0, 0, width, height);
    gl.uniform2f(uniforms.targetSize, width, height);
    gl.clearColor(red / 255, green / 255, blue / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  clip(left, top, width, height) {
    gl.scissor(left, this.#height - top - height, width, height);
  }

  load(vertices) {
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
  }

  draw(number, blend, first, count) {
    const page = this.#bind(number);
    this.#hasMissedPage ||= !page;
    if (!page) return;
    gl.uniform2f(uniforms.pageSize, page.width, page.height);
    gl.blendFunc(gl.SRC_ALPHA, blend ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
    gl.drawArrays(gl.TRIANGLES, first, count);
  }

  read() {
    const rgba = new Uint8Array(4 * this.#width * this.#height);
    gl.readPixels(0, 0, this.#width, this.#height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
    return this.#hasMissedPage || gl.isContextLost() ? undefined : rgba;
  }
}
