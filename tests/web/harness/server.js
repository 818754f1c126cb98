// A plain static host: a subfolder, no special headers and no compression.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

const SUBFOLDER = "/some/folder/";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

export class Server {
  /** Each file that has been sent, as `{ name, body }`. The name is relative to the site. */
  sent = [];
  #folder;
  #replaced = new Map();
  #http = createServer((request, response) => this.#answer(request, response));

  static async start(folder) {
    const server = new Server();
    server.#folder = path.resolve(folder);
    await new Promise((listening) => server.#http.listen(0, "127.0.0.1", listening));
    return server;
  }

  /** That of the site. It ends with a slash. */
  get address() {
    return `http://127.0.0.1:${this.#http.address().port}${SUBFOLDER}`;
  }

  get bytesSent() {
    return this.sent.reduce((sum, file) => sum + file.body.length, 0);
  }

  /** Serves this text or these bytes under a name in the site, or "not found" for `null`. */
  put(name, body) {
    this.#replaced.set(name, body === null ? null : Buffer.from(body));
  }

  async stop() {
    this.#http.closeAllConnections();
    await new Promise((closed) => this.#http.close(closed));
  }

  async #answer(request, response) {
    const file = await this.#find(request.url).catch(() => null);
    if (!file?.body) return response.writeHead(404).end();
    this.sent.push(file);
    const type = TYPES[path.extname(file.name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Length": file.body.length });
    response.end(file.body);
  }

  async #find(url) {
    const asked = path.posix.normalize(decodeURIComponent(new URL(url, this.address).pathname));
    if (!asked.startsWith(SUBFOLDER)) return null;
    const name = asked.slice(SUBFOLDER.length) + (asked.endsWith("/") ? "index.html" : "");
    if (this.#replaced.has(name)) return { name, body: this.#replaced.get(name) };
    return { name, body: await readFile(path.join(this.#folder, name)) };
  }
}
