// Links, the address bar and the clipboard.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {test} from 'node:test';
import {withPage} from '../browser.js';
import {drop, looksLike, play, press, queryOf, QUIET, shoot, shows, textOf} from '../player.js';
import {address} from '../site.js';
import {linux, until} from '../support.js';

function clipboard() {
  try {
    return execFileSync('xclip', ['-selection', 'clipboard', '-o'], {encoding: 'utf8', stdio: 'pipe', timeout: 5000});
  } catch {
    return ''; // nothing has been copied yet
  }
}

const hasInAddress = (page, part) => until(`${part} in the address`, async () => (await queryOf(page)).includes(part));

async function reload(page) {
  await page.reload();
  await until('the first frame', () => page.$eval('#cover', (cover) => cover.hidden));
}

test('the address follows the view through a reload, and a button copies it', () => withPage(async (page) => {
  const effect = 'mask:pattern=stripes,intensity=sine:0.25:1:2';
  await play(page, `?map=land:8&map-size=96x64&hour=17.5&effect=${effect}&si=x&igshid=y&_gl=1*z`);
  await page.mouse.click(605, 432); // the Link button
  const link = await until('a link on the clipboard', clipboard);
  await shoot(page, 'copied');
  for (const part of [`${address}?map=land:8`, 'map-size=96x64', 'hour=17.5', `effect=${effect}`])
    assert.ok(decodeURIComponent(link).includes(part), link);

  await press(page, 'c');
  await hasInAddress(page, '&contours');
  await reload(page);
  await press(page, 'e');
  await hasInAddress(page, '&turn=');
  assert.equal((await queryOf(page)).replace(/&turn=\d|&contours/g, ''), new URL(link).search);
  await hasInAddress(page, '&contours');
}));

test('the options of a link end with its map, and so does the address', () => withPage(async (page) => {
  linux('convert', 'land:4', '--map-size', '96x80', '-o', 'mine.png');
  linux('render', 'mine.png', '--still', '--size', '720x480', '-o', 'linux.png');
  await play(page, `${QUIET}&no-hud&sea=275&invert&crop=0,0,40x40&effect=invert`);
  await drop(page, 'mine.png');
  await shows(page, 'mine.png');
  await looksLike(page, 'linux.png');
  await until('a bare address', async () => await queryOf(page) === '');
}));

test('a page with no clipboard shows the link to be copied by hand', () => withPage(async (page) => {
  // As on a server without HTTPS.
  await page.evaluateOnNewDocument(() => delete Navigator.prototype.clipboard);
  await play(page, '?map=alps&puzzle=2&still');
  await press(page, 'Control+c');
  await page.waitForSelector('#copying[open]');
  await shoot(page, 'copy-by-hand');
  await press(page, 'Control+c');
  await until('the link on the clipboard', () => clipboard() === `${address}?map=alps&puzzle=2`);
}));

test('a bad link gets a message in the words of a link', () => withPage(async (page) => {
  const messages = {
    'drape=a': /cannot carry "drape"/,
    'map=atlantis': /No map is called "atlantis"/,
    'hour=99': /^hour 99: expected/,
    'effect=sepia:intensity=much': /takes a number/,
    'effect=nothing': /no effect is called "nothing"$/,
    'map=alps&level=nowhere': /nor a built-in level$/,
    'palette=none': /nor a built-in palette$/,
    'level=fork&puzzle=2': /give level or puzzle/,
    'map=blank&map-size=12000x12000': /too large.* 70 million/,
  };
  for (const [query, pattern] of Object.entries(messages)) {
    await page.goto(`${address}?${query}`);
    const message = await until('a message', () => textOf(page, '#message'));
    assert.match(message, pattern);
    assert.doesNotMatch(message, /--|isoterra|\//);
  }
  await shoot(page, 'message');
}));
