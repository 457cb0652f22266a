// Joins platform/web/page.h to the object that the page passes as `host`.
/* global addToLibrary, Asyncify, Module, UTF8ToString, callUserCallback, stringToUTF8 */
addToLibrary({
  // The sound of SDL 2.26 calls the last two without saying so.
  page_wait__deps: ['$Asyncify', '$callUserCallback', '$autoResumeAudioContext', '$dynCall'],
  page_wait__async: true,
  page_wait: (seconds, untilInput) =>
    Asyncify.handleSleep((wake) => Module['host'].wait(seconds, !!untilInput, () => callUserCallback(wake))),
  page_note_unsaved: (unsaved) => Module['host'].noteUnsaved(!!unsaved),
  page_can_draw: () => Module['host'].canDraw(),
  page_toggle_fullscreen: () => Module['host'].toggleFullscreen(),
  page_download: (path) => Module['host'].download(UTF8ToString(path)),
  page_copy_text: (text) => Module['host'].copyText(UTF8ToString(text)),
  page_address__deps: ['$stringToUTF8'],
  page_address: (address, size) =>
    stringToUTF8(location.origin + location.pathname, address, size),
  page_pick_files: () => Module['host'].pickFiles(),
  // Files are stored as they are closed. Waiting for that would fail every save where storage is refused.
  fd_sync__async: false,
  fd_sync: () => 0,
});
