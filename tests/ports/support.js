// What the tests of both ports share: a folder to work in, the Linux game, waiting, and comparing pictures.
import assert from 'node:assert/strict';
import {execFileSync, spawnSync} from 'node:child_process';
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {setTimeout as sleep} from 'node:timers/promises';

export const {CROSS, LINUX_GAME} = process.env;
// Long enough that only a real failure times out, however busy the machine is.
export const PATIENCE_MS = 120000;
// From the middle of Notch's board to its marked block.
export const KEYS_TO_NOTCH = ['Left', 'Down'];
// A level in a code, and the keys that win it in three blocks.
export const LEVEL_CODE = readFileSync(new URL('../headwaters/sharing/codes.txt', import.meta.url), 'utf8').split(/\s/)[1];
export const KEYS_TO_WIN_CODE = ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'b', 'b', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'b'];

export const scratch = mkdtempSync(`${tmpdir()}/isoterra-ports-`);
process.chdir(scratch);
process.on('exit', () => rmSync(scratch, {recursive: true, force: true, maxRetries: 5}));

export function tool(program, ...words) {
  const env = {...process.env, XDG_DATA_HOME: `${scratch}/linux-user`};
  return execFileSync(program, words, {encoding: 'utf8', env, timeout: PATIENCE_MS});
}

export const linux = (...words) => tool(LINUX_GAME, ...words);
export const facts = (map) => JSON.parse(linux('info', map, '--json'));

export async function until(what, look) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(200)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`never saw ${what}`);
}

// The mean over all channels, in levels of 255.
export function difference(a, b) {
  const {stderr} = spawnSync('compare', ['-metric', 'MAE', a, b, 'null:'], {encoding: 'utf8'});
  return 255 * Number(/\((.+)\)$/.exec(stderr.trim())?.[1]);
}
