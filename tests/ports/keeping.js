// What the tests of the page's storage share: things to do that must not be lost, and ways to see that they were not.
import assert from 'node:assert/strict';
import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {drop, nextFrames, press, shows, stored, takeDownloads} from './player.js';
import {facts, linux, tool, until} from './support.js';

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const times = (count, key) => Array(Number(count)).fill(key);
const solution = (...words) => linux('solve', ...words).split('\n').map((line) => line.split(' ').slice(1));

// The page's clock is paused meanwhile, so that it draws nothing, and no key is down for long enough to repeat.
export async function pressQuickly(page, ...keys) {
  const clock = await page.evaluateHandle(() => {
    const {now} = Date, time = now();
    Date.now = () => time; // SDL's clock
    return now;
  });
  await press(page, ...keys);
  await nextFrames(page); // or a key whose release is still unread would repeat
  await clock.evaluate((now) => void (Date.now = now));
}

// Plays the solution's moves from `first` up to `end` on the level that is open. `level` is its name, or the options that open it.
export async function playMoves(page, level, first, end) {
  const options = Array.isArray(level) ? level : ['--level', level];
  for (const [move, x, y] of solution(...options).filter(([move]) => ['dig', 'build'].includes(move)).slice(first, end))
    await pressQuickly(page, ...times(14, 'ArrowLeft'), ...times(14, 'ArrowUp'), ...times(x, 'ArrowRight'), ...times(y, 'ArrowDown'), move[0]);
}

// The win comes once the water has run.
export async function solveLevel(page, level, first = 0) {
  await playMoves(page, level, first);
  await press(page, 'f');
}

// Wins the round that is next on the open map, which must be `map`.
export async function winRound(page, map, round) {
  const hops = solution(map, '--round', String(round)).filter(([move]) => move?.startsWith('hop-'));
  await pressQuickly(page, 'Enter', ...hops.map(([move]) => `Arrow${capital(move.slice(4))}`));
}

// Makes FOLDER/heightmap.png, which its width tells from all others. A placed one has a world file. Gives the paths.
export function makeHeightmap(width, isPlaced) {
  const folder = `map-${width}`;
  mkdirSync(folder, {recursive: true});
  linux('convert', `noise:${width}`, '--map-size', `${width}x48`, '-o', `${folder}/made.png`);
  writeFileSync(`${folder}/heightmap.png`, readFileSync(`${folder}/made.png`));
  if (isPlaced) writeFileSync(`${folder}/heightmap.pgw`, `10\n0\n0\n-10\n${1000 * width}\n5000\n`);
  return [`${folder}/heightmap.png`, ...isPlaced ? [`${folder}/heightmap.pgw`] : []];
}

// The red box in which the game shows an error, at the top of the picture.
export async function showsError(page) {
  await page.screenshot({path: 'notice.png'});
  const pixels = tool('convert', 'notice.png', '-crop', '240x40+240+10', '-fuzz', '7%', '-fill', 'black', '+opaque', '#c82c48',
    '-fill', 'white', '+opaque', 'black', '-format', '%[fx:mean*w*h]', 'info:');
  return Number(pixels) > 1500;
}

// A tab that hears nothing from the others is as far behind as one can be.
export const deafen = (page) => page.evaluateOnNewDocument(() => (BroadcastChannel.prototype.postMessage = () => undefined));

export const progress = async (page, name) => JSON.parse((await stored(page))[name] ?? '{}');
export const journals = async (page) => Object.entries(await stored(page)).filter(([name]) => name.endsWith('.isoterra-recovery'))
  .map(([name, text]) => ({name, ...JSON.parse(text.split('\n')[0])}));

// Gives the path under which the page keeps it.
export async function openAndKeep(page, paths) {
  await drop(page, ...paths);
  const start = new TextDecoder().decode(readFileSync(paths[0]).subarray(0, 65536));
  return until(`${paths[0]} stored, as the latest map`, async () => {
    const records = await stored(page), [latest] = JSON.parse(records['recent.json'] ?? '{"maps": []}').maps;
    return records[latest] === start && latest;
  });
}

// Raises the middle of the land until `isKept` says so.
export async function sculptUntil(page, isKept) {
  await press(page, 's');
  await page.mouse.move(360, 240);
  await page.mouse.down();
  const kept = await until('the stroke taken note of', isKept);
  await page.mouse.up();
  await press(page, 's');
  return kept;
}

// Gives the name of the new journal.
export async function sculpt(page) {
  const before = (await journals(page)).map(({name}) => name);
  return (await sculptUntil(page, async () => (await journals(page)).find(({name}) => !before.includes(name)))).name;
}

// Saves the open map, and gives the facts of the download, with the west edge that its world file gives.
export async function save(page, isPlaced = () => false) {
  await press(page, 'Control+s');
  const names = [], take = (ending) => until(`a ${ending} among the downloads`, async () => {
    if (!names.some((name) => name.endsWith(ending))) names.push(...await takeDownloads(page));
    return names.find((name) => name.endsWith(ending));
  });
  const saved = facts(await take('.png'));
  return {...saved, west: isPlaced(saved.width) ? Number(readFileSync(await take('.pgw'), 'utf8').split('\n')[4]) : undefined};
}

// Takes the offer of unsaved edits to a heightmap.png, and saves them. Gives the width that tells which it was.
export async function restoreAndSave(page, isPlaced) {
  await press(page, 'Enter');
  await shows(page, 'heightmap.png');
  assert.ok(!await showsError(page), 'the restore has a complaint');
  const {width, mean, west} = await save(page, isPlaced);
  const before = facts(`map-${width}/heightmap.png`).mean;
  assert.ok(mean > before, `the mean height was ${before}, and is ${mean}`);
  assert.equal(west, isPlaced(width) ? 1000 * width : undefined);
  return width;
}

// Another page of the same site takes all the room that is left, or gives it back.
export const fillStorage = (page, isFull) => page.evaluate(async (isFull) => {
  const root = await navigator.storage.getDirectory();
  if (!isFull) return root.removeEntry('ballast', {recursive: true});
  const folder = await root.getDirectoryHandle('ballast', {create: true});
  for (let size = 1 << 20, count = 0; size >= 1; count++) {
    try {
      const file = await (await folder.getFileHandle(String(count), {create: true})).createWritable();
      await file.write(new Uint8Array(size));
      await file.close();
    } catch {
      size >>= 1;
    }
  }
}, isFull);
