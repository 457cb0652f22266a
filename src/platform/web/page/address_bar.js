// Keeps the address bar at the view that is on screen.
import {argumentsOf} from './link.js';

// Browsers refuse an address that changes much more often than this.
const LEAST_PAUSE_MS = 350;

export class AddressBar {
  commandLine = argumentsOf(location.search);
  cameByLink = this.commandLine.length > 0;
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
    setTimeout(() => this.#write(), LEAST_PAUSE_MS);
  }
}
