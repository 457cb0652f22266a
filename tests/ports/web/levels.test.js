// Levels that are sent, made and set for the day.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {test} from 'node:test';
import {newWindow, withPage} from '../browser.js';
import {deafen, pressQuickly, progress, solveLevel} from '../keeping.js';
import {looksLike, nextFrames, play, press, queryOf, QUIET, shoot} from '../player.js';
import {address} from '../site.js';
import {KEYS_TO_WIN_CODE, LEVEL_CODE, linux, until} from '../support.js';

const myLevels = async (page) => Object.values((await progress(page, 'my-levels.json')).levels ?? {});

test('a level is won from its link, in a fresh profile', () => withPage(async (page) => {
  await play(page, `?level=${LEVEL_CODE}`);
  await pressQuickly(page, ...KEYS_TO_WIN_CODE, 'f');
  await until('the win', async () => (await myLevels(page)).some(({sent, best}) => sent && best === 3));
  await shoot(page, 'sent-level-won');
}));

test('a board at rest still has its island and its sky', () => withPage(async (page) => {
  linux('render', '--level', 'notch', '--size', '720x480', '-o', 'linux.png');
  await play(page, '?level=notch&no-hud');
  for (let i = 0; i < 20; i++) await nextFrames(page); // by then it is baked, and frames only copy the picture
  await looksLike(page, 'linux.png');
}));

test('a message with a link in it is pasted, and its level opens', () => withPage(async (page) => {
  await play(page, QUIET);
  spawnSync('xclip', ['-selection', 'clipboard'], {input: `Try this: ${address}?level=${LEVEL_CODE} :)`, stdio: ['pipe', 'ignore', 'ignore']});
  await press(page, 'Control+v');
  await until('the level in the address', async () => (await queryOf(page)).includes(`level=${LEVEL_CODE}`));
}));

test('the daily puzzle is that of the local date, and its win is kept', () => withPage(async (page) => {
  // A Monday has begun in New Zealand, but not yet in Greenwich.
  await page.emulateTimezone('Pacific/Auckland');
  await page.evaluateOnNewDocument(() => {
    const {now} = Date, shift = Date.parse('2027-02-28T12:00Z') - now();
    Date.now = () => now() + shift;
  });
  await play(page, '?daily=today&still');
  await solveLevel(page, ['--daily', '2027-03-01']);
  const {days} = await until('the win', async () => {
    const diary = await progress(page, 'daily.json');
    return diary.days && diary;
  });
  assert.deepEqual(days, {'2027-03-01': {spent: 2, hints: 0, on_time: true}});
}));

// Types a title for the level in the editor, in the browser's text box. Gives the one that it had.
async function retitle(page, title) {
  await page.bringToFront();
  await press(page, 'F2');
  const before = await (await page.waitForSelector('#asking[open] input')).evaluate((input) => input.value);
  await page.keyboard.type(title);
  await shoot(page, 'title');
  await press(page, 'Enter');
  await until(`a draft called ${title}`, async () => (await myLevels(page)).some(({text}) => text.includes(title)));
  return before;
}

async function editLatest(page) {
  await play(page, QUIET);
  await press(page, 'Shift+L');
  await nextFrames(page);
  await page.mouse.click(320, 285);
  await nextFrames(page);
}

test('a draft outlives its tab, and two tabs that change it keep both versions', () => withPage(async (closed) => {
  await play(closed, '?level=notch&still');
  await press(closed, 'Control+e');
  await nextFrames(closed);
  assert.equal(await retitle(closed, 'Ручей <b>'), 'Notch');
  const pages = [await newWindow(closed), await newWindow(closed)];
  await closed.close();

  for (const page of pages) {
    await deafen(page);
    await editLatest(page);
  }
  assert.equal(await retitle(pages[0], 'Brook'), 'Ручей <b>');
  assert.equal(await retitle(pages[1], 'Rill'), 'Ручей <b>');
  await retitle(pages[1], 'Runnel');
  assert.ok((await myLevels(pages[0])).some(({text}) => text.includes('Brook')));
}));
