// Connects platform/web/page.h to the object that the page passes as `host`, and to its `storage` and `parts`.
/* global addToLibrary, Asyncify, GLctx, HEAPU8, Module, UTF8ToString, callUserCallback, stringToUTF8 */
addToLibrary({
  // SDL 2.26's audio calls the last two without declaring them.
  page_wait__deps: ['$Asyncify', '$callUserCallback', '$autoResumeAudioContext', '$dynCall'],
  page_wait__async: true,
  page_wait: (seconds, untilInput) =>
    Asyncify.handleSleep((wake) => Module['host'].wait(seconds, !!untilInput, () => callUserCallback(wake))),
  page_note_unsaved: (unsaved) => Module['host'].noteUnsaved(!!unsaved),
  page_can_draw: () => Module['host'].canDraw(),
  page_toggle_fullscreen: () => Module['host'].toggleFullscreen(),
  page_download: (path) => Module['host'].download(UTF8ToString(path)),
  page_show_failure: (message) => Module['host']?.noteFailure(UTF8ToString(message)),
  page_copy_text__async: true,
  page_copy_text: (text) => Asyncify.handleSleep((wake) =>
    void Module['host'].copyText(UTF8ToString(text)).then((copied) => callUserCallback(() => wake(+copied)))),
  page_link_is_own: () => Module['host'].addressBar.linkIsOwn,
  page_has_only_touch: () => matchMedia('(hover: none)').matches,
  page_show_query: (query, isOwn) => Module['host'].addressBar.show(UTF8ToString(query), !!isOwn),
  page_text_width: (text, size) => Module['host'].textRenderer.widthOf(UTF8ToString(text), size),
  page_draw_text: (text, size, baseline, cover, width, height) =>
    HEAPU8.set(Module['host'].textRenderer.draw(UTF8ToString(text), size, baseline, width, height), cover),
  page_ask_name: (suggestion) => Module['host'].nameDialog.ask(UTF8ToString(suggestion)),
  page_take_name: (name, size) => {
    const {answer} = Module['host'].nameDialog;
    stringToUTF8(answer ?? '', name, size);
    return answer !== null;
  },
  page_stop_asking: () => Module['host'].nameDialog.close(),
  page_ask_text__async: true,
  page_ask_text: (label, text, size) => Asyncify.handleSleep((wake) =>
    void Module['host'].askText(UTF8ToString(label), UTF8ToString(text), size - 1).then((answer) => callUserCallback(() => {
      stringToUTF8(answer, text, size);
      wake();
    }))),
  page_fetch_start: (part) => Module['parts'].start(UTF8ToString(part)),
  page_fetch_is_pending: (part) => Module['parts'].pending.has(UTF8ToString(part)),
  page_fetch_has_come: (part) => Module['parts'].arrived.has(UTF8ToString(part)),
  page_fetch_copy: (part, bytes) => HEAPU8.set(Module['parts'].arrived.get(UTF8ToString(part)), bytes),
  page_address__deps: ['$stringToUTF8'],
  page_address: (address, size) =>
    stringToUTF8(location.origin + location.pathname, address, size),
  page_pick_files: () => Module['host'].pickFiles(),
  page_lock__async: true,
  page_lock: (path) => Asyncify.handleSleep((wake) =>
    void Module['storage'].claim(UTF8ToString(path)).then((isMine) => callUserCallback(() => wake(+isMine)))),
  page_unlock: (path) => Module['storage'].release(UTF8ToString(path)),
  page_take_storage_failure: (message, size) => stringToUTF8(Module['storage'].warnings.shift() ?? '', message, size) > 0,
  // Chromium clears the canvas at a frame's first draw call, and does not count a blit as one. That would wipe the blit out.
  glBlitFramebuffer__deps: ['$GL'],
  glBlitFramebuffer: (...values) => {
    if (!GLctx.getParameter(GLctx.DRAW_FRAMEBUFFER_BINDING)) GLctx.clear(GLctx.COLOR_BUFFER_BIT);
    GLctx.blitFramebuffer(...values);
  },
  // Every write ends with this. To wait for the storage here would stall the game, and fail a save that needs none.
  fd_sync__async: false,
  fd_sync: () => {
    Module['storage']?.sync();
    return 0;
  },
});
