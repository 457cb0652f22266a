// Copies a link, and says truly whether that worked.
import {element} from './element.js';

// The game waits for the answer, and a browser that asks its user first may never give one.
const PATIENCE_MS = 3000;

const dialog = element('copying', HTMLDialogElement);
const field = element('link', HTMLInputElement);

/**
 * Where the browser refuses, the link is shown, selected, to be copied by hand.
 * @param {string} link
 * @returns {Promise<boolean>}
 */
export async function copyLink(link) {
  // A page that is not served securely has no clipboard object.
  const written = navigator.clipboard?.writeText(link).then(() => true, () => false);
  if (await Promise.race([written, new Promise((done) => setTimeout(done, PATIENCE_MS, false))])) return true;
  field.value = link;
  dialog.showModal();
  field.select();
  return false;
}
