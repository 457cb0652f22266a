// Levels that are sent, made and set for the day.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {test} from 'node:test';
import {newWindow, withPage} from '../browser.js';
import {pressQuickly, progress} from '../keeping.js';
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

// Opens the browser's text box for the title of the level in the editor, and gives what it holds.
async function askTitle(page) {
  await press(page, 'F2');
  return (await page.waitForSelector('#asking[open] input')).evaluate((input) => input.value);
}

test('a draft is given a title in the browser\'s text box, and outlives its tab', () => withPage(async (page) => {
  const title = 'Ручей <b>"one"</b>';
  await play(page, '?level=notch');
  await press(page, 'Control+e');
  await nextFrames(page);
  await askTitle(page);
  await page.keyboard.type(title);
  await shoot(page, 'title');
  await press(page, 'Enter');
  await until('the draft', async () => (await myLevels(page)).some(({text}) => text?.includes('Ручей')));
  const next = await newWindow(page);
  await page.close();

  await play(next, QUIET);
  await press(next, 'Shift+L');
  await nextFrames(next);
  await shoot(next, 'my-levels');
  await next.mouse.click(320, 285); // its row
  await nextFrames(next);
  assert.equal(await askTitle(next), title);
}));
