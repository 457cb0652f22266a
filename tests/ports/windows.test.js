import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {after, test} from 'node:test';
import {testParity} from './parity.js';
import {CROSS, facts, KEYS_TO_NOTCH, linux, tool, until} from './support.js';
import {closeWine, DRIVE_C, focus, PROGRAM, runCommand, USER_FOLDER, wine, withWindow, xdotool} from './wine.js';

after(closeWine);

const SYSTEM_DLLS = ['advapi32', 'comdlg32', 'gdi32', 'imm32', 'kernel32', 'msvcrt', 'ole32', 'oleaut32', 'opengl32',
  'setupapi', 'shell32', 'user32', 'version', 'winmm'];
const shoot = (window, name) => tool('import', '-window', window, `${CROSS}/screenshots/windows-${name}.png`);
const fileIn = (folder, pattern) =>
  until(`${pattern} in ${folder}`, () => existsSync(folder) && readdirSync(folder).find((name) => pattern.test(name)));

function makeMap(folder, name) {
  mkdirSync(`${DRIVE_C}/${folder}`, {recursive: true});
  linux('convert', 'land:4', '--map-size', '96x96', '-o', `${DRIVE_C}/${folder}/${name}`);
  return `${DRIVE_C}/${folder}/${name}`;
}

test('the .zip holds the licences and one program, which needs only Windows', () => {
  assert.deepEqual(readdirSync('unpacked').sort(), ['isoterra.exe', 'licences.txt']);
  assert.match(readFileSync('unpacked/licences.txt', 'utf8'), /==== glew\n.*==== libsdl2\n.*==== tiff\n/s);
  const headers = tool('sh', '-c', 'x86_64-w64-mingw32-objdump -p "$0" | grep "DLL Name\\|^Subsystem"', PROGRAM);
  assert.match(headers, /Windows GUI/);
  for (const [, name] of headers.matchAll(/DLL Name: (\S+)\.dll/gi)) assert.ok(SYSTEM_DLLS.includes(name.toLowerCase()), name);
  assert.match(tool('wrestool', '-l', PROGRAM), /type=group_icon/);
  assert.match(tool('wrestool', '-x', '--raw', '--type=24', PROGRAM), /PerMonitorV2/);
});

testParity(runCommand, 0.5);

test('drives, backslashes, and long and non-Latin names are read, written and replaced', () => {
  const folder = ['地図 и карты', ...Array(4).fill('long'.repeat(20))].join('/');
  const map = makeMap(folder, 'βουνό.png');
  const there = `C:\\${folder.replaceAll('/', '\\')}\\`;
  writeFileSync(`${DRIVE_C}/${folder}/копия.png`, 'old');
  assert.equal(runCommand(['convert', `${there}βουνό.png`, '-o', `${there}копия.png`]).complaint, '');
  assert.equal(facts(`${DRIVE_C}/${folder}/копия.png`).mean, facts(map).mean);
  assert.deepEqual(readdirSync(`${DRIVE_C}/${folder}`).sort(), ['βουνό.png', 'копия.png']);
});

test('an input is not written over, by any of its names', () => {
  const map = makeMap('guard', 'map.png'), before = readFileSync(map);
  const {complaint} = runCommand(['render', 'C:\\guard\\map.png', '-o', 'c:/GUARD/../guard/MAP.PNG']);
  assert.match(complaint, /give another/);
  assert.ok(readFileSync(map).equals(before));
});

test('a file is opened, sculpted, recovered after a crash, and saved', async () => {
  const map = makeMap('maps', 'hill.png');
  await withWindow(['alps'], async () => {
    xdotool('key', 'ctrl+o');
    await focus('open a map');
    xdotool('type', 'C:\\maps\\hill.png');
    xdotool('key', 'Return');
    const window = await focus('^hill.png - isoterra$');
    xdotool('key', 's', 'mousemove', '--window', window, 360, 240, 'mousedown', 1);
    await fileIn(USER_FOLDER, /^hill-.*\.isoterra-recovery$/);
    xdotool('mouseup', 1);
    shoot(window, 'sculpting');
  });
  await withWindow(['alps'], async () => {
    xdotool('key', 'Return');
    await focus('^hill.png - isoterra$');
    xdotool('key', 'ctrl+s');
    const saved = await fileIn(`${DRIVE_C}/maps`, /^hill-edited\.png$/);
    assert.ok(facts(`${DRIVE_C}/maps/${saved}`).mean > facts(map).mean);
    await until('the recovery copy go', () => !readdirSync(USER_FOLDER).some((name) => name.endsWith('.isoterra-recovery')));
  });
});

test('a level is won, and still is after a restart', async () => {
  await withWindow(['--level', 'notch'], async (window) => {
    xdotool('key', 'd', ...KEYS_TO_NOTCH, 'd');
    await fileIn(USER_FOLDER, /^headwaters\.json$/);
    shoot(window, 'won');
  });
  assert.equal(JSON.parse(runCommand(['levels', '--json']).output)[0].stars, 3);
});

test('a folder opens with a backslash at its end, and the copied command runs in cmd', async () => {
  copyFileSync(makeMap('spare', 'a.png'), makeMap('my maps', 'a & b.png'));
  let command;
  await withWindow(['C:\\my maps\\', '--effect', 'sepia:intensity=0.5'], async () => {
    xdotool('key', 'ctrl+c');
    command = await until('the clipboard', () => spawnSync('xclip', ['-o', '-selection', 'clipboard'], {encoding: 'utf8', timeout: 5000}).stdout);
  });
  assert.match(command, /^isoterra render "C:.my maps.a & b\.png" .*"sepia:intensity=0\.5"/);
  writeFileSync('copied.bat', `@set PATH=unpacked;%PATH%\r\n@${command}\r\n`);
  assert.equal(wine('cmd', '/c', 'copied.bat').complaint, '');
  assert.equal(facts('view.png').width, 720);
});
