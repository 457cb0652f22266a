// Does for the program what platform/web/page.h declares.
import {AddressBar} from './address_bar.js';
import {copyLink} from './clipboard.js';
import {hideCover} from './cover.js';
import {pickFiles} from './dropping.js';
import {download} from './files.js';
import {Lettering} from './lettering.js';
import {complaintOf} from './link.js';
import {NameDialog} from './name_dialog.js';

/** @typedef {import('./isoterra.js').Program} Program */

export class Host {
  /** @type {Program | null} */
  program = null;
  addressBar = new AddressBar();
  nameDialog = new NameDialog();
  lettering = new Lettering();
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
