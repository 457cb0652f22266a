// The page among the browser's own keys, dialogs, fonts and drops.
import assert from 'node:assert/strict';
import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {test} from 'node:test';
import {isBrowsersKey} from '../../../src/platform/web/page/keyboard.js';
import {withPage} from '../browser.js';
import {drop, nextFrames, phone, play, press, queryOf, QUIET, saveAs, shoot, shows, textOf, touch} from '../player.js';
import {difference, facts, linux, tool, until} from '../support.js';

test('every key of the manual reaches the game', () => {
  const manual = readFileSync(new URL('../../../docs/controls.md', import.meta.url), 'utf8');
  const chords = [...manual.matchAll(/^\| (`.*?`) \|/gm)].flatMap(([, cell]) => cell.match(/(?<=`)[^` ]+(?=`)/g));
  assert.ok(chords.includes('Ctrl+Shift+S') && chords.includes('F10') && chords.includes('Tab'));
  for (const chord of chords.filter((chord) => chord !== 'Ctrl+V')) { // which comes as a paste event
    const key = chord.split(/\+(?!$)/).at(-1).replace(/^(Up|Down|Left|Right)$/, 'Arrow$1');
    const shiftKey = chord.includes('Shift+'), isChord = chord.includes('Ctrl+');
    for (const held of [{ctrlKey: isChord}, {metaKey: isChord && !key.startsWith('Arrow')}]) {
      assert.ok(!isBrowsersKey({key, code: '', shiftKey, ...held}), chord);
      if (/^[A-Z]$/.test(key)) assert.ok(!isBrowsersKey({key: 'я', code: `Key${key}`, shiftKey, ...held}), chord);
    }
  }
  assert.ok(!isBrowsersKey({key: '[', code: 'Digit8', ctrlKey: true, altKey: true}));
});

test('the browser keeps its zoom, find, back and the way out by Tab', () => withPage(async (page) => {
  await page.evaluateOnNewDocument(() => {
    window.cancelled = new Set();
    const {preventDefault} = KeyboardEvent.prototype;
    KeyboardEvent.prototype.preventDefault = function () {
      if (this.type === 'keydown') window.cancelled.add(this.key.toLowerCase());
      preventDefault.call(this);
    };
  });
  await play(page, QUIET);
  await press(page, 'c', 'Control+0', 'Control+=', 'Control+-', 'Alt+ArrowRight', 'Shift+Tab', 'Control+f');
  const cancelled = await page.evaluate(() => [...window.cancelled].filter((key) => !['control', 'alt', 'shift'].includes(key)));
  assert.deepEqual(cancelled, ['c']);
}));

test('Save As asks for a name, and keys typed there do not reach the game', () => withPage(async (page) => {
  await play(page, QUIET);
  await press(page, 'Control+Shift+s');
  await page.waitForSelector('#naming[open]');
  assert.equal(await page.$eval('#name', (field) => field.value), 'alps-edited.png');
  await page.keyboard.type('ce');
  await shoot(page, 'save-as');
  await press(page, 'Escape');
  await page.waitForSelector('#naming:not([open])');
  await press(page, 'v');
  await until('the next key', async () => await queryOf(page) !== QUIET);
  assert.doesNotMatch(await queryOf(page), /contours|turn/);

  assert.equal(await saveAs(page, 'my: alps v1.2'), 'my- alps v1.2.png');
  assert.equal(facts(await saveAs(page, 'true.tif')).format, 'tiff');
  await shows(page, 'true.tif');
}));

test('a dropped folder gives its maps, and an empty one a message',
  () => withPage(async (page) => {
    for (const folder of ['tiles', 'empty']) mkdirSync(folder);
    writeFileSync('tiles/README.md', 'Two tiles.');
    for (const seed of [10, 9]) linux('convert', `noise:${seed}`, '--map-size', '32x32', '-o', `tiles/tile${seed}.png`);
    await play(page, QUIET);
    await press(page, 'F3');
    await drop(page, 'tiles');
    await shows(page, 'tile9.png');
    await shoot(page, 'folder');
    await press(page, 'PageDown');
    await shows(page, 'tile10.png');
    await drop(page, 'empty');
    assert.match(await until('a message', () => textOf(page, '#message')), /no files directly in the folder empty/);
  }));

test('Japanese names are drawn, and messages name no folder', () => withPage(async (page) => {
  async function picture(name, clip) {
    await nextFrames(page);
    await page.screenshot({path: `${name}.shot.png`, clip});
    return `${name}.shot.png`;
  }
  await play(page, QUIET);
  const titles = [];
  for (const name of ['富士山.png', '阿蘇山.png']) {
    linux('convert', 'blank', '--map-size', '32x32', '-o', name);
    await drop(page, name);
    await shows(page, name);
    titles.push(await picture(name, {x: 24, y: 36, width: 30, height: 18}));
  }
  assert.ok(difference(...titles) > 10, 'one box looks like another');

  // The banner is as wide as its words. With the file's folder in them, it would reach this far to the left.
  writeFileSync('山.png', '');
  await drop(page, '山.png');
  const isRed = async (x) => {
    const pixel = tool('convert', await picture('pixel', {x, y: 15, width: 1, height: 1}), '-format', '%[fx:r>2*g&&r>2*b]', 'info:');
    return pixel === '1';
  };
  await until('the message', () => isRed(360));
  await shoot(page, 'japanese');
  assert.ok(!await isRed(275));
}));

test('a phone is asked for the size of a RAW file, and answers by touch', () => withPage(async (page) => {
  linux('convert', 'land:4', '--map-size', '129x70', '-o', 'made.r16');
  writeFileSync('bare.raw', readFileSync('made.r16'));
  await play(page, QUIET);
  await shoot(page, 'phone-start');
  await drop(page, 'bare.raw');
  await until('the map', async () => {
    await touch(page, [[120, 294]]); // the first size that is offered
    await shoot(page, 'phone-reading');
    await touch(page, [[255, 660]]); // Open
    return await page.title() === 'bare.raw - isoterra';
  });
  const {width, height} = facts(await saveAs(page, 'read.png'));
  assert.deepEqual([width, height], [129, 70]);
}, phone(390, 844)));
