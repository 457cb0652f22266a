// Unpacks the Windows .zip, and runs its program under Wine, in a prefix of its own.
import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {userInfo} from 'node:os';
import {CROSS, PATIENCE_MS, scratch, tool, until} from './support.js';

Object.assign(process.env, {
  WINEPREFIX: `${scratch}/wine`,
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml=;winemenubuilder.exe=d',
  LC_ALL: 'C.UTF-8',
});
export const DRIVE_C = `${scratch}/wine/drive_c`;
export const USER_FOLDER = `${DRIVE_C}/users/${userInfo().username}/AppData/Roaming/isoterra`;
export const PROGRAM = `${scratch}/unpacked/isoterra.exe`;

tool('unzip', '-q', `${CROSS}/windows/isoterra-windows.zip`, '-d', 'unpacked');
tool('mkdir', 'wine');
// Wine's own services outlive a command, and must not inherit the pipes of one.
spawnSync('wineserver', ['--persistent'], {stdio: 'ignore'});
spawnSync('wine', ['wineboot'], {stdio: 'ignore', timeout: 3 * PATIENCE_MS});

// This ends the programs of our prefix alone.
export function closeWine() {
  spawnSync('wineserver', ['--kill']);
  spawnSync('wineserver', ['--wait']);
}

export function wine(...words) {
  const start = () => spawnSync('wine', words, {encoding: 'utf8', timeout: PATIENCE_MS});
  let result = start();
  // The game never fails in silence, and Wine reports a crash, so this is Wine that did not start.
  if (result.status !== 0 && !result.stdout && !result.stderr) result = start();
  const {stdout, stderr, status, signal} = result;
  return {output: stdout, complaint: stderr || (status === 0 ? '' : `ended with ${signal ?? status}`)};
}

export const runCommand = (words) => wine(PROGRAM, ...words);
export const xdotool = (...words) => tool('xdotool', ...words.map(String));

// Waits for a window with that title, and gives it the keyboard.
export function focus(title) {
  return until(`a window called ${title}`, () => {
    const [id] = spawnSync('xdotool', ['search', '--onlyvisible', '--name', title], {encoding: 'utf8'}).stdout.split('\n');
    return id && spawnSync('xdotool', ['windowfocus', '--sync', id], {timeout: 5000}).status === 0 && id;
  });
}

// Runs `use` while the game's window is open, and then ends the game without warning.
export async function withWindow(words, use) {
  xdotool('mousemove', 0, 0);
  const game = spawn('wine', [PROGRAM, '--size', '720x480', '--still', ...words], {stdio: 'ignore'});
  const ended = once(game, 'exit');
  try {
    await use(await focus(' - isoterra$'));
  } finally {
    game.kill('SIGKILL');
    await ended;
  }
}
