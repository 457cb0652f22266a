// What one window keeps, and what it says when it cannot.
import assert from 'node:assert/strict';
import {randomBytes} from 'node:crypto';
import {readFileSync, truncateSync, writeFileSync} from 'node:fs';
import {basename} from 'node:path';
import {test} from 'node:test';
import {questionsOf, withPage} from '../browser.js';
import {fillStorage, journals, makeHeightmap, openAndKeep, progress, restoreAndSave, save, sculpt, sculptUntil, showsError, solveLevel,
  winRound} from '../keeping.js';
import {downloadBy, drop, looksLike, play, press, QUIET, shoot, shows, stored, storedLike} from '../player.js';
import {address} from '../site.js';
import {tool, until} from '../support.js';

const MEGABYTE = 1 << 20;
const FIRST_ROUND = [225, 368]; // its button under More
const storedFiles = async (page) => Object.keys(await stored(page)).filter((name) => name.startsWith('/'));

// Gives a function that waits for a warning, and then for the game to show an error.
function watchWarnings(page) {
  const lines = [];
  page.on('console', (line) => lines.push(line.text()));
  return async (pattern) => {
    await until(`${pattern}`, () => lines.some((line) => pattern.test(line)));
    await until(`${pattern} in the game`, () => showsError(page));
  };
}

function makeNoise(name, side) {
  writeFileSync(name, randomBytes(2 * side * side)); // which no browser can compress
  return name;
}

test('what edits and the saved effects need outlasts any number of other files', () => withPage(async (page) => {
  const effect = (colour) => writeFileSync('flood.frag', `void mainImage(out vec4 colour, in vec2 at) { colour = vec4(${colour}, 1.0); }`);
  tool('convert', '-size', '720x480', 'xc:red', 'red.png');
  tool('convert', '-size', '720x480', 'xc:blue', 'blue.png');
  await play(page, QUIET);
  const source = await openAndKeep(page, makeHeightmap(65, true));
  await sculpt(page);
  await play(page, QUIET);
  assert.deepEqual(questionsOf(page), ['beforeunload']);
  await press(page, 'Escape', 'h');
  effect('1.0, 0.0, 0.0');
  await drop(page, 'flood.frag');
  await looksLike(page, 'red.png');
  await press(page, 'h', 'Tab');
  await downloadBy(page, 'Control+s');
  await storedLike(page, /^flood\.frag$/);
  await press(page, 'Escape', 'h');
  effect('0.0, 0.0, 1.0');
  await drop(page, 'flood.frag');
  await looksLike(page, 'blue.png');
  await press(page, 'h');

  const others = [];
  for (let width = 20; width < 34; width++) others.push(await openAndKeep(page, makeHeightmap(width)));
  await downloadBy(page, 'F12');
  writeFileSync('heightmap.png', readFileSync('map-65/heightmap.png').subarray(0, 900));
  await drop(page, 'heightmap.png');
  await press(page, '0');
  await until('the refusal', () => showsError(page));
  await press(page, 'm');
  await until('the last word', async () => (await progress(page, 'settings.json')).muted);
  const files = await storedFiles(page);
  assert.deepEqual(files.filter((path) => path.endsWith('.png')).sort(), [source, ...others.slice(-12)].sort());
  assert.deepEqual(files.filter((path) => !path.endsWith('.png')).map((path) => basename(path)).sort(), ['effects.json', 'flood.frag', 'heightmap.pgw']);

  await play(page, '');
  await press(page, 'Escape', 'h');
  await looksLike(page, 'red.png');
  await play(page, `${QUIET}&effect=sepia`);
  assert.equal(await restoreAndSave(page, () => true), 65);
}));

test('a second file of one name takes neither the place nor the world file of the first', () => withPage(async (page) => {
  await play(page, QUIET);
  const first = await openAndKeep(page, makeHeightmap(65, true)), second = await openAndKeep(page, makeHeightmap(66));
  assert.equal((await save(page)).width, 66);
  await storedLike(page, /^heightmap-edited\.png$/);
  assert.deepEqual((await storedFiles(page)).filter((path) => path.endsWith('.pgw')), [first.replace(/png$/, 'pgw')]);
  assert.equal(await openAndKeep(page, makeHeightmap(65, true)), first);
  assert.deepEqual((await progress(page, 'recent.json')).maps.filter((path) => path.endsWith('/heightmap.png')), [first, second]);

  await sculpt(page);
  await drop(page, ...makeHeightmap(67));
  await play(page, QUIET); // with the question unanswered, or not yet asked
  assert.equal(await restoreAndSave(page, () => true), 65);
}));

test('a map that is too large to keep among the recent ones is kept while it has unsaved edits', () => withPage(async (page) => {
  const [path] = makeHeightmap(70);
  truncateSync(path, 129 * MEGABYTE); // a PNG ends where it says that it does
  await play(page, QUIET);
  await drop(page, path);
  await storedLike(page, /^recent\.json$/);
  await press(page, 'm');
  await until('a later write', async () => (await progress(page, 'settings.json')).muted);
  assert.deepEqual(await storedFiles(page), []);
  await sculpt(page);
  await storedLike(page, /^heightmap\.png$/);
  await play(page, QUIET);
  assert.equal(await restoreAndSave(page, () => false), 70);
  await until('its room given back', async () => !(await storedFiles(page)).some((file) => file.endsWith('/heightmap.png')));
}));

test('after a reload a button leads back to a round that was won, and the better score is kept', () => withPage(async (page) => {
  await play(page, QUIET);
  await press(page, 'Enter', 'Space'); // a hint, for 40 points
  await winRound(page, 'alps', 1);
  const best = async () => (await progress(page, 'scores.json')).scores?.map(({round, score}) => `${round}: ${score}`).join();
  await until('the score', async () => await best() === '1: 960');
  await play(page, QUIET);
  await press(page, 'F2');
  await shoot(page, 'rounds');
  await page.mouse.click(...FIRST_ROUND);
  await press(page, 'Escape');
  await winRound(page, 'alps', 1);
  await until('a better score for the first round', async () => await best() === '1: 1000');
}));

test('with the storage full the game says what is not kept, and keeps it once there is room', () => withPage(async (page) => {
  const warned = watchWarnings(page);
  await page.goto(`${address}bare.html`);
  await fillStorage(page, true); // beforehand, as a database that is in use has some slack
  await play(page, '?level=notch&still');
  await solveLevel(page, 'notch');
  await warned(/storage is full, so this win lasts only until the tab closes/);
  await shoot(page, 'storage-full');
  await drop(page, ...makeHeightmap(65, true));
  await shows(page, 'heightmap.png');
  await sculptUntil(page, () => warned(/storage is full, so no recovery copy is kept/).then(() => true));

  await fillStorage(page, false);
  // Room may come in the middle of a round of writes, so these can arrive in any order.
  for (const name of [/^headwaters\.json$/, /\.isoterra-recovery$/, /^heightmap\.pgw$/, /^heightmap\.png$/]) await storedLike(page, name);
  await play(page, QUIET);
  assert.equal((await progress(page, 'headwaters.json')).levels.notch.stars, 3);
  assert.equal(await restoreAndSave(page, () => true), 65);
}, {quota: 2 * MEGABYTE}));

test('recent maps give up their room to unsaved edits', () => withPage(async (page) => {
  const warned = watchWarnings(page);
  await play(page, QUIET);
  const spare = await openAndKeep(page, [makeNoise('spare.raw', 1280)]);
  await drop(page, makeNoise('wanted.raw', 1281));
  await warned(/storage is full, so wanted.raw will not be among the maps/);
  await sculpt(page);
  await storedLike(page, /^wanted\.raw$/);
  assert.ok(!(await storedFiles(page)).includes(spare));
  assert.equal((await journals(page)).length, 1);
}, {quota: 5.5 * MEGABYTE}));

test('with storage refused the game says so, plays, saves, and asks before a win is lost', () => withPage(async (page) => {
  const warned = watchWarnings(page);
  await play(page, '?level=notch&still');
  await warned(/refuses storage, so stars, settings, files and edits last only until the tab closes/);
  await shoot(page, 'storage-refused');
  await solveLevel(page, 'notch');
  await warned(/refuses storage, so this win/);
  await drop(page, ...makeHeightmap(65, true));
  await shows(page, 'heightmap.png');
  await sculptUntil(page, () => warned(/refuses storage, so no recovery copy is kept/).then(() => true));
  assert.equal((await save(page, () => true)).west, 65000);
  await play(page, QUIET);
  assert.deepEqual(questionsOf(page), ['beforeunload']);
}, {refusesStorage: true}));
