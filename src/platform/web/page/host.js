// Does for the program what platform/web/page.h declares.
import {hideCover} from './cover.js';
import {pickFiles} from './dropping.js';
import {download} from './files.js';

/** @typedef {import('./isoterra.js').Program} Program */

export class Host {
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

  /**
   * The address bar has it too, for where the clipboard is refused.
   * @param {string} link
   */
  copyText(link) {
    history.replaceState(null, '', link);
    navigator.clipboard?.writeText(link).catch(() => undefined);
  }

  pickFiles() {
    pickFiles();
  }
}
