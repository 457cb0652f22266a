import assert from 'node:assert/strict';
import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {after, test} from 'node:test';
import {testParity} from './parity.js';
import {CROSS, facts, KEYS_TO_NOTCH, linux, PATIENCE_MS, tool, until} from './support.js';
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

// Keeps a file open as a virus scanner would, letting others read it but not replace it. Returns a function that closes it.
async function hold(file) {
  writeFileSync('hold.bat', '@echo held\r\n@set /p line=\r\n');
  const holder = spawn('wine', ['cmd', '/c', `hold.bat >>C:\\${file.replaceAll('/', '\\')}`], {stdio: ['pipe', 'ignore', 'ignore']});
  const ended = once(holder, 'exit');
  await until('the file be held', () => existsSync(`${DRIVE_C}/${file}`) && readFileSync(`${DRIVE_C}/${file}`).includes('held'));
  return async () => {
    holder.stdin.end('\n');
    await ended;
  };
}

test('a file that another program holds is waited for, and then given up with the reason', async () => {
  const map = makeMap('held', 'map.png'), convert = ['convert', 'C:\\held\\map.png', '-o', 'C:\\held\\out.png'];
  const letGo = await hold('held/out.png');
  try {
    assert.match(runCommand(convert).complaint, /out\.png: cannot write: another program is using it/);
    assert.deepEqual(readdirSync(`${DRIVE_C}/held`).sort(), ['map.png', 'out.png']);
    const ended = once(spawn('wine', [PROGRAM, ...convert], {stdio: 'ignore'}), 'exit');
    await fileIn(`${DRIVE_C}/held`, /\.part$/);
    await letGo();
    assert.equal((await ended)[0], 0);
  } finally {
    await letGo();
  }
  assert.equal(facts(`${DRIVE_C}/held/out.png`).mean, facts(map).mean);
});

test('wildcards are expanded, but never into a file to write over', () => {
  for (const [folder, name] of [['west', 'N45E006.hgt'], ['east', 'N45E007.HGT'], ['east', 'N45E008.hgts'], ['east', '._N45E007.hgt']]) {
    mkdirSync(`${DRIVE_C}/my tiles/${folder}`, {recursive: true});
    writeFileSync(`${DRIVE_C}/my tiles/${folder}/${name}`, Buffer.alloc(2 * 1201 * 1201, 1));
  }
  assert.equal(runCommand(['convert', 'C:\\my tiles\\*st\\*N45E00?.hgt', '-o', 'C:\\my tiles\\joined.tif']).complaint, '');
  assert.equal(facts(`${DRIVE_C}/my tiles/joined.tif`).width, 2401);
  assert.match(runCommand(['info', 'C:\\my tiles\\*.asc']).complaint, /\*\.asc: cannot open/);
  assert.match(runCommand(['convert', 'blank', '-o', 'C:\\my tiles\\*.tif']).complaint, /cannot write/);
  assert.equal(facts(`${DRIVE_C}/my tiles/joined.tif`).width, 2401);
});

test('a driver with only OpenGL 1.1 is named, with the cure', () => {
  const env = {...process.env, MESA_GL_VERSION_OVERRIDE: '1.1'};
  for (const words of [['alps'], ['render', 'alps', '-o', 'old.png']]) {
    const {stderr} = spawnSync('wine', [PROGRAM, ...words], {env, encoding: 'utf8', timeout: PATIENCE_MS});
    assert.match(stderr, /OpenGL 3\.3 is needed.* has only 1\.1\. .*opengl32\.dll beside isoterra\.exe/);
  }
});

test('a console shows any script, and keeps its code page', () => {
  makeMap('console', 'map.png');
  writeFileSync('console.bat', ['@chcp 437', '@unpacked\\isoterra info C:\\console\\map.png', '@unpacked\\isoterra info %1', '@chcp', ''].join('\r\n'));
  const shown = tool('script', '-qc', 'wine cmd /c console.bat нет.png', '/dev/null');
  assert.match(shown, /96x96.*нет\.png: cannot open.*code page: 437/s);
});

test('a file is opened, sculpted, recovered after a crash, and saved', async () => {
  const map = makeMap('maps', 'hill.png');
  await withWindow(['alps'], async (owner) => {
    xdotool('key', 'ctrl+o');
    const dialog = await focus('open a map');
    assert.match(tool('xprop', '-id', dialog, 'WM_TRANSIENT_FOR'), new RegExp(`0x${Number(owner).toString(16)}$`, 'm'));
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

test('the game takes down a dialog that it owns, and goes on', async () => {
  const map = makeMap('owner', 'map.png');
  await withWindow(['C:\\owner\\map.png'], async () => {
    xdotool('key', 'ctrl+shift+s');
    await focus('save the map as');
    linux('convert', 'alps', '-o', map);
    await until('the dialog go', () => spawnSync('xdotool', ['search', '--onlyvisible', '--name', 'save the map as']).status !== 0);
    await focus(' - isoterra$');
    xdotool('key', 'ctrl+s');
    assert.equal(facts(`${DRIVE_C}/owner/${await fileIn(`${DRIVE_C}/owner`, /^map-edited\.png$/)}`).width, 320);
  });
});

test('a level is won, and still is after a restart', async () => {
  await withWindow(['--level', 'notch'], async (window) => {
    xdotool('key', 'd', ...KEYS_TO_NOTCH, 'd');
    await fileIn(USER_FOLDER, /^headwaters\.json$/);
    shoot(window, 'won');
  });
  assert.equal(JSON.parse(runCommand(['levels', '--json']).output).find(({name}) => name === 'notch').stars, 3);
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
