// Migrates what 2.0.0's page stored: one folder, mirrored in a database of its own. A record is deleted there only once
// its copy is stored, and is read from there until then, so the migration may stop or run out of room at any point.
// What a 2.0.0 tab that is still open writes there is migrated at the next start.
import {complete, listIndex, packed, readFile, resultOf, transact} from './database.js';
import {folderOf, headerOf, isJournal, nameOf} from './folders.js';
import {merge, PROGRESS_FILES} from './merge.js';

/** @typedef {import('./database.js').StoredFile} StoredFile */

const USER_FOLDER = '/libsdl/isoterra/', OPENED = '/libsdl/opened/';
const MAX_INODES = 200000;

/** @returns {Promise<IDBDatabase | null>} */
function openIfThere() {
  const request = indexedDB.open('/libsdl');
  return new Promise((done) => {
    request.onupgradeneeded = () => request.transaction?.abort();
    request.onsuccess = () => done(request.result);
    request.onerror = (event) => {
      event.preventDefault();
      done(null);
    };
  });
}

/**
 * hash_mix, of base/random.h.
 * @param {bigint} value
 */
function mix(value) {
  value = BigInt.asUintN(64, value);
  value = BigInt.asUintN(64, (value ^ value >> 30n) * 0xbf58476d1ce4e5b9n);
  value = BigInt.asUintN(64, (value ^ value >> 27n) * 0x94d049bb133111ebn);
  return value ^ value >> 31n;
}

/**
 * 2.0.0 mixed the map's inode number, which a reload changes, into the stamp in a journal. If some number gives that
 * stamp, the map is as it was, and the journal gets the stamp that file_stamp now gives it.
 * @param {Uint8Array} journal
 * @param {StoredFile} map
 */
function renewStamp(journal, map) {
  const known = mix(mix(BigInt(map.modified) * 1000000n) + BigInt(map.bytes.length));
  const stampWith = (/** @type {number} */ inode) => (mix(known + BigInt(inode)) | 1n).toString(16).padStart(16, '0');
  const {stamp} = headerOf(journal);
  let inode = 0;
  while (inode < MAX_INODES && stampWith(inode) !== stamp) inode++;
  const at = new TextDecoder('latin1').decode(journal.subarray(0, journal.indexOf(10))).indexOf(`"stamp":"${stamp}"`);
  if (inode < MAX_INODES && at >= 0) journal.set(new TextEncoder().encode(`"stamp":"${stampWith(0)}"`), at);
}

export class OldStorage {
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {Map<string, number>} When each map, effect or other file that is still there was written. */
  files = new Map();
  /** @type {{name: string, base: string | undefined, text: string}[]} Progress for which there was no room. */
  strandedProgress = [];
  /** @type {Map<string, StoredFile & {map: string}>} Journals for which there was no room. */
  strandedJournals = new Map();

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<T>} work
   */
  async #use(mode, work) {
    if (!this.#database) return undefined;
    return complete(this.#database.transaction('FILE_DATA', mode), (transaction) => work(transaction.objectStore('FILE_DATA')));
  }

  /**
   * @param {string} path
   * @returns {Promise<StoredFile | undefined>}
   */
  async read(path) {
    const record = await this.#use('readonly', (store) => resultOf(store.get(path)));
    return record?.contents && {bytes: new Uint8Array(record.contents), modified: record.timestamp.getTime()};
  }

  /**
   * Deletes a record, unless an old tab has written it since `modified`.
   * @param {string} path
   * @param {number} modified
   */
  async remove(path, modified) {
    await this.#use('readwrite', async (store) => {
      if ((await listIndex(store.index('timestamp'))).get(path)?.getTime() === modified) store.delete(path);
    });
    this.files.delete(path);
  }

  /**
   * Progress is small, so the original stays. The last import is recorded, and only changes since then are merged.
   * @param {string} name
   * @param {StoredFile} file
   */
  async #takeProgress(name, file) {
    const text = new TextDecoder().decode(file.bytes);
    /** @type {string | undefined} */
    let base;
    await transact(['progress', 'imported'], 'readwrite', async (transaction) => {
      const progress = transaction.objectStore('progress'), imported = transaction.objectStore('imported');
      base = await resultOf(imported.get(name));
      if (text === base) return;
      progress.put(merge(name, base, text, await resultOf(progress.get(name))), name);
      imported.put(text, name);
    }).catch(() => this.strandedProgress.push({name, base, text}));
  }

  /**
   * The journal's time is recorded, so that it does not come back after the player deletes it.
   * @param {string} name
   * @param {StoredFile} file
   */
  async #takeJournal(name, file) {
    const map = String(headerOf(file.bytes).map);
    const source = await this.read(map) ?? await readFile('files', map).catch(() => undefined);
    if (source) renewStamp(file.bytes, source);
    await transact(['journals', 'imported'], 'readwrite', async (transaction) => {
      const journals = transaction.objectStore('journals'), imported = transaction.objectStore('imported');
      if (await resultOf(imported.get(name)) === file.modified) return;
      if (!((await resultOf(journals.get(name)))?.modified > file.modified)) journals.put({...packed(file), map}, name);
      imported.put(file.modified, name);
    }).then(() => this.remove(USER_FOLDER + name, file.modified), () => this.strandedJournals.set(name, {...file, map}));
  }

  /** Takes the progress and the journals. The other files move as they are needed: see kept_files.js. */
  async takeOver() {
    this.#database = await openIfThere();
    /** @type {Map<string, Date> | undefined} */
    const times = await this.#use('readonly', (store) => listIndex(store.index('timestamp')));
    for (const [path, time] of times ?? []) {
      const name = nameOf(path), isUsers = folderOf(path) === USER_FOLDER;
      if (isUsers && (PROGRESS_FILES.includes(name) || isJournal(path))) {
        const file = await this.read(path);
        if (file) await (isJournal(path) ? this.#takeJournal(name, file) : this.#takeProgress(name, file));
      } else if (isUsers || folderOf(path) === OPENED) {
        this.files.set(path, time.getTime());
      }
    }
  }
}
