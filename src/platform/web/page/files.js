// Moves files and text between the player and the program: the picker, drops, pasting and downloads.
import {filesOfMap, folderFor, folderOf, nameOf, SIDECAR} from './folders.js';
import {element, showFailure} from './overlays.js';

/** @typedef {import('./isoterra.js').Program} Program */

const MAX_FILE_BYTES = 1024 ** 3;
// Far more than any level needs. Text is passed on the program's stack.
const MAX_TEXT_LENGTH = 200000;
// A file's path is a hash of its content. A fixed time gives it the same stamp whenever it is opened.
const MODIFIED = 1000;

/**
 * Groups files by their folder, and starts a new group when a name repeats.
 * @param {File[]} files
 */
function groupsOf(files) {
  /** @type {File[][]} */
  const groups = [];
  for (const file of files) {
    const group = groups.filter(([first]) => folderOf(first.webkitRelativePath) === folderOf(file.webkitRelativePath)).pop();
    if (group && group.every(({name}) => name !== file.name)) group.push(file);
    else groups.push([file]);
  }
  return groups;
}

/**
 * @param {Program} program
 * @param {File[]} files
 * @returns {Promise<void>}
 * @throws {Error} with a message for the player
 */
async function openFiles(program, files) {
  const tooLarge = files.find((file) => file.size > MAX_FILE_BYTES);
  if (tooLarge) throw new Error(`${tooLarge.name} is too large for a browser's tab: the limit is 1 GB. The desktop game opens it.`);
  const {storage} = program, paths = [];
  for (const group of groupsOf(files)) {
    const contents = await Promise.all(group.map(async (file) => ({name: file.name, bytes: new Uint8Array(await file.arrayBuffer())})));
    const folder = await folderFor(contents);
    for (const {name, bytes} of contents) {
      if (!storage.folders.stamp(folder + name)) storage.folders.write(folder + name, {bytes, modified: MODIFIED});
      storage.files.tryAgain(folder + name);
      paths.push(folder + name);
    }
  }
  storage.sync();
  const opened = paths.filter((path) => !SIDECAR.test(path));
  // Sidecars alone are handed over all the same, for the program to explain.
  for (const path of [...opened.length > 0 ? opened : paths, null]) program.ccall('program_take_drop', null, ['string'], [path]);
}

/**
 * @param {Program} program
 * @param {string} path
 */
export function download({storage}, path) {
  const {folders} = storage, absolute = path.startsWith('/') ? path : folders.own + path;
  for (const file of filesOfMap(absolute, [...new Set([absolute, ...folders.list(folderOf(absolute))])])) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([folders.read(file).bytes]));
    link.download = nameOf(file);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }
}

const MAX_FILES_IN_FOLDER = 500;
const picker = element('picker', HTMLInputElement);

export function pickFiles() {
  picker.value = '';
  picker.click();
}

/**
 * As on a desktop, a folder gives the files that lie directly in it.
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<File[]>}
 */
async function filesIn(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  // Each call gives only the next few.
  for (let count = -1; count < entries.length;) {
    count = entries.length;
    entries.push(...await new Promise((done, fail) => reader.readEntries(done, fail)));
  }
  const files = /** @type {FileSystemFileEntry[]} */ (entries.filter((entry) => entry.isFile && !entry.name.startsWith('.')));
  if (files.length === 0) throw new Error(`There are no files directly in the folder ${folder.name}.`);
  if (files.length > MAX_FILES_IN_FOLDER)
    throw new Error(`The folder ${folder.name} has more than ${MAX_FILES_IN_FOLDER} files. Drop just those that you need.`);
  files.sort((a, b) => a.name.localeCompare(b.name, undefined, {numeric: true}));
  return Promise.all(files.map((entry) => new Promise((done, fail) => entry.file(done, fail))));
}

/**
 * The items are gone once the event is over, so nothing may be awaited before they are taken.
 * @param {DataTransferItemList} items
 * @returns {Promise<File[]>}
 */
async function droppedFiles(items) {
  const lists = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(/** @type {FileSystemDirectoryEntry} */ (entry)) : item.getAsFile() ?? [];
  });
  return (await Promise.all(lists)).flat();
}

/**
 * @param {Program} program
 * @param {File[] | Promise<File[]>} pending
 */
async function open(program, pending) {
  try {
    const files = await pending;
    if (files.length > 0) await openFiles(program, files);
  } catch (failure) {
    const isBrowserError = failure instanceof DOMException;
    showFailure(isBrowserError ? 'The browser could not read that. It may have been moved, or be locked by another program.' : failure, 'carry on');
  }
}

/** @param {Program} program */
export function acceptFiles(program) {
  picker.addEventListener('change', () => open(program, [...picker.files ?? []]));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.dataTransfer) void open(program, droppedFiles(event.dataTransfer.items));
  });
}

/**
 * Text that is pasted or dropped may hold a level.
 * @param {Program} program
 */
export function acceptText(program) {
  const take = (/** @type {DataTransfer | null} */ data) => {
    const text = data?.files.length === 0 ? data.getData('text/plain').slice(0, MAX_TEXT_LENGTH) : '';
    if (text && !document.querySelector('dialog[open]')) program.ccall('program_take_text', null, ['string'], [text]);
  };
  addEventListener('paste', (event) => take(event.clipboardData));
  addEventListener('drop', (event) => take(event.dataTransfer));
}
