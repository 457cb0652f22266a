// What covers the canvas while the program loads, or has a failure to tell.
import {element} from './element.js';

const cover = element('cover', HTMLDivElement);
const progress = element('progress', HTMLProgressElement);
const onwards = element('onwards', HTMLAnchorElement);

/** @param {number | null} share from 0 to 1, or null where the end is not known */
export function showProgress(share) {
  if (share === null) progress.removeAttribute('value');
  else progress.value = share;
}

export function hideCover() {
  cover.hidden = true;
}

/**
 * @param {unknown} failure
 * @param {'stuck' | 'restart' | 'carry on'} next
 */
export function showFailure(failure, next) {
  element('message', HTMLParagraphElement).textContent = failure instanceof Error ? failure.message : String(failure);
  progress.hidden = true;
  cover.hidden = false;
  onwards.hidden = next === 'stuck';
  onwards.textContent = next === 'carry on' ? 'Back to the game' : 'Open the game';
  onwards.onclick = next !== 'carry on' ? null : (event) => {
    event.preventDefault();
    hideCover();
  };
}
