// Loads the program, and does for it what platform/web/page.h declares.
import {download, mountFolders, openFiles} from './files.js';
import createProgram from './isoterra.js';
import {argumentsOf, complaintOf} from './link.js';
import {wasmBytes} from './sizes.js';

/** @typedef {import('./isoterra.js').Program} Program */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${id}.`);
  return found;
}

const canvas = element('canvas', HTMLCanvasElement);
const cover = element('cover', HTMLDivElement);
const progress = element('progress', HTMLProgressElement);
const onwards = element('onwards', HTMLAnchorElement);
const picker = element('picker', HTMLInputElement);

/**
 * @param {unknown} failure
 * @param {'stuck' | 'restart' | 'carry on'} next
 */
function showFailure(failure, next) {
  element('message', HTMLParagraphElement).textContent = failure instanceof Error ? failure.message : String(failure);
  progress.hidden = true;
  cover.hidden = false;
  onwards.hidden = next === 'stuck';
  onwards.textContent = next === 'carry on' ? 'Back to the game' : 'Open the game';
  onwards.onclick = next !== 'carry on' ? null : (event) => {
    event.preventDefault();
    cover.hidden = true;
  };
}

/** @returns {Promise<WebAssembly.Module>} */
async function loadCode() {
  const response = await fetch(new URL('isoterra.wasm', import.meta.url));
  if (!response.ok || !response.body) throw new Error('The game could not be downloaded.');
  let loaded = 0;
  const counted = response.body.pipeThrough(new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, controller) {
      progress.value = (loaded += chunk.length) / wasmBytes;
      controller.enqueue(chunk);
    },
  }));
  // Not every server knows this type.
  return WebAssembly.compileStreaming(new Response(counted, {headers: {'Content-Type': 'application/wasm'}}));
}

class Host {
  /** @type {Program | null} */
  program = null;
  unsaved = false;
  contextLost = false;
  hasDrawn = false;
  /** @type {(() => void) | null} */
  onInput = null;

  /**
   * @param {number} seconds
   * @param {boolean} untilInput
   * @param {() => void} wake
   */
  wait(seconds, untilInput, wake) {
    // A hidden tab gets no frames, but its saves must go on.
    const resume = () => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
      this.onInput = null;
      wake();
    };
    const timer = setTimeout(resume, untilInput ? 1000 * seconds : 250);
    let frame = untilInput ? 0 : requestAnimationFrame(resume);
    this.onInput = () => void (frame ||= requestAnimationFrame(resume));
  }

  /** @param {boolean} unsaved */
  noteUnsaved(unsaved) {
    this.unsaved = unsaved;
    if (this.hasDrawn) return;
    this.hasDrawn = cover.hidden = true;
    performance.mark('first frame');
  }

  canDraw() {
    return !this.contextLost;
  }

  toggleFullscreen() {
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.());
  }

  /** @param {string} path */
  download(path) {
    if (this.program) download(this.program, path);
  }

  /**
   * The address bar has it too, for where the clipboard is refused.
   * @param {string} link
   */
  copyText(link) {
    history.replaceState(null, '', link);
    navigator.clipboard?.writeText(link).catch(() => undefined);
  }

  pickFiles() {
    picker.value = '';
    picker.click();
  }
}

/**
 * @param {Program} program
 * @param {Host} host
 */
function listen(program, host) {
  const open = (/** @type {FileList | null | undefined} */ files) =>
    openFiles(program, [...files ?? []]).catch((failure) => showFailure(failure, 'carry on'));
  picker.addEventListener('change', () => open(picker.files));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files);
  });
  for (const type of ['keydown', 'keyup', 'pointerdown', 'pointermove', 'pointerup', 'wheel', 'resize'])
    addEventListener(type, () => host.onInput?.());
  // SDL asks only as a finger lands, which is too early to count as a gesture.
  addEventListener('pointerup', () => void program.SDL2?.audioContext?.resume());
  // These stay the browser's.
  addEventListener('keydown', (event) => {
    if (event.key === 'F5' || ((event.ctrlKey || event.metaKey) && 'rltw'.includes(event.key))) event.stopImmediatePropagation();
  }, true);
  // SDL would take a page that only might be closed for a signal to quit.
  addEventListener('beforeunload', (event) => {
    event.stopImmediatePropagation();
    if (host.unsaved) event.preventDefault();
  }, true);

  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    host.contextLost = true;
  });
  canvas.addEventListener('webglcontextrestored', () => {
    for (const name of ['EXT_color_buffer_float', 'OES_texture_float_linear']) canvas.getContext('webgl2')?.getExtension(name);
    host.contextLost = false;
    program.ccall('program_reset_graphics', null, [], []);
  });
}

async function start() {
  const commandLine = argumentsOf(location.search);
  const host = new Host();
  let complaint = '';
  const code = await loadCode();
  const program = await createProgram({
    canvas,
    host,
    instantiateWasm: (imports, receive) => void WebAssembly.instantiate(code, imports).then((instance) => receive(instance, code)),
    printErr: (line) => void (complaint = complaintOf(line)),
    onExit: () => showFailure(complaint || 'The game has ended.', 'restart'),
    onAbort: () => showFailure('The game has run out of memory, or met a fault. Unsaved edits are offered at its next start.', 'restart'),
  });
  host.program = program;
  progress.removeAttribute('value'); // the map may yet have to be made
  await mountFolders(program);
  listen(program, host);
  program.callMain(commandLine);
  canvas.focus();
}

if (typeof WebAssembly === 'object' && document.createElement('canvas').getContext('webgl2'))
  start().catch((failure) => showFailure(failure, 'restart'));
else
  showFailure('This game needs WebGL 2, which this browser lacks or has switched off.', 'stuck');
