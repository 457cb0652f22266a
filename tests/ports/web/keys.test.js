// Other keyboard layouts, with real keys on the X server's own, and a Mac's Command key.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {setTimeout as sleep} from 'node:timers/promises';
import {withPage} from '../browser.js';
import {play, press, queryOf, QUIET} from '../player.js';
import {tool, until} from '../support.js';

const SMALL = {viewport: {width: 400, height: 300}};
// X's numbers for keys, named for what a US keyboard has in their place.
const ONE = 10, FIVE = 14, SIX = 15, EIGHT = 17, NINE = 18, MINUS = 20, KEY_G = 42, SLASH = 61, ALT_GR = 108;

const picture = (page) => page.screenshot({encoding: 'base64'});
const returnsTo = (page, what, wanted) => until(what, async () => await picture(page) === wanted);

// Waits for the picture to come to rest as something other than `before`.
async function settled(page, before) {
  let last;
  return until('a new picture at rest', async () => {
    const previous = last;
    await page.evaluate(async () => {
      for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    });
    last = await picture(page);
    return last !== before && last === previous && last;
  });
}

// With no window manager, the keys go to the window under the pointer.
async function pointAt(page) {
  const [x, y] = await page.evaluate(() => [screenX + 200, screenY + outerHeight - innerHeight + 150]);
  tool('xdotool', 'mousemove', `${x}`, `${y}`);
}

function type(layout, ...keys) {
  tool('setxkbmap', layout);
  tool('xdotool', 'key', keys.join('+'));
}

test('signs on the top row zoom, and Shift gives their digits', () => withPage(async (page) => {
  await play(page, QUIET);
  await pointAt(page);
  await until('the focus', () => page.evaluate(() => document.hasFocus()));
  const zoom = async () => Number(new URLSearchParams(await queryOf(page)).get('zoom') ?? 1);
  for (const [layout, key, way] of [['fr', SIX, -1], ['cz', ONE, 1], ['de', SLASH, -1]]) {
    const before = await zoom();
    type(layout, key);
    await until(`a zoom by key ${key} in ${layout}`, async () => Math.sign(await zoom() - before) === way);
  }
  assert.doesNotMatch(await queryOf(page), /effect=\w/);
  type('fr', 'Shift_L', SIX);
  await until('the sixth effect', async () => (await queryOf(page)).includes('effect=bloom'));
}, SMALL));

test('brackets typed with AltGr size the brush', () => withPage(async (page) => {
  await play(page, QUIET);
  await pointAt(page);
  await press(page, 's');
  const start = await settled(page);
  for (const [layout, key, opposite] of [['de', NINE, '['], ['de', EIGHT, ']'], ['fr', FIVE, ']'], ['fr', MINUS, '['], ['cz', KEY_G, '[']]) {
    type(layout, ALT_GR, key);
    await settled(page, start);
    tool('setxkbmap', 'us');
    await press(page, opposite);
    await returnsTo(page, `the brush as it was, after key ${key} in ${layout}`, start);
  }
}, SMALL));

for (const command of ['MetaLeft', 'MetaRight'])
  test(`with no keyup under ${command}, as on a Mac, Z undoes one stroke`, () => withPage(async (page) => {
    await page.evaluateOnNewDocument(() => addEventListener('keyup', (event) => {
      if (event.metaKey && event.key !== 'Meta') event.stopImmediatePropagation();
    }, true));
    await play(page, `${QUIET}&no-hud`);
    await press(page, 's');
    await page.mouse.move(2, 2);
    const steps = [await settled(page)];
    for (const x of [160, 200, 240, 200]) {
      await page.mouse.click(x, 150, {delay: 300});
      await page.mouse.move(2, 2);
      steps.push(await settled(page, steps.at(-1)));
    }

    await page.keyboard.down(command);
    for (const left of [3, 2]) {
      await press(page, 'z');
      await returnsTo(page, `${left} strokes`, steps[left]);
      await sleep(1000); // time for a repeat, if one were coming
      assert.ok(await picture(page) === steps[left]);
    }
    await page.keyboard.up(command);
    await press(page, 'Control+z');
    await returnsTo(page, 'one stroke', steps[1]);
  }, SMALL));
