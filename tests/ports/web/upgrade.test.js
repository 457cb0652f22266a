// The real page of 2.0.0 is played, and then replaced at the same address.
import assert from 'node:assert/strict';
import {writeFileSync} from 'node:fs';
import {basename} from 'node:path';
import {test} from 'node:test';
import {newWindow, withPage} from '../browser.js';
import {fillStorage, journals, makeHeightmap, progress, restoreAndSave, sculptUntil, solveLevel, winRound} from '../keeping.js';
import {downloadBy, drop, looksLike, play, press, QUIET, shows, stored} from '../player.js';
import {address, publish, SITE} from '../site.js';
import {CROSS, tool, until} from '../support.js';

const OLD_SITE = `${CROSS}/web-2.0.0/site`;
const PROGRESS = ['headwaters.json', 'scores.json', 'settings.json', 'recent.json'];

// Each file's path and text, as `stored` gives them.
const storedByOld = (page) => page.evaluate(async () => {
  const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await result(indexedDB.open('/libsdl'));
  const store = database.transaction('FILE_DATA').objectStore('FILE_DATA');
  const [paths, entries] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  database.close();
  return Object.fromEntries(paths.flatMap((path, i) =>
    (entries[i].contents ? [[path, new TextDecoder().decode(entries[i].contents.subarray(0, 65536))]] : [])));
});
const oldHas = (page, name, text = /^/) => until(`${name} with ${text} in the old storage`, async () =>
  Object.entries(await storedByOld(page)).some(([path, content]) => path.endsWith(name) && text.test(content)));

async function sculptInOld(page) {
  await drop(page, ...makeHeightmap(65, true));
  await shows(page, 'heightmap.png');
  await sculptUntil(page, () => oldHas(page, '.isoterra-recovery'));
}

// As if the tab were killed once it has stored one thing: the next write is undone, and nothing follows it.
function dieAfterOneWrite() {
  let first;
  for (const method of ['put', 'delete']) {
    const real = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...values) {
      if ((first ??= this.transaction) === this.transaction) return real.apply(this, values);
      window.isDead = true;
      throw new Error('killed');
    };
  }
}

test('all that 2.0.0 stored is there after the upgrade, wherever that is cut short', (t) => withPage(async (page) => {
  writeFileSync('red.frag', 'void mainImage(out vec4 colour, in vec2 at) { colour = vec4(1.0, 0.0, 0.0, 1.0); }');
  tool('convert', '-size', '720x480', 'xc:red', 'red.png');
  publish(OLD_SITE);
  await play(page, '?level=notch&still');
  await solveLevel(page, 'notch');
  await oldHas(page, 'headwaters.json');
  await play(page, QUIET);
  await winRound(page, 'alps', 1);
  await oldHas(page, 'scores.json');
  await press(page, 'Escape', 'm', 'c');
  await oldHas(page, 'settings.json', /"muted":\s*true/);
  await oldHas(page, 'settings.json', /"contours":\s*true/);
  await downloadBy(page, 'Control+Shift+s'); // which asked for no name
  await sculptInOld(page);
  await drop(page, 'red.frag');
  await oldHas(page, 'red.frag');
  await press(page, 'Tab');
  await downloadBy(page, 'Control+s');
  await oldHas(page, 'settings.json', /effects\.json/);
  await page.goto(`${address}bare.html`);
  const before = await storedByOld(page);

  publish(SITE);
  const doomed = await newWindow(page);
  await doomed.evaluateOnNewDocument(dieAfterOneWrite);
  const isMoved = async () => Object.keys(await storedByOld(page)).every((path) => PROGRESS.includes(basename(path)) || path.endsWith('.lock'));
  let starts = 0;
  for (; !await isMoved(); starts++) {
    assert.ok(starts < 40, 'the upgrade makes no headway');
    await doomed.goto(address + QUIET);
    await until('the end of the tab', async () => await doomed.evaluate(() => window.isDead) || isMoved());
  }
  await doomed.close();
  t.diagnostic(`cut short ${starts - 1} times`);
  assert.ok(starts > 10);

  const after = await stored(page), withoutStamp = (text) => text?.replace(/"stamp":"\w+"/, '');
  for (const [path, text] of Object.entries(before).filter(([path]) => !path.endsWith('.lock')))
    assert.equal(withoutStamp(after[path] ?? after[basename(path)]), withoutStamp(text), path);
  await play(page, '');
  await press(page, 'Escape', 'h');
  await looksLike(page, 'red.png');
  await play(page, `${QUIET}&effect=sepia`);
  assert.equal(await restoreAndSave(page, () => true), 65);
  await press(page, 'm'); // it can only be unmuted if it was remembered
  await until('the sound on again', async () => (await progress(page, 'settings.json')).muted === false);
}));

test('a tab of 2.0.0 that stays open loses nothing, and undoes nothing', () => withPage(async (old) => {
  publish(OLD_SITE);
  await play(old, '?level=notch&still');
  await press(old, 'm');
  await oldHas(old, 'settings.json', /"muted":\s*true/);

  publish(SITE);
  const page = await newWindow(old);
  await play(page, '?level=plug&still');
  await press(page, 'm');
  await solveLevel(page, 'plug');
  await solveLevel(old, 'notch');
  await oldHas(old, 'headwaters.json');
  await sculptInOld(old);
  await until('the new win', async () => (await progress(page, 'headwaters.json')).levels);
  await until('the new setting', async () => (await progress(page, 'settings.json')).muted === false);
  await old.close();

  await play(page, QUIET);
  assert.deepEqual(Object.keys((await progress(page, 'headwaters.json')).levels).sort(), ['notch', 'plug']);
  assert.equal((await progress(page, 'settings.json')).muted, false);
  assert.equal(await restoreAndSave(page, () => true), 65);
}));

test('with no room to upgrade in, the edits of 2.0.0 are offered all the same, and move once there is room', () => withPage(async (page) => {
  publish(OLD_SITE);
  await play(page, QUIET);
  await sculptInOld(page);
  await page.goto(`${address}bare.html`);
  await fillStorage(page, true);

  publish(SITE);
  await play(page, QUIET);
  await press(page, 'Enter');
  await shows(page, 'heightmap.png');
  await page.goto(`${address}bare.html`);
  await fillStorage(page, false);
  await play(page, QUIET);
  assert.equal((await journals(page)).length, 1);
  assert.equal(await restoreAndSave(page, () => true), 65);
}, {quota: 2 << 20}));
