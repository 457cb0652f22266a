// Runs the page's own program with a command line, as the Linux game is run.
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {after} from 'node:test';
import {closeBrowser, withPage} from './browser.js';
import {address} from './site.js';

// Opening a window takes longer than most commands, so they share one.
let shared = null, closeShared = () => undefined, sharedClosed;

function sharedWindow() {
  return shared ??= new Promise((opened, fail) => {
    sharedClosed = withPage((page) => new Promise((close) => {
      closeShared = close;
      opened(page);
    }));
    sharedClosed.catch(fail);
  });
}

after(async () => {
  closeShared();
  await Promise.resolve(sharedClosed).finally(closeBrowser);
});

async function runOn(page, words, files) {
  const written = words.includes('-o') ? words.at(-1) : null;
  const inputs = readdirSync('.').filter((name) => [...words, ...files].includes(name) && name !== written)
    .map((name) => [name, [...readFileSync(name)]]);
  await page.goto(`${address}bare.html`);
  const {output, complaint, bytes} = await page.evaluate(async ({words, inputs, written}) => {
    const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), {id: 'canvas'}));
    const {loadProgram} = await import('./program.js');
    let output = '', complaint = '', onExit;
    const ended = new Promise((done) => (onExit = done));
    const program = await loadProgram({
      canvas,
      host: {wait: (seconds, _, wake) => setTimeout(wake, 1000 * seconds), noteFailure: () => undefined},
      onExit,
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
}

// The files that the command names go in, and its -o comes back. `files` go in too, and `prepare` gets the page before it loads.
export async function runCommand(words, {files = [], prepare} = {}) {
  if (!prepare) return runOn(await sharedWindow(), words, files);
  return withPage(async (page) => {
    await prepare(page);
    return runOn(page, words, files);
  });
}
