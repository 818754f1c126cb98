// The program that is shipped plays every level exactly as the desktop's does.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { webTest } from "./harness/index.js";

const ASSETS = fileURLToPath(new URL("../../assets", import.meta.url));

async function desktopEndings(game) {
  const program = path.join(process.env.TAMA_PROGRAMS, `test-${game}`);
  const folders = readdirSync(path.join(ASSETS, game)).filter((name) => ["levels", "versus"].includes(name));
  const { stdout } = await promisify(execFile)(program, ["simulate", ...folders], { cwd: path.join(ASSETS, game) });
  const results = stdout.trim().split("\n").map((line) => JSON.parse(line));
  return results.map(({ level, ticks, state_hash }) => `${game} ${path.basename(level)} ${ticks} ${state_hash}`);
}

webTest("every shipped level ends in the same state hash as on the desktop", async ({ open, t }) => {
  const expected = Promise.all(["breaker", "ufo"].map(desktopEndings));
  const tab = await open("#hashes", { viewport: { width: 160, height: 90 } });
  const endings = [];
  for (;;) {
    const [, ending] = await tab.waitFor(/^hashes: (.*)/);
    if (ending === "done") break;
    endings.push(ending);
  }
  assert.deepEqual(endings, (await expected).flat());
  assert(endings.length > 45);
  t.diagnostic(`${endings.length} levels`);
});
