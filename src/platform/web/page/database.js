// The page's IndexedDB database, with promises. docs/web-and-windows.md describes its records.

const NAME = 'isoterra', VERSION = 1;
const LARGEST_PLAIN = 64 * 1024 ** 2;

/** @typedef {{bytes: Uint8Array<ArrayBuffer>, modified: number}} StoredFile */
/** @typedef {'progress' | 'journals' | 'files' | 'imported'} StoreName */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answer(request) {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}

/**
 * Either all that `work` does is stored, or none of it. It may await only its own requests.
 * @template T
 * @param {IDBTransaction} transaction
 * @param {(transaction: IDBTransaction) => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function complete(transaction, work) {
  const ended = new Promise((done, fail) => {
    transaction.oncomplete = done;
    transaction.onabort = () => fail(transaction.error);
  });
  const [result] = await Promise.all([(async () => work(transaction))(), ended]).catch((failure) => {
    try {
      transaction.abort();
    } catch {
      // It has ended by itself.
    }
    throw transaction.error ?? failure;
  });
  return result;
}

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

async function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore('progress');
    request.result.createObjectStore('imported');
    request.result.createObjectStore('files').createIndex('facts', ['modified', 'size']);
    request.result.createObjectStore('journals').createIndex('map', 'map');
  };
  const database = await answer(request);
  // The player may clear the site's data, or open a newer page, while this one runs.
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = null;
  };
  return database;
}

/**
 * @template T
 * @param {StoreName[]} stores
 * @param {IDBTransactionMode} mode
 * @param {(transaction: IDBTransaction) => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(stores, mode, work) {
  async function attempt() {
    const database = await (connection ??= connect()).catch((failure) => {
      connection = null;
      throw failure;
    });
    return complete(database.transaction(stores, mode, {durability: 'strict'}), work);
  }
  // After a write has found no room, Firefox lets the next transaction only delete.
  return attempt().catch((failure) => (failure?.name === 'InvalidStateError' ? attempt() : Promise.reject(failure)));
}

/**
 * What an index holds for each record, by the record's key. The records themselves are not read.
 * @template T
 * @param {IDBIndex} index
 * @returns {Promise<Map<string, T>>}
 */
export async function listIndex(index) {
  const request = index.openKeyCursor(), list = new Map();
  for (let cursor; (cursor = await answer(request)); cursor.continue()) list.set(cursor.primaryKey, cursor.key);
  return list;
}

/**
 * A file as a record. Chromium takes none of over 127 MB but as a Blob, and Safari's private windows take no Blob.
 * @param {StoredFile} file
 */
export function packed({bytes, modified}) {
  return {bytes: bytes.length > LARGEST_PLAIN ? new Blob([bytes]) : bytes, modified};
}

/**
 * Reads a record of `journals` or `files`.
 * @param {StoreName} store
 * @param {string} key
 * @returns {Promise<StoredFile & {map?: string} | undefined>}
 */
export async function readFile(store, key) {
  const record = await transact([store], 'readonly', (transaction) => answer(transaction.objectStore(store).get(key)));
  return record?.bytes instanceof Blob ? {...record, bytes: new Uint8Array(await record.bytes.arrayBuffer())} : record;
}

/** @param {unknown} failure */
export function isFull(failure) {
  return failure instanceof DOMException && failure.name === 'QuotaExceededError';
}
