// The HTML that lies over the canvas: the cover for loading and failures, and the dialogs for a link, a line of text and a file name.

/**
 * Finds an element of index.html.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${id}.`);
  return found;
}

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

// The game waits for the answer, and a browser that asks its user first may never give one.
const CLIPBOARD_TIMEOUT_MS = 3000;

const linkDialog = element('copying', HTMLDialogElement);
const linkField = element('link', HTMLTextAreaElement);

/**
 * Where the browser refuses, the link is shown, selected, to be copied by hand.
 * @param {string} link
 * @returns {Promise<boolean>}
 */
export async function copyLink(link) {
  // A page that is not served securely has no clipboard object.
  const written = navigator.clipboard?.writeText(link).then(() => true, () => false);
  if (await Promise.race([written, new Promise((done) => setTimeout(done, CLIPBOARD_TIMEOUT_MS, false))])) return true;
  linkField.value = link;
  linkDialog.showModal();
  linkField.select();
  return false;
}

const textDialog = element('asking', HTMLDialogElement);
const textField = element('answer', HTMLInputElement);

/**
 * @param {string} label
 * @param {string} text to start from, and the answer if the dialog is cancelled
 * @param {number} maxLength
 * @returns {Promise<string>}
 */
export async function askText(label, text, maxLength) {
  element('question', HTMLLabelElement).textContent = label;
  Object.assign(textField, {value: text, maxLength});
  textDialog.returnValue = '';
  textDialog.showModal();
  textField.select();
  await new Promise((done) => (textDialog.onclose = done));
  return textDialog.returnValue === 'ok' ? textField.value : text;
}

const nameDialog = element('naming', HTMLDialogElement);
const nameField = element('name', HTMLInputElement);

/**
 * @param {string} typed
 * @param {string} suggestion
 * @returns {string} a name that any system can hold, with an extension; or '' if there is nothing to make one of
 */
function fileNameOf(typed, suggestion) {
  const name = typed.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-').replace(/^[\s.]+|[\s.]+$/g, '');
  return !name || /\.[a-z][a-z0-9]{1,3}$/i.test(name) ? name : name + suggestion.slice(suggestion.lastIndexOf('.'));
}

/** Asks what to call a saved map. It uses the browser's own text field, which suits every keyboard and input method. */
export class NameDialog {
  /** @type {string | null} null while it is up, and '' once it is cancelled */
  answer = null;

  /** @param {string} suggestion */
  ask(suggestion) {
    this.answer = null;
    nameField.value = suggestion;
    nameDialog.returnValue = '';
    nameDialog.onclose = () => {
      if (!nameDialog.open) this.answer = nameDialog.returnValue === 'save' ? fileNameOf(nameField.value, suggestion) : '';
    };
    nameDialog.showModal();
    nameField.setSelectionRange(0, suggestion.lastIndexOf('.'));
  }

  close() {
    nameDialog.close();
  }
}
