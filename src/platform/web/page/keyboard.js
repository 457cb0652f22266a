// Shares the keyboard between the program and the browser. SDL calls preventDefault on every key that reaches it.

// Every Ctrl or Command chord, and every function key, that the program uses. Ctrl+V reaches it as a paste event.
const CHORD_LETTERS = ['a', 'c', 'e', 'j', 'o', 's', 'y', 'z'];
const SHIFTED_CHORD_LETTERS = ['s', 'z'];
const FUNCTION_KEYS = ['F1', 'F2', 'F3', 'F4', 'F9', 'F10', 'F11', 'F12'];

/**
 * As in the program, a key that gives no Latin letter goes by its place on a US keyboard.
 * @param {Pick<KeyboardEvent, 'key' | 'code'>} event
 */
function letterOf({key, code}) {
  return (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();
}

/**
 * @param {Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>} event
 * @returns {boolean}
 */
export function isBrowsersKey(event) {
  const {key} = event;
  if (['Control', 'Meta', 'Shift', 'Alt', 'AltGraph'].includes(key)) return false;
  // AltGr, which is Ctrl+Alt on Windows and Option on a Mac, types signs that the program uses.
  if (event.altKey) return key.length > 1 || /[a-z0-9 ]/i.test(key);
  if (key.startsWith('Arrow')) return event.metaKey; // on a Mac, that goes back
  if (event.ctrlKey || event.metaKey) return !(event.shiftKey ? SHIFTED_CHORD_LETTERS : CHORD_LETTERS).includes(letterOf(event));
  if (key === 'Tab') return event.shiftKey;
  return /^F\d+$/.test(key) ? !FUNCTION_KEYS.includes(key) : /^(Browser|Audio|Media|Launch)/.test(key);
}

/** Call before the program starts, to get each key ahead of SDL. */
export function shareKeyboard() {
  // Someone who came into the page by Tab, and has done nothing in it, leaves it by Tab.
  let isPassingThrough = false, tabIsDown = false;
  addEventListener('keydown', (event) => {
    tabIsDown = event.key === 'Tab';
    isPassingThrough &&= tabIsDown;
    const pageHasFocus = document.querySelector('dialog[open], #cover:not([hidden]) #onwards:not([hidden])');
    if (isPassingThrough || pageHasFocus || isBrowsersKey(event)) event.stopImmediatePropagation();
  }, true);
  addEventListener('keyup', (event) => {
    if (event.key === 'Tab') isPassingThrough ||= !tabIsDown;
    // Space presses a button as it comes up.
    if (event.key === ' ' && document.querySelector('dialog[open]')) event.stopImmediatePropagation();
  }, true);
  addEventListener('blur', () => void (tabIsDown = false));
  addEventListener('pointerdown', () => void (isPassingThrough = false));
}
