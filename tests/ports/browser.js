// Serves the built page on loopback, as a plain static server would, and opens it in headless Chromium.
import assert from 'node:assert/strict';
import {once} from 'node:events';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {extname} from 'node:path';
import {chromium} from 'playwright-core';
import {CROSS, PATIENCE_MS, until} from './support.js';

export const SITE = `${CROSS}/web/site`;
const FOLDER = '/any/path/';
const TYPES = {'.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml'};
// To delete what a lost context held is harmless.
const FAULT = /INVALID_(ENUM|VALUE|OPERATION)(?!: delete\w*: object does not belong)|Content Security/;

const files = new Map(readdirSync(SITE).map((name) => [FOLDER + name, readFileSync(`${SITE}/${name}`)]));
files.set(`${FOLDER}bare.html`, '<link rel="icon" href="isoterra.svg">');
const server = createServer((request, response) => {
  const path = request.url.split('?')[0].replace(/\/$/, '/index.html');
  response.writeHead(files.has(path) ? 200 : 404, {'content-type': TYPES[extname(path)] ?? 'application/octet-stream'});
  response.end(files.get(path));
}).listen(0, '127.0.0.1');
await once(server, 'listening');
export const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;

// ANGLE=gl draws with the system's driver, which needs a display.
const {ANGLE = 'swiftshader'} = process.env;
const browser = await chromium.launch({
  executablePath: '/usr/bin/chromium',
  timeout: PATIENCE_MS,
  headless: ANGLE === 'swiftshader',
  args: [`--use-angle=${ANGLE}`, '--ignore-gpu-blocklist', '--enable-unsafe-swiftshader', '--disable-gpu-watchdog',
    '--disable-quic', '--autoplay-policy=document-user-activation-required'],
});

export async function closeBrowser() {
  await browser.close();
  server.close();
}

// Runs `use` on a page with storage of its own. Any error on it, or request to elsewhere, is a failure.
export async function withPage(use, device = {}) {
  const context = await browser.newContext({viewport: {width: 720, height: 480}, ...device});
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  context.on('console', (line) => FAULT.test(line.text()) && faults.push(line.text()));
  context.on('request', (request) => request.url().startsWith(address) || faults.push(request.url()));
  const limit = setTimeout(() => context.close(), 3 * PATIENCE_MS); // a script that never answers has no limit of its own
  try {
    return await use(await context.newPage());
  } finally {
    clearTimeout(limit);
    await context.close();
    assert.deepEqual(faults.slice(0, 5), []);
  }
}

export async function play(page, query) {
  await page.goto(address + query);
  await until('the first frame', async () => {
    assert.equal(await page.textContent('#message'), '');
    return page.isHidden('#cover');
  });
}

// What the browser would still have after a reload: each file's name and text.
export function stored(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('/libsdl'));
    const store = database.transaction('FILE_DATA').objectStore('FILE_DATA');
    const [paths, entries] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    database.close();
    return Object.fromEntries(paths.map((path, i) => [path.split('/').pop(), new TextDecoder().decode(entries[i].contents)]));
  });
}

// The page's own program, given a command line. The files that it names go in, and its -o comes back.
export function runCommand(words) {
  const written = words.includes('-o') ? words.at(-1) : null;
  const inputs = readdirSync('.').filter((name) => words.includes(name) && name !== written)
    .map((name) => [name, [...readFileSync(name)]]);
  return withPage(async (page) => {
    await page.goto(`${address}bare.html`);
    const {output, complaint, bytes} = await page.evaluate(async ({words, inputs, written}) => {
      const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), {id: 'canvas'}));
      const {default: createProgram} = await import('./isoterra.js');
      let output = '', complaint = '', onExit;
      const ended = new Promise((done) => (onExit = done));
      const program = await createProgram({
        canvas,
        onExit,
        instantiateWasm: (imports, receive) => void fetch('isoterra.wasm').then((response) => response.arrayBuffer())
          .then((code) => WebAssembly.instantiate(code, imports)).then(({instance, module}) => receive(instance, module)),
        print: (line) => (output += `${line}\n`),
        printErr: (line) => (complaint += `${line}\n`),
      });
      for (const [name, content] of inputs) program.FS.writeFile(name, new Uint8Array(content));
      program.callMain(words);
      await ended;
      return {output, complaint, bytes: written && !complaint ? program.FS.readFile(written).join() : null};
    }, {words, inputs, written});
    if (bytes) writeFileSync(written, Uint8Array.from(bytes.split(',')));
    return {output, complaint};
  });
}
