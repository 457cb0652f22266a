// Stores the files that unsaved edits, the saved effects or the recent maps refer to, and deletes all others.
import {listIndex, packed, readFile, resultOf, transact} from './database.js';
import {filesOfMap, folderOf} from './folders.js';
import {fieldsOf, parse} from './merge.js';

/** @typedef {import('./database.js').StoredFile} StoredFile */
/**
 * @typedef {object} Survey
 * @property {Map<string, [modified: number, size: number]>} stored
 * @property {string[]} paths of all files: stored, in this tab, or left by 2.0.0
 * @property {string[]} edited what unsaved edits need
 * @property {string[]} effects what the saved stack needs
 * @property {string[][]} recent the files of each recent map, the latest first
 */

// Every start reads the recent maps, so a larger one is kept only while it has unsaved edits.
const MAX_RECENT_BYTES = 128 * 1024 ** 2;

/**
 * @param {string | undefined} recent the text of recent.json
 * @returns {string[]} the latest first
 */
function recentMaps(recent) {
  const {maps} = parse(recent);
  return Array.isArray(maps) ? maps.map(String) : [];
}

/**
 * The saved stack and the whole folder of each file that it names, since an effect may read any file beside it.
 * @param {string | undefined} settings the text of settings.json
 * @param {string[]} paths every known file
 * @param {(path: string) => Promise<Uint8Array | undefined>} read
 */
async function filesOfStack(settings, paths, read) {
  const stack = paths.find((path) => path === parse(settings).effects);
  if (!stack) return [];
  const {effects} = parse(new TextDecoder().decode(await read(stack)));
  const named = (Array.isArray(effects) ? effects : []).map(fieldsOf)
    .flatMap((entry) => [entry.effect, ...Object.values(fieldsOf(entry.inputs))])
    .map((value) => String(value).replace(/^\.\//, folderOf(stack)));
  const folders = named.filter((path) => paths.includes(path)).map(folderOf);
  return paths.filter((path) => path === stack || folders.includes(folderOf(path)));
}

export class KeptFiles {
  #folders;
  #old;
  /** @type {Set<string>} The files for which there was no room. They are tried again only if they are needed. */
  #leftOut = new Set();

  /**
   * @param {import('./folders.js').Folders} folders
   * @param {import('./upgrade.js').OldStorage} old
   */
  constructor(folders, old) {
    this.#folders = folders;
    this.#old = old;
  }

  /**
   * Works out which files are in use, from what any tab has stored and what this one has not stored yet.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(survey: Survey, files: IDBObjectStore) => T} act runs in the same transaction
   */
  #survey(mode, act) {
    const folders = this.#folders;
    return transact(['progress', 'journals', 'files'], mode, async (transaction) => {
      const files = transaction.objectStore('files');
      /** @type {Survey['stored']} */
      const stored = await listIndex(files.index('facts'));
      const local = folders.list(), paths = [...new Set([...stored.keys(), ...local, ...this.#old.files.keys()])];
      const versions = async (/** @type {string} */ name) =>
        [folders.readText(folders.own + name), await resultOf(transaction.objectStore('progress').get(name))];
      const read = async (/** @type {string} */ path) => (local.includes(path) ? folders.read(path) : await resultOf(files.get(path)))?.bytes;
      const size = (/** @type {string} */ path) => (local.includes(path) ? folders.stat(path).size : stored.get(path)?.[1] ?? 0);

      const edited = [...(await listIndex(transaction.objectStore('journals').index('map'))).values(),
        ...[...this.#old.strandedJournals.values()].map(({map}) => map)];
      const effects = await Promise.all((await versions('settings.json')).map((text) => filesOfStack(text, paths, read)));
      const recent = [...new Set((await versions('recent.json')).flatMap(recentMaps))].filter((map) => size(map) <= MAX_RECENT_BYTES);
      return act({
        stored,
        paths,
        edited: edited.flatMap((map) => filesOfMap(String(map), paths)),
        effects: effects.flat(),
        recent: recent.map((map) => filesOfMap(map, paths)),
      }, files);
    });
  }

  /**
   * Loads the chosen files into this tab, unless its copies are up to date.
   * @param {(survey: Survey) => string[]} choose
   */
  async #load(choose) {
    const {stored, chosen} = await this.#survey('readonly', (survey) => ({...survey, chosen: new Set(choose(survey))}));
    for (const path of chosen) {
      const had = this.#folders.stamp(path) ? this.#folders.stat(path).modified : -1;
      const [modified = -1] = stored.get(path) ?? [], modifiedInOld = this.#old.files.get(path) ?? -1;
      if (had >= Math.max(modified, modifiedInOld)) continue;
      // In this order, since another tab may be moving it.
      const file = (modifiedInOld > modified ? await this.#old.read(path) : undefined) ?? await readFile('files', path);
      if (file) this.#folders.write(path, file);
    }
  }

  async loadForStart() {
    await this.#load(({effects}) => effects); // the stack may have to be read before its effects are known
    await this.#load(({edited, effects, recent}) => [...edited, ...effects, ...recent.flat()]);
  }

  /** For when there is no room even for an empty database. */
  async loadAllOld() {
    for (const path of this.#old.files.keys()) {
      const file = await this.#old.read(path).catch(() => undefined);
      if (file) this.#folders.write(path, file);
    }
  }

  /** @param {string} map */
  loadMap(map) {
    return this.#load(({paths}) => filesOfMap(map, paths));
  }

  /** @param {string} path of a file that the player has opened again */
  tryAgain(path) {
    this.#leftOut.delete(path);
  }

  /** Deletes unused files left by 2.0.0, or else the oldest recent map that nothing needs. False if there is neither. */
  async makeRoom() {
    const {spare, fromOld} = await this.#survey('readwrite', ({stored, edited, effects, recent}, files) => {
      const needed = [...edited, ...effects], used = [...needed, ...recent.flat()];
      const unused = [...this.#old.files].filter(([path]) => !used.includes(path));
      if (unused.length > 0) return {spare: [], fromOld: unused};
      const isSpare = (/** @type {string} */ path) => !needed.includes(path) && (stored.has(path) || this.#old.files.has(path));
      const spare = recent.map((paths) => paths.filter(isSpare)).filter((paths) => paths.length > 0).pop() ?? [];
      for (const path of spare) files.delete(path);
      return {spare, fromOld: [...this.#old.files].filter(([path]) => spare.includes(path))};
    });
    for (const path of spare) this.#leftOut.add(path);
    for (const [path, modified] of fromOld) await this.#old.remove(path, modified);
    return spare.length + fromOld.length > 0;
  }

  /**
   * Deletes unused files, and lists the pending writes. A file of 2.0.0's is only being moved.
   * @returns {Promise<{path: string, use: 'edits' | 'effects' | 'recent' | 'move', write: () => Promise<void>}[]>}
   */
  async prune() {
    const {stored, edited, effects, used} = await this.#survey('readwrite', (survey, files) => {
      const used = new Set([...survey.edited, ...survey.effects, ...survey.recent.flat()]);
      for (const path of survey.stored.keys()) if (!used.has(path)) files.delete(path);
      return {...survey, used};
    });
    for (const [path, modified] of this.#old.files)
      if (used.has(path) && (stored.get(path)?.[0] ?? -1) >= modified) await this.#old.remove(path, modified);

    return [...used].filter((path) => this.#folders.stamp(path)).flatMap((path) => {
      const modified = this.#folders.stat(path).modified, [storedAt = -1] = stored.get(path) ?? [];
      const isStored = path.startsWith(this.#folders.own) ? storedAt === modified : storedAt >= modified;
      const use = this.#old.files.has(path) ? 'move' : edited.includes(path) ? 'edits' : effects.includes(path) ? 'effects' : 'recent';
      const isLeftOut = this.#leftOut.has(path) && (use === 'move' || use === 'recent');
      return isStored || isLeftOut ? [] : {path, use, write: () => this.#write(path)};
    });
  }

  /** @param {string} path */
  async #write(path) {
    if (!this.#folders.stamp(path)) return;
    const file = this.#folders.read(path);
    this.#leftOut.add(path);
    await transact(['files'], 'readwrite', (transaction) => void transaction.objectStore('files').put({...packed(file), size: file.bytes.length}, path));
    this.#leftOut.delete(path);
    if (this.#old.files.has(path)) await this.#old.remove(path, file.modified);
  }
}
