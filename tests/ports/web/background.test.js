// What the page makes in the background, job after job, is what the Linux game makes.
// Each map gets two or three of the exports, so that all are made. EVERY_EXPORT=1 makes every export of every map.
import assert from 'node:assert/strict';
import {spawn, spawnSync} from 'node:child_process';
import {mkdirSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {test} from 'node:test';
import {withPage} from '../browser.js';
import {downloadBy, nextFrames, play, press, rednessAt, saveAs, shows, storedLike, takeDownloads} from '../player.js';
import {difference, facts, linux, LINUX_GAME, scratch, tool, until} from '../support.js';

const MAPS = ['haven', 'sierra', 'gorge', 'riverlands', 'ember', 'islands', 'alps', 'canyons', 'valley', 'volcanoes'];
// As the export panel lists them, tab by tab: the end of the file's name, and the options of `convert`.
const TABS = [
  ['.stl', '.glb', '.vox'],
  ['-unity.zip --for unity', '-unreal.zip --for unreal', '-terrain3d.zip --for terrain3d', '-openttd.png --for openttd',
    '-cities.png --for cities', '-cities2.png --for cities2'],
  ['-colour.png --layer colour', '-hillshade.png --layer hillshade', '-normal.png --layer normal', '-slope.tif --layer slope',
    '-flow.tif --layer flow', '-splat.png --layer splat', '-water.png --layer water', '-occlusion.png --layer occlusion',
    '-relief.png --layer relief'],
  ['-heights.png', '-heights.tif', '-heights.exr', '-filled.tif --layer filled'],
];
const EXPORTS = TABS.flatMap((presets, tab) => presets.map((words, place) => ({tab, place, words: words.split(' ')})));

// Sculpt, and take the Erode tool. F10 lays its buttons out at once, and the screenshot shows that the game has got
// that far.
const KEYS_TO_ERODE = ['s', 'x', 'x', 'x', 'x', 'F10', 'F12'];
const ERODE_IT_ALL = [114, 215];

// In the HUD's units, of which a window of 720x480 has 847x565.
const click = (page, x, y) => page.mouse.click(0.85 * x, 0.85 * y);

// A click acts on what is on screen, so this clicks until the button there is lit.
function choose(page, x, y) {
  return until(`a lit button at ${x},${y}`, async () => {
    await click(page, x, y);
    await nextFrames(page);
    return await rednessAt(page, 0.85 * x, 0.85 * y) > 0.08;
  });
}

async function checkExport(page, map, {tab, place, words: [ending, ...options]}) {
  rmSync('linux', {recursive: true, force: true});
  mkdirSync('linux');
  await choose(page, 456 + 95 * tab, 93);
  await choose(page, 456 + 128 * (place % 3), 139 + 42 * Math.floor(place / 3));
  await click(page, 632, 511);
  linux('convert', map, ...options, '-o', `linux/${map}${ending}`);
  const names = readdirSync('linux');
  assert.deepEqual((await takeDownloads(page, names.length)).sort(), names.sort());
  for (const name of names) assert.ok(readFileSync(name).equals(readFileSync(`linux/${name}`)), `${name} differs`);
}

function pixelsApart(a, b) {
  return Number(spawnSync('compare', ['-metric', 'AE', '-fuzz', '12%', a, b, 'null:'], {encoding: 'utf8'}).stderr);
}

async function checkPuzzle(page, map) {
  const puzzle = () => page.evaluate(() => new URLSearchParams(location.search).get('river-puzzle'));
  const last = await puzzle();
  await page.mouse.move(5, 300); // off the board
  await press(page, 'Shift+J');
  const number = await until('a puzzle', async () => await puzzle() !== last && puzzle());
  linux('render', map, '--river-puzzle', number, '--still', '--size', '720x480', '-o', 'linux.png');
  // The board rises into place. One block of it covers over 100 pixels.
  await until(`puzzle ${number} of ${map}`, async () => pixelsApart(await downloadBy(page, 'F12'), 'linux.png') < 40);
}

function assertSameHeights(saved, map) {
  linux('convert', saved, '-o', 'page.r32');
  linux('convert', map, '-o', 'linux.r32');
  assert.ok(readFileSync('page.r32').equals(readFileSync('linux.r32')), `${saved} differs`);
}

// The same input in the Linux window. It needs the display to itself, so this comes before any browser.
async function erodeOnLinux(...recipe) {
  const folder = `${scratch}/window/isoterra`;
  mkdirSync(folder, {recursive: true});
  const game = spawn(LINUX_GAME, [...recipe, '--still', '--mute', '--size', '720x480'],
    {cwd: folder, env: {...process.env, XDG_DATA_HOME: `${scratch}/window`}});
  const written = (pattern) => until(`${pattern} on Linux`, () => readdirSync(folder).find((name) => pattern.test(name)));
  try {
    const window = tool('xdotool', 'search', '--sync', '--name', ' - isoterra$').trim();
    tool('xdotool', 'windowfocus', '--sync', window, 'key', ...KEYS_TO_ERODE);
    await written(/screenshot\.png$/);
    tool('xdotool', 'mousemove', '--window', window, ...ERODE_IT_ALL.map(String), 'click', '1');
    await written(/isoterra-recovery$/);
    tool('xdotool', 'key', 'ctrl+s');
    return readFileSync(`${folder}/${await written(/^[^.]*-edited\.tif$/)}`);
  } finally {
    game.kill();
  }
}

test('land that is eroded and saved in the background has the bytes of Linux', async () => {
  const wanted = await erodeOnLinux('land:7', '--map-size', '128x128');
  await withPage(async (page) => {
    await play(page, '?map=land:7&map-size=128x128&still');
    await press(page, ...KEYS_TO_ERODE);
    await takeDownloads(page);
    await page.mouse.click(...ERODE_IT_ALL);
    await storedLike(page, /isoterra-recovery$/);
    assert.ok(readFileSync(await downloadBy(page, 'Control+s')).equals(wanted));
  });
});

test('tiles come as one download, which is that of Linux', () => withPage(async (page) => {
  await play(page, '?map=haven&still');
  await press(page, 'Control+e');
  await choose(page, 456, 139);
  for (const x of [606, 800]) await click(page, x, 283); // one more tile across, and one more down
  await checkExport(page, 'haven', {tab: 0, place: 0, words: ['.stl.zip', '--tiles', '2x2']});
}));

test('the exports, saves and puzzles of every built-in map are those of Linux', () => withPage(async (page) => {
  await play(page, `?map=${MAPS[0]}&still`);
  for (const [index, map] of MAPS.entries()) {
    await shows(page, map);
    await press(page, 'Control+e');
    for (const [i, preset] of EXPORTS.entries())
      if (process.env.EVERY_EXPORT || i % MAPS.length === index) await checkExport(page, map, preset);
    await press(page, 'Escape');
    await checkPuzzle(page, map);
    await press(page, 'Escape');

    const saved = await saveAs(page, `${map}-copy`);
    assertSameHeights(saved, map);
    assert.equal(facts(saved).cell_width, facts(map).cell_width);
    await press(page, 'PageDown');
  }
}));

test('a photograph that is saved in the background is that of Linux', () => withPage(async (page) => {
  await play(page, '?map=haven&look=photo');
  const saved = await downloadBy(page, 'Enter'), {width, height} = facts(saved);
  linux('render', 'haven', '--look', 'photo', '--size', `${width}x${height}`, '-o', 'linux.png');
  assert.ok(difference(saved, 'linux.png') < 0.5, `${difference(saved, 'linux.png')} levels apart, at ${width}x${height}`);
}));
