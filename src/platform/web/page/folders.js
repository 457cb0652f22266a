// The file system that the program sees, which lives in this tab's memory, and how its files are named.
import {parse} from './merge.js';

/** @typedef {import('./database.js').StoredFile} StoredFile */

const MAX_HEADER_BYTES = 32768;
// Files beside a map that hold the georeferencing or scale which its format cannot.
export const SIDECAR = /\.(prj|aux\.xml|(?!raw$)[a-z0-9]{2,4}w|wld)$/i;

/** @param {string} path */
export const folderOf = (path) => path.slice(0, path.lastIndexOf('/') + 1);
/** @param {string} path */
export const nameOf = (path) => path.slice(folderOf(path).length);
/** @param {string} path */
export const stemOf = (path) => path.replace(/\.[^./]*$/, '');
/** @param {string} path */
export const isJournal = (path) => nameOf(path).includes('.isoterra-recovery');

/**
 * The first line of a journal.
 * @param {Uint8Array} bytes
 */
export function headerOf(bytes) {
  return parse(new TextDecoder().decode(bytes.subarray(0, MAX_HEADER_BYTES)).split('\n')[0]);
}

/**
 * A map and its sidecars.
 * @param {string} map
 * @param {string[]} paths every known file
 */
export function filesOfMap(map, paths) {
  return paths.filter((path) => path === map || (SIDECAR.test(path) && [map, stemOf(map)].includes(path.replace(SIDECAR, ''))));
}

const ROOT = '/libsdl/';
const READ_ONLY = 0o555, WRITABLE = 0o777;

/** @param {ArrayBuffer} buffer */
const hex = (buffer) => [...new Uint8Array(buffer, 0, 12)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
const randomName = () => hex(crypto.getRandomValues(new Uint8Array(12)).buffer);

/**
 * The folder for files that were opened together. It is the same for the same files, in any tab.
 * @param {{name: string, bytes: Uint8Array<ArrayBuffer>}[]} files
 */
export async function folderFor(files) {
  // A page served over plain HTTP cannot hash. The only cost is that a file opened twice is stored twice.
  if (!crypto.subtle) return `${ROOT}drops/${randomName()}/`;
  const hash = async (/** @type {Uint8Array<ArrayBuffer>} */ bytes) => hex(await crypto.subtle.digest('SHA-256', bytes));
  const list = await Promise.all(files.map(async ({name, bytes}) => `${await hash(bytes)} ${name}`));
  return `${ROOT}drops/${await hash(new TextEncoder().encode(list.sort().join('/')))}/`;
}

export class Folders {
  /** The user folder and the working folder. No other tab writes there, so two saves of one name stay apart. */
  own = `${ROOT}tabs/${randomName()}/`;

  /** @param {import('./isoterra.js').Program['FS']} FS */
  constructor(FS) {
    this.FS = FS;
    FS.mkdirTree(this.own);
    FS.chdir(this.own);
  }

  /**
   * @param {string} folder
   * @returns {string[]} the paths of all files in it, at any depth
   */
  list(folder = ROOT) {
    return this.FS.readdir(folder).filter((name) => name !== '.' && name !== '..')
      .flatMap((name) => (this.FS.isDir(this.FS.stat(folder + name).mode) ? this.list(`${folder}${name}/`) : folder + name));
  }

  /** @param {string} path */
  stat(path) {
    const {mtime, size} = this.FS.stat(path);
    return {modified: mtime.getTime(), size};
  }

  /**
   * Differs after any write. Undefined if there is no such file.
   * @param {string} path
   */
  stamp(path) {
    if (!this.FS.analyzePath(path).exists) return undefined;
    const {mtime, size, ino} = this.FS.stat(path);
    return `${mtime.getTime()} ${size} ${ino}`;
  }

  /**
   * @param {string} path
   * @returns {StoredFile}
   */
  read(path) {
    return {bytes: this.FS.readFile(path), modified: this.stat(path).modified};
  }

  /** @param {string} path */
  readText(path) {
    return this.stamp(path) && new TextDecoder().decode(this.FS.readFile(path));
  }

  /**
   * Every folder but the tab's own is read-only, so that the program saves nothing beside a map that was opened.
   * @param {string} path
   * @param {StoredFile} file its bytes are taken
   */
  write(path, {bytes, modified}) {
    const {FS} = this, folder = folderOf(path);
    FS.mkdirTree(folder);
    FS.chmod(folder, WRITABLE);
    FS.writeFile(path, bytes, {canOwn: true});
    FS.utime(path, modified, modified);
    if (folder !== this.own) FS.chmod(folder, READ_ONLY);
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  writeText(path, text) {
    this.write(path, {bytes: new TextEncoder().encode(text), modified: Date.now()});
  }
}
