// What the tabs of a browser share: the IndexedDB database, wrapped in promises, and locks.
// docs/web-and-windows.md describes the records.

const NAME = 'isoterra', VERSION = 1;
const MAX_PLAIN_BYTES = 64 * 1024 ** 2;

/** @typedef {{bytes: Uint8Array<ArrayBuffer>, modified: number}} StoredFile */
/** @typedef {'progress' | 'journals' | 'files' | 'imported'} StoreName */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}

/**
 * Commits all that `work` does, or none of it. `work` may await only its own requests.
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
  const database = await resultOf(request);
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

/** Opening takes a while, which can pass during the download. A failure is met again by the first real use. */
export function openEarly() {
  void transact(['progress'], 'readonly', () => undefined).catch(() => undefined);
}

/**
 * What an index holds for each record, by the record's key. The records themselves are not read.
 * @template T
 * @param {IDBIndex} index
 * @returns {Promise<Map<string, T>>}
 */
export async function listIndex(index) {
  const request = index.openKeyCursor(), list = new Map();
  for (let cursor; (cursor = await resultOf(request)); cursor.continue()) list.set(cursor.primaryKey, cursor.key);
  return list;
}

/**
 * A file as a record. Chromium needs a Blob above 127 MB, and Safari's private windows refuse Blobs.
 * @param {StoredFile} file
 */
export function packed({bytes, modified}) {
  return {bytes: bytes.length > MAX_PLAIN_BYTES ? new Blob([bytes]) : bytes, modified};
}

/**
 * Reads a record of `journals` or `files`.
 * @param {StoreName} store
 * @param {string} key
 * @returns {Promise<StoredFile & {map?: string} | undefined>}
 */
export async function readFile(store, key) {
  const record = await transact([store], 'readonly', (transaction) => resultOf(transaction.objectStore(store).get(key)));
  return record?.bytes instanceof Blob ? {...record, bytes: new Uint8Array(await record.bytes.arrayBuffer())} : record;
}

/** @param {unknown} failure */
export function isFull(failure) {
  return failure instanceof DOMException && failure.name === 'QuotaExceededError';
}

// A lock lasts until it is released or its tab ends, so it also tells a live tab from a dead one.
const REPLY_TIMEOUT_MS = 500;

/** @type {Map<string, () => void>} */
const held = new Map();

/**
 * Null where storage is refused, as tabs may then share nothing.
 * @param {string} name
 */
export function channelToTabs(name) {
  try {
    return new BroadcastChannel(`isoterra ${name}`);
  } catch {
    return null;
  }
}

// A page served over plain HTTP has no Web Locks, so there a tab asks the others, and the holder replies.
const tabs = channelToTabs('locks');
tabs?.addEventListener('message', ({data}) => held.has(data.asks) && tabs.postMessage({holds: data.asks}));

/**
 * @param {string} name
 * @returns {Promise<(() => void) | null>}
 */
function askTabs(name) {
  held.set(name, () => undefined); // if two tabs ask at once, both are refused
  return new Promise((done) => {
    tabs?.addEventListener('message', ({data}) => data.holds === name && done(null), {signal: AbortSignal.timeout(REPLY_TIMEOUT_MS)});
    tabs?.postMessage({asks: name});
    setTimeout(done, REPLY_TIMEOUT_MS, () => undefined);
  });
}

/**
 * @param {string} name
 * @returns {Promise<(() => void) | null>}
 */
function askBrowser(name) {
  return new Promise((done) => {
    navigator.locks.request(`isoterra ${name}`, {ifAvailable: true}, (lock) => (lock ? new Promise((end) => done(() => end(null))) : done(null)))
      .catch(() => done(() => undefined)); // with storage refused, there is nothing for tabs to share
  });
}

/**
 * @param {string} name
 * @param {boolean} isNew whether this tab has just made the name up, so that no other need be asked
 * @returns {Promise<boolean>} whether it was free
 */
export async function lock(name, isNew) {
  if (held.has(name)) return false;
  const release = navigator.locks ? await askBrowser(name) : isNew ? () => undefined : await askTabs(name);
  if (release) held.set(name, release);
  else held.delete(name);
  return !!release;
}

/** @param {string} name */
export function unlock(name) {
  held.get(name)?.();
  held.delete(name);
}

/** @param {string} name */
export const holds = (name) => held.has(name);
