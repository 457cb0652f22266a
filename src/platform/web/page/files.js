// Files on their way from the player to the program, and back.
import {folderFor} from './folders.js';
import {filesOfMap, folderOf, nameOf, SIDECAR} from './needs.js';

/** @typedef {import('./isoterra.js').Program} Program */

const LARGEST_FILE = 1024 ** 3;
// A file's path already follows from its bytes. With one time for all, it has one stamp however often it is opened.
const MODIFIED = 1000;

/**
 * Files stay together, but for those from different folders, and those of one name.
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
export async function openFiles(program, files) {
  const tooLarge = files.find((file) => file.size > LARGEST_FILE);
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
