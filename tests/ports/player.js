// What a player does on the page and sees of it, for the tests in web/.
import assert from 'node:assert/strict';
import {execFile, spawnSync} from 'node:child_process';
import {randomUUID} from 'node:crypto';
import {readdirSync, renameSync, statSync} from 'node:fs';
import {basename, resolve} from 'node:path';
import {after} from 'node:test';
import {fileURLToPath} from 'node:url';
import {promisify} from 'node:util';
import {BROWSER, closeBrowser, downloadsOf} from './browser.js';
import {address} from './site.js';
import {CROSS, difference, PATIENCE_MS, tool, until} from './support.js';

after(closeBrowser);

export const QUIET = '?map=alps&still';
export const phone = (width, height) => ({viewport: {width, height, deviceScaleFactor: 2, hasTouch: true, isMobile: true}});
export const shoot = (page, name) => page.screenshot({path: `${CROSS}/screenshots/${BROWSER}-${name}.png`});
export const shows = (page, map) => until(`${map} in the title`, async () => await page.title() === `${map} - isoterra`);
export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

export const queryOf = (page) => page.evaluate(() => location.search);
// By then, the program has drawn what it was last told.
export const nextFrames = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

export async function play(page, query) {
  await page.goto(address + query);
  await until('the first frame', async () => {
    assert.equal(await textOf(page, '#message'), '');
    return page.$eval('#cover', (cover) => cover.hidden);
  });
}

// Each chord is a key, or such as 'Control+Shift+s'.
export async function press(page, ...chords) {
  for (const chord of chords) {
    const keys = chord.split(/\+(?!$)/).map((key) => (key === 'Space' ? ' ' : key));
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.reverse()) await page.keyboard.up(key);
  }
}

// Each step is the places of all the fingers.
export async function touch(page, first, ...steps) {
  const fingers = [];
  for (const [x, y] of first) fingers.push(await page.touchscreen.touchStart(x, y));
  for (const step of steps)
    for (const [i, [x, y]] of step.entries()) await fingers[i].move(x, y);
  for (const finger of fingers) await finger.end();
}

export function looksLike(page, picture) {
  return until(`a page like ${picture}`, async () => {
    await page.screenshot({path: 'page.png'});
    return difference('page.png', picture) < 5;
  });
}

// How much more red than green a pixel has, from -1 to 1. The game's lit buttons are red.
export async function rednessAt(page, x, y) {
  await page.screenshot({path: 'screen.png'});
  return Number(tool('convert', 'screen.png', '-crop', `1x1+${Math.round(x)}+${Math.round(y)}`, '-format', '%[fx:r-g]', 'info:'));
}

// Chooses files in the browser's own dialog.
export async function pick(page, ...paths) {
  const picker = page.waitForFileChooser();
  await page.evaluate(() => undefined); // by its answer, the browser is watching for the dialog
  await press(page, 'Control+o');
  await (await picker).accept(paths.map((path) => resolve(path)));
}

// Files or folders, from outside the browser.
export async function drop(page, ...paths) {
  const files = paths.map((path) => resolve(path));
  if (BROWSER === 'chromium') {
    const session = await page.createCDPSession();
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', {type, x: 100, y: 100, data: {items: [], files, dragOperationsMask: 1}});
    return;
  }
  // Firefox's driver cannot drag, so its window is found on the display by a mark in its title.
  const mark = randomUUID();
  const point = await page.evaluate((mark) => {
    document.title += mark;
    return [window.mozInnerScreenX + 100, window.mozInnerScreenY + 100].map((side) => String(Math.round(side)));
  }, mark);
  const id = await until('the window', () => spawnSync('xdotool', ['search', '--onlyvisible', '--name', mark], {encoding: 'utf8'}).stdout.trim());
  await page.evaluate((mark) => (document.title = document.title.replace(mark, '')), mark);
  await promisify(execFile)('/usr/bin/python3', [fileURLToPath(new URL('drop.py', import.meta.url)), id, ...point, ...files], {timeout: PATIENCE_MS});
}

// Waits for that many downloads, moves them to the current folder, and gives their names.
export async function takeDownloads(page, count = 1) {
  const folder = downloadsOf(page);
  const isWhole = (name) => !/^\.|\.(crdownload|part)$/.test(name) && statSync(`${folder}/${name}`, {throwIfNoEntry: false})?.size;
  const names = await until(`${count} downloads`, () => {
    const names = readdirSync(folder);
    return names.length >= count && names.every(isWhole) && names;
  });
  for (const name of names) renameSync(`${folder}/${name}`, name);
  return names;
}

// Gives the name of the download.
export async function saveAs(page, name) {
  await press(page, 'Control+Shift+s');
  const field = await page.waitForSelector('#naming[open] input');
  await field.evaluate((input) => input.select());
  await page.keyboard.type(name);
  return downloadBy(page, 'Enter');
}

export async function downloadBy(page, chord) {
  await press(page, chord);
  return (await takeDownloads(page))[0];
}

// What the browser would still have after a reload: each record's name, or path, and its text.
export function stored(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('isoterra'));
    const transaction = database.transaction(['progress', 'journals', 'files']), records = {};
    for (const store of [...transaction.objectStoreNames].map((name) => transaction.objectStore(name))) {
      const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      keys.forEach((key, i) => (records[key] = values[i].bytes?.slice(0, 65536) ?? values[i]));
    }
    for (const [key, start] of Object.entries(records)) records[key] = await new Blob([start]).text();
    database.close();
    return records;
  });
}

export const storedLike = (page, pattern) =>
  until(`${pattern} in storage`, async () => Object.entries(await stored(page)).find(([name]) => pattern.test(basename(name)))?.[1]);
