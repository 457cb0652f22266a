// What the page downloads before its first frame, and what it leaves until it is needed.
import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {afterEach, test} from 'node:test';
import {gzipSync} from 'node:zlib';
import {withPage} from '../browser.js';
import {journals, sculpt, showsError} from '../keeping.js';
import {downloadBy, drop, play, press, queryOf, QUIET, rednessAt, shoot, shows, textOf} from '../player.js';
import {address, mishaps, requested, SITE} from '../site.js';
import {facts, linux, until} from '../support.js';

const gzipped = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(`${SITE}/${name}`)).length, 0);
const hangUp = (response) => response.destroy();
// Firefox reports a download that is refused for its hash as an error of the page.
const WRONG_FILE = {expected: /hashes in the integrity attribute/};

afterEach(() => mishaps.clear());

test('at most 1.5 MB gzipped comes before the first frame, of at most 3 MB', (t) => withPage(async (page) => {
  requested.length = 0;
  await play(page, '?');
  const first = gzipped([...new Set(requested)]), all = gzipped(readdirSync(SITE));
  t.diagnostic(`${first} of ${all} bytes`);
  assert.ok(first <= 1.5e6 && all <= 3e6, `${first} of ${all} bytes`);
  assert.equal(requested.filter((name) => name === 'isoterra.wasm').length, 1);
}));

test('a link to a map that does not come says so', () => withPage(async (page) => {
  mishaps.set('alps.png', (response) => response.end('<p>Sign in to use this network.'));
  await page.goto(address + QUIET);
  assert.match(await until('a message', () => textOf(page, '#message')), /^alps: this map could not be downloaded\. Check the connection/);
}, WRONG_FILE));

test('the game goes on while a map is slow to come, and can give it up', () => withPage(async (page) => {
  await play(page, QUIET);
  const asked = new Promise((done) => mishaps.set('canyons.png', done));
  await press(page, 'PageDown');
  const response = await asked;
  await press(page, 'Escape', 'c');
  await until('contours on the old map', async () => /map=alps.*contours/.test(await queryOf(page)));
  response.end(readFileSync(`${SITE}/canyons.png`));
  await press(page, 'PageDown');
  await shows(page, 'valley');
  await press(page, 'PageUp');
  await shows(page, 'canyons');
}));

test('edits outlast a save whose codec does not come, and the next try works', () => withPage(async (page) => {
  linux('convert', 'land:4', '--map-size', '96x96', '-o', 'hill.png');
  await play(page, QUIET);
  await drop(page, 'hill.png');
  await shows(page, 'hill.png');
  await sculpt(page);
  mishaps.set('codecs.wasm', hangUp);
  await press(page, 'Control+Shift+s');
  await (await page.waitForSelector('#naming[open] input')).evaluate((input) => (input.value = 'kept.tif'));
  await press(page, 'Enter');
  await until('the button to try again', async () => await rednessAt(page, 470, 278) > 0.4);
  await shoot(page, 'not-downloaded');
  assert.equal((await journals(page)).length, 1);

  mishaps.clear();
  const saved = facts(await downloadBy(page, 'Enter'));
  assert.ok(saved.format === 'tiff' && saved.mean > facts('hill.png').mean);
}));

test('the codecs of another version are refused, and a file opens once ours are back', () => withPage(async (page) => {
  linux('convert', 'land:4', '--map-size', '64x64', '-o', 'hill.exr');
  await play(page, QUIET);
  mishaps.set('codecs.wasm', (response) => response.end('\0asm\x01\0\0\0'));
  await drop(page, 'hill.exr');
  await until('a complaint', () => showsError(page));
  mishaps.clear();
  await drop(page, 'hill.exr');
  await shows(page, 'hill.exr');
  assert.equal(facts(await downloadBy(page, 'Control+s')).mean, facts('hill.exr').mean);
}, WRONG_FILE));
