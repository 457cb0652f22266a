// Implements the calls that platform/web/page.h declares, except those for storage.
import {download, pickFiles} from './files.js';
import {askText, copyLink, hideCover, NameDialog} from './overlays.js';

/** @typedef {import('./isoterra.js').Program} Program */

// Browsers refuse an address that changes much more often than this.
const MIN_ADDRESS_INTERVAL_MS = 350;

/**
 * The program's complaint about its command line, for someone who followed a link, whose parts have no dashes.
 * @param {string} message
 */
function complaintOf(message) {
  return message.replace(/(^| )--(?=[a-z])/g, '$1').replace(/^built-in:(\w+): cannot open.*/, 'No map is called "$1".');
}

/** Keeps the address bar at the view that is on screen. */
class AddressBar {
  linkIsOwn = history.state?.isOwn === true;
  /** @type {{query: string, isOwn: boolean} | null} */
  #waiting = null;
  #isPausing = false;

  /**
   * @param {string} query
   * @param {boolean} isOwn
   */
  show(query, isOwn) {
    this.#waiting = {query, isOwn};
    if (!this.#isPausing) this.#write();
  }

  #write() {
    this.#isPausing = this.#waiting !== null;
    if (!this.#waiting) return;
    history.replaceState({isOwn: this.#waiting.isOwn}, '', location.pathname + this.#waiting.query);
    this.#waiting = null;
    setTimeout(() => this.#write(), MIN_ADDRESS_INTERVAL_MS);
  }
}

/** Draws letters that the program's font lacks in the browser's fonts, so that no font need be downloaded. */
class TextRenderer {
  #canvas = document.createElement('canvas');

  /** @param {number} size in pixels */
  #context(size) {
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d', {willReadFrequently: true}));
    context.font = `500 ${size}px sans-serif`;
    return context;
  }

  /**
   * @param {string} text
   * @param {number} size
   */
  widthOf(text, size) {
    return Math.ceil(this.#context(size).measureText(text).width);
  }

  /**
   * @param {string} text
   * @param {number} size
   * @param {number} baseline
   * @param {number} width
   * @param {number} height
   * @returns {Uint8ClampedArray} how much of each pixel the letters cover
   */
  draw(text, size, baseline, width, height) {
    Object.assign(this.#canvas, {width, height}); // which clears it
    const context = this.#context(size);
    context.fillText(text, 0, baseline);
    return context.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 3);
  }
}

export class Host {
  /** @type {Program | null} */
  program = null;
  addressBar = new AddressBar();
  nameDialog = new NameDialog();
  textRenderer = new TextRenderer();
  askText = askText;
  failure = '';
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
    // Under the cover, there is no frame to wait for.
    const timer = setTimeout(resume, untilInput || !this.hasDrawn ? 1000 * seconds : 250);
    let frame = untilInput ? 0 : requestAnimationFrame(resume);
    this.onInput = () => void (frame ||= requestAnimationFrame(resume));
  }

  /** @param {boolean} unsaved */
  noteUnsaved(unsaved) {
    this.unsaved = unsaved;
    if (this.hasDrawn) return;
    this.hasDrawn = true;
    hideCover();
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

  /** @param {string} link */
  copyText(link) {
    return copyLink(link);
  }

  /** @param {string} message */
  noteFailure(message) {
    this.failure = complaintOf(message);
  }

  pickFiles() {
    pickFiles();
  }
}
