// Asks what to call a saved map. It is the browser's own field, for every keyboard and input method.
import {element} from './element.js';

const dialog = element('naming', HTMLDialogElement);
const field = element('name', HTMLInputElement);

/**
 * @param {string} typed
 * @param {string} suggestion
 * @returns {string} a name that any system can hold, with an extension; or '' if there is nothing to make one of
 */
function fileNameOf(typed, suggestion) {
  const name = typed.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-').replace(/^[\s.]+|[\s.]+$/g, '');
  return !name || /\.[a-z][a-z0-9]{1,3}$/i.test(name) ? name : name + suggestion.slice(suggestion.lastIndexOf('.'));
}

export class NameDialog {
  /** @type {string | null} null while it is up, and '' once it is cancelled */
  answer = null;

  /** @param {string} suggestion */
  ask(suggestion) {
    this.answer = null;
    field.value = suggestion;
    dialog.returnValue = '';
    dialog.onclose = () => {
      if (!dialog.open) this.answer = dialog.returnValue === 'save' ? fileNameOf(field.value, suggestion) : '';
    };
    dialog.showModal();
    field.setSelectionRange(0, suggestion.lastIndexOf('.'));
  }

  close() {
    dialog.close();
  }
}
