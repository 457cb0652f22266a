// The ways in which files come in: the picker, and a drop of files or folders.
import {showFailure} from './cover.js';
import {element} from './element.js';
import {openFiles} from './files.js';

/** @typedef {import('./isoterra.js').Program} Program */

const MOST_IN_FOLDER = 500;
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
  if (files.length > MOST_IN_FOLDER)
    throw new Error(`The folder ${folder.name} has more than ${MOST_IN_FOLDER} files. Drop just those that you need.`);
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
 * @param {File[] | Promise<File[]>} coming
 */
async function open(program, coming) {
  try {
    const files = await coming;
    if (files.length > 0) await openFiles(program, files);
  } catch (failure) {
    const isBrowsers = failure instanceof DOMException;
    showFailure(isBrowsers ? 'The browser could not read that. It may have been moved, or be locked by another program.' : failure, 'carry on');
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
