// Loads the program and starts it.
import {openEarly} from './database.js';
import {acceptFiles, acceptText} from './files.js';
import {Host} from './host.js';
import {shareKeyboard} from './keyboard.js';
import {element, showFailure, showProgress} from './overlays.js';
import {loadProgram} from './program.js';
import {BrowserStorage} from './storage.js';

/** @typedef {import('./isoterra.js').Program} Program */

const canvas = element('canvas', HTMLCanvasElement);

/**
 * @param {Program} program
 * @param {Host} host
 */
function listen(program, host) {
  for (const type of ['keydown', 'keyup', 'pointerdown', 'pointermove', 'pointerup', 'wheel', 'resize'])
    addEventListener(type, () => host.onInput?.());
  // SDL resumes the sound on touch-down, which browsers do not yet count as a user gesture.
  addEventListener('pointerup', () => void program.SDL2?.audioContext?.resume());
  // Hide this from SDL, which would quit even if the player chooses to stay.
  addEventListener('beforeunload', (event) => {
    event.stopImmediatePropagation();
    if (host.unsaved || program.storage.hasUnstoredWork) event.preventDefault();
  }, true);

  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    host.contextLost = true;
  });
  canvas.addEventListener('webglcontextrestored', () => {
    host.contextLost = false;
    program.ccall('program_reset_graphics', null, [], []);
  });
}

/**
 * WebGL is tried only now, since a spare context would delay every start.
 * @param {unknown} failure
 */
function explain(failure) {
  if (document.createElement('canvas').getContext('webgl2')) showFailure(failure, 'restart');
  else showFailure('This game needs WebGL 2, which this browser lacks or has switched off.', 'stuck');
}

async function start() {
  const host = new Host();
  openEarly();
  const program = await loadProgram({
    canvas,
    host,
    printErr: () => undefined, // what matters comes through the host
    onExit: () => explain(host.failure || 'The game has ended.'),
    onAbort: () => showFailure('The game has run out of memory, or met a fault. Unsaved edits are offered at its next start.', 'restart'),
  }, showProgress);
  host.program = program;
  showProgress(null); // the map may yet have to be made
  program.storage = new BrowserStorage(program.FS);
  await program.storage.load();
  listen(program, host);
  acceptFiles(program);
  acceptText(program);
  shareKeyboard();
  program.callMain([location.search || '?']); // cli/link.c makes a command line of it
  canvas.focus();
}

start().catch(explain);
