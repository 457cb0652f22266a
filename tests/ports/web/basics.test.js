import assert from 'node:assert/strict';
import {copyFileSync, readFileSync, writeFileSync} from 'node:fs';
import {test} from 'node:test';
import {BROWSER, questionsOf, withPage} from '../browser.js';
import {downloadBy, drop, looksLike, phone, pick, play, press, queryOf, QUIET, saveAs, shoot, shows, stored, storedLike, takeDownloads, textOf,
  touch} from '../player.js';
import {address, SITE} from '../site.js';
import {facts, linux, tool, until} from '../support.js';

test('the page carries its licences', () => {
  assert.match(readFileSync(`${SITE}/licences.txt`, 'utf8'), /==== libsdl2\n.*==== tiff\n.*Emscripten/s);
});

test('a file is picked, sculpted, kept through a reload, and downloaded', () => withPage(async (page) => {
  linux('convert', 'land:4', '--map-size', '96x96', '-o', 'холм.png');
  await play(page, QUIET);
  await pick(page, 'холм.png');
  await shows(page, 'холм.png');
  await press(page, 's');
  await page.mouse.move(360, 240);
  await page.mouse.down();
  await storedLike(page, /^холм-.*\.isoterra-recovery$/);
  await page.mouse.up();
  await shoot(page, 'sculpting');

  await play(page, QUIET);
  assert.deepEqual(questionsOf(page), ['beforeunload']);
  await shoot(page, 'recovery');
  await press(page, 'Enter');
  await shows(page, 'холм.png');
  const saved = await downloadBy(page, 'Control+s');
  assert.equal(saved, 'холм-edited.png');
  assert.ok(facts(saved).mean > facts('холм.png').mean);
}));

test('a map is dropped, Esc stays in the game, and a screenshot downloads', () => withPage(async (page) => {
  linux('convert', 'noise:2', '--map-size', '64x64', '-o', 'dropped.raw');
  await play(page, QUIET);
  for (let i = 0; i < 3; i++) await press(page, 'Escape');
  await drop(page, 'dropped.raw');
  await shows(page, 'dropped.raw');
  assert.equal(facts(await downloadBy(page, 'F12')).width, 720);
}));

test('Save As downloads a map that later edits can rest on', () => withPage(async (page) => {
  await play(page, QUIET);
  const saved = await saveAs(page, 'kept');
  assert.equal(facts(saved).mean, facts('alps').mean);
  await storedLike(page, new RegExp(`^${saved}$`));
}));

test('a map comes and goes with the files that give its place', () => withPage(async (page) => {
  linux('convert', 'land:4', '--map-size', '64x64', '-o', 'plain.png');
  tool('gdal_translate', '-q', '-a_srs', 'EPSG:32632', '-a_ullr', '500000', '5000640', '500640', '5000000', 'plain.png', 'placed.png');
  await play(page, QUIET);
  await drop(page, 'placed.png', 'placed.png.aux.xml');
  await shows(page, 'placed.png');
  await press(page, 'Control+s');
  await takeDownloads(page, 4); // the map, its .pgw, .prj and .aux.xml
  const place = (name) => JSON.parse(tool('gdalinfo', '-json', name)).wgs84Extent.coordinates;
  assert.deepEqual(place('placed-edited.png'), place('placed.png'));
}));

test('a dropped effect and a dropped level are played', () => withPage(async (page) => {
  for (const name of ['01-notch.txt', '01-notch.png']) copyFileSync(new URL(`../../headwaters/pairs/${name}`, import.meta.url), name);
  writeFileSync('red.frag', 'void mainImage(out vec4 colour, in vec2 at) { colour = vec4(1.0, 0.0, 0.0, 1.0); }');
  linux('render', '--level', '01-notch.txt', '--still', '--size', '720x480', '-o', 'level.png');
  tool('convert', '-size', '720x480', 'xc:red', 'red.png');
  await play(page, `${QUIET}&no-hud`);
  await drop(page, '01-notch.png', '01-notch.txt');
  await looksLike(page, 'level.png');
  await drop(page, 'red.frag');
  await looksLike(page, 'red.png');
}));

test('a browser without WebGL 2 gets a message', () => withPage(async (page) => {
  await page.evaluateOnNewDocument(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(address);
  assert.match(await until('a message', () => textOf(page, '#message')), /needs WebGL 2/);
}));

test('the page runs on while land is made and eroded', () => withPage(async (page) => {
  await page.evaluateOnNewDocument(() => {
    window.turns = 0;
    // The title is set when the window opens, and again when it has its map.
    setInterval(() => (window.turns += document.querySelector('canvas')?.width === 720 && document.title === 'isoterra'), 1);
  });
  await play(page, '?map=land:1&map-size=400x400&erode=0.5&still');
  assert.ok(await page.evaluate(() => window.turns) >= 5);
}));

test('a lost context comes back with the same picture', () => withPage(async (page) => {
  linux('render', 'alps', '--still', '--effect=sepia', '--size', '720x480', '-o', 'linux.png');
  await play(page, `${QUIET}&effect=sepia&no-hud`);
  await looksLike(page, 'linux.png');
  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (type) => new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
    await Promise.all([event('webglcontextlost'), loser.loseContext()]);
    await Promise.all([event('webglcontextrestored'), loser.restoreContext()]);
  });
  await looksLike(page, 'linux.png');
}));

test('a phone gets a sharp canvas either way up, drags, pinches, taps and has sound', () => withPage(async (page) => {
  await page.evaluateOnNewDocument(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.sound = this;
      }
    };
  });
  const fills = (width, height) => page.waitForFunction(([width, height]) =>
    document.querySelector('canvas').width === 2 * width && document.querySelector('canvas').height === 2 * height, {}, [width, height]);
  const linked = async (name) => new URLSearchParams(await queryOf(page)).get(name);
  await play(page, `${QUIET}&origin=100,100`);
  await fills(360, 720);
  await shoot(page, 'phone-upright');
  await touch(page, [[180, 330]], [[200, 360]], [[250, 400]]);
  await until('the drag', async () => await linked('origin') !== '100,100');
  await touch(page, [[160, 360], [200, 360]], [[140, 360], [220, 360]], [[120, 360], [240, 360]]);
  await until('the pinch', async () => await linked('zoom') > 1.5);

  await page.setViewport({...page.viewport(), width: 720, height: 360});
  await fills(720, 360);
  await shoot(page, 'phone-sideways');
  await press(page, 's');
  await until('a tap that sculpts', async () => {
    await touch(page, [[360, 180]]);
    return Object.keys(await stored(page)).some((name) => name.endsWith('.isoterra-recovery'));
  });
  // Chromium plays into nothing where there is no sound card. Firefox then never starts, but says whether it may.
  if (BROWSER === 'chromium') await page.waitForFunction(() => window.sound?.state === 'running');
  else await page.waitForFunction(() => window.sound && navigator.getAutoplayPolicy(window.sound) === 'allowed');
}, phone(360, 720)));
