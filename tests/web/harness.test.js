// The harness itself, on small pages of its own: a check that cannot fail is none.

import assert from "node:assert/strict";
import { PHONE, webTest } from "./harness/index.js";

const pageWith = (script) => `<!doctype html><meta name="viewport" content="width=device-width">
  <link rel="icon" href="data:,"><body data-state="running" style="margin: 0">
  <canvas style="display: block; width: 100vw; height: 100vh; touch-action: none"></canvas>
  <script>${script}</script>`;

webTest("an error in the console or in a script is noticed, and ends a wait", async ({ server, open }) => {
  server.put("own.html", pageWith(`console.error("first"); throw new Error("second");`));
  const tab = await open("own.html");
  await assert.rejects(tab.waitFor("never"), /had an error/);
  assert.equal(tab.log.errors.length, 2);
  tab.log.allowError(/first|second/);
  assert.equal(server.bytesSent, server.sent[0].body.length);
  assert.equal((await fetch(new URL("/own.html", server.address))).status, 404);
});

webTest("fingers come and go one at a time, and a button is found by its label", async ({ server, open }) => {
  const script = `console.log("button: Go at [640, 180]"); console.log("menu: 1 items");
    for (const kind of ["pointerdown", "pointerup"]) {
      addEventListener(kind, (event) => console.log(kind, Math.round(event.x), Math.round(event.y)));
    }`;
  server.put("own.html", pageWith(script));
  const tab = await open("own.html", PHONE);
  await tab.touch(0, { x: 10, y: 20 });
  await tab.choose("Go");
  await tab.touch(0, { x: 60, y: 20 });
  await tab.lift(0);
  for (const line of ["down 10 20", "down 422 98", "up 422 98", "up 60 20"]) await tab.waitFor(line);
});
