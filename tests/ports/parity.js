// Compares a port's commands with the Linux game's.
import assert from 'node:assert/strict';
import {copyFileSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {test} from 'node:test';
import {difference, linux, LEVEL_CODE, tool} from './support.js';

const TIFF_CODECS = ['DEFLATE', 'LZW', 'LZMA', 'ZSTD', 'LERC', 'LERC_ZSTD'];
const VIEWS = [
  'alps --look classic --effect grayscale',
  'islands --fit --contours --hour 18',
  'land:5 --map-size 96x96 --turn 1 --effect sepia --effect bloom',
  '--level notch',
  'ember --look photo --title Ember',
];

function makeMaps() {
  const own = ['png', 'tif', 'exr', 'r16'].map((extension) => `map.${extension}`);
  for (const name of own) linux('convert', 'land:3', '--map-size', '65x65', '-o', name);
  const tiffs = TIFF_CODECS.map((codec) => `${codec}.tif`);
  TIFF_CODECS.forEach((codec, i) => tool('gdal_translate', '-q', '-co', `COMPRESS=${codec}`, 'map.tif', tiffs[i]));
  const pictures = ['map.jpg', 'map.webp', 'map.bmp', 'map.tga', 'map.pgm'];
  for (const name of pictures) tool('convert', 'map.png', '-depth', '8', name);
  for (const codec of ['JPEG', 'WEBP']) tool('gdal_translate', '-q', '-b', '1', '-b', '1', '-b', '1', '-co', `COMPRESS=${codec}`, 'map.jpg', `${codec}.tif`);
  tool('gdal_translate', '-q', '-of', 'AAIGrid', 'map.tif', 'map.asc');
  tool('zip', '-q', 'map.zip', 'map.asc');
  tool('gzip', '-k', 'map.asc');
  // A command on the page is given only the files that it names, so Linux must find no others either.
  tool('find', '.', '-maxdepth', '1', '-name', '*.aux.xml', '-delete');
  return [...own, ...tiffs, ...pictures, 'JPEG.tif', 'WEBP.tif', 'map.asc', 'map.zip', 'map.asc.gz'];
}

// `run` takes a command line, works in the current folder, and gives {output, complaint}.
export function testParity(run, mostDifference) {
  async function succeed(...words) {
    const {output, complaint} = await run(words);
    assert.equal(complaint, '');
    return output;
  }

  test('info reads every format as Linux does', async () => {
    for (const map of [...makeMaps(), 'alps'])
      assert.equal(`${map}: ${await succeed('info', map, '--json')}`, `${map}: ${linux('info', map, '--json')}`);
  });

  test('a format that needs GDAL gets advice that fits the system', async () => {
    linux('convert', 'noise:1', '--map-size', '16x16', '-o', 'rare.tif');
    tool('gdal_translate', '-q', '-of', 'HFA', 'rare.tif', 'rare.img');
    assert.match((await run(['info', 'rare.img'])).complaint, /only the Linux game reads: save it as a GeoTIFF/);
  });

  for (const game of ['alps --round 2', '--level fork', 'valley --puzzle 3', 'valley --river-puzzle 3', '--daily 2027-01-10']) {
    test(`replay of ${game} ends as on Linux`, async () => {
      writeFileSync('recording.txt', linux('solve', ...game.split(' ')));
      const end = await succeed('replay', 'recording.txt');
      assert.match(end, /"won":true/);
      assert.equal(end, linux('replay', 'recording.txt'));
    });
  }

  test('a level that is sent as a code is replayed and proved as on Linux', async () => {
    copyFileSync(new URL('../headwaters/sharing/recorded-code.txt', import.meta.url), 'recording.txt');
    for (const words of [['replay', 'recording.txt'], ['solve', '--level', LEVEL_CODE, '--prove']])
      assert.equal(await succeed(...words), linux(...words));
  });

  test('a bundle of tiles has the bytes of Linux', async () => {
    const words = ['convert', 'land:7', '--map-size', '65x65', '--for', 'unity', '--tiles', '2x2', '-o', 'bundle.zip'];
    linux(...words);
    renameSync('bundle.zip', 'linux.zip');
    await succeed(...words);
    assert.ok(readFileSync('bundle.zip').equals(readFileSync('linux.zip')));
  });

  test('a film is written as GIF and as WebP, with the frames of Linux', async () => {
    const words = ['render', 'haven', '--film', 'orbit', '--frames', '3', '--size', '160x120', '-o'];
    for (const ending of ['gif', 'webp']) {
      linux(...words, `linux.${ending}`);
      await succeed(...words, `port.${ending}`);
      for (const name of ['linux', 'port']) tool('convert', `${name}.${ending}`, '-coalesce', '-append', `${name}.png`);
      assert.ok(difference('linux.png', 'port.png') <= mostDifference, `${ending}: ${difference('linux.png', 'port.png')} levels apart`);
    }
  });

  test('generated and eroded land has the heights of Linux, bit for bit', async () => {
    for (const map of ['land:0', 'land:1', 'land:2', 'land:3', 'land:4', 'noise:9 --erode 0.5']) {
      const words = ['convert', ...map.split(' '), '--map-size', '128x96', '-o'];
      linux(...words, 'linux.r32');
      await succeed(...words, 'port.r32');
      assert.ok(readFileSync('port.r32').equals(readFileSync('linux.r32')), map);
    }
  });

  for (const view of VIEWS) {
    test(`the picture of ${view} is that of Linux`, async (t) => {
      const words = ['render', ...view.split(' '), '--size', '480x320', '-o'];
      linux(...words, 'linux.png');
      await succeed(...words, 'port.png');
      const levels = difference('linux.png', 'port.png');
      t.diagnostic(`mean difference: ${levels.toFixed(2)} levels`);
      assert.ok(levels <= mostDifference, `${levels} levels apart`);
    });
  }
}
