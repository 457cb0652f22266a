// Joins platform/web/page.h to the object that the page passes as `host`.
/* global addToLibrary, Asyncify, Module, UTF8ToString, stringToUTF8 */
addToLibrary({
  // The sound of SDL 2.26 calls the last two without saying so.
  page_wait__deps: ['$Asyncify', '$autoResumeAudioContext', '$dynCall'],
  page_wait__async: true,
  page_wait: (/** @type {number} */ seconds, /** @type {number} */ untilInput) =>
    Asyncify.handleSleep((/** @type {() => void} */ wake) => Module['host'].wait(seconds, !!untilInput, wake)),
  page_note_unsaved: (/** @type {number} */ unsaved) => Module['host'].noteUnsaved(!!unsaved),
  page_can_draw: () => Module['host'].canDraw(),
  page_toggle_fullscreen: () => Module['host'].toggleFullscreen(),
  page_download: (/** @type {number} */ path) => Module['host'].download(UTF8ToString(path)),
  page_copy_text: (/** @type {number} */ text) => Module['host'].copyText(UTF8ToString(text)),
  page_address__deps: ['$stringToUTF8'],
  page_address: (/** @type {number} */ address, /** @type {number} */ size) =>
    stringToUTF8(location.origin + location.pathname, address, size),
  page_pick_files: () => Module['host'].pickFiles(),
});
