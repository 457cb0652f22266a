// Keeps what the program writes in the browser's storage, which all tabs share. A tab stores only the records that it
// has changed, and merges its progress with what is stored, so it never has to be up to date. Nothing is sent anywhere.
import {channelToTabs, holds, isFull, lock, packed, readFile, resultOf, transact, unlock} from './database.js';
import {Folders, headerOf, isJournal, nameOf, stemOf} from './folders.js';
import {KeptFiles} from './kept_files.js';
import {merge, PROGRESS_FILES} from './merge.js';
import {OldStorage} from './upgrade.js';

const RETRY_MS = 5000;
const WINS = ['headwaters.json', 'daily.json', 'scores.json'], OWN_LEVELS = 'my-levels.json';

/** @param {unknown} failure */
function causeOf(failure) {
  if (isFull(failure)) return 'The browser\'s storage is full';
  if (failure instanceof DOMException && failure.name === 'VersionError') return 'A newer isoterra has taken over the storage';
  return 'The browser refuses storage';
}

async function storedJournals() {
  return (await transact(['journals'], 'readonly', (transaction) => resultOf(transaction.objectStore('journals').getAllKeys()))).map(String);
}

export class BrowserStorage {
  #old = new OldStorage();
  #tabs = channelToTabs('storage');
  /** @type {Map<string, string | undefined>} The stored text that each progress file in this tab was made from. */
  #bases = new Map();
  /** @type {Map<string, string | undefined>} The stamp that each journal had when it was last stored or loaded. */
  #journals = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #syncIsQueued = false;
  #retry = 0;
  /** @type {Set<string>} What has failed since it last worked. */
  #failing = new Set();
  /** @type {string[]} Messages for the game to show. */
  warnings = [];

  /** @param {import('./isoterra.js').Program['FS']} FS */
  constructor(FS) {
    this.folders = new Folders(FS);
    this.files = new KeptFiles(this.folders, this.#old);
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   */
  #enqueue(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /** @param {string} name */
  #text(name) {
    return this.folders.readText(this.folders.own + name);
  }

  /** @param {string} name */
  #hasChanged(name) {
    return this.#text(name) !== this.#bases.get(name);
  }

  get hasUnstoredWork() {
    return [...WINS, OWN_LEVELS].some((name) => this.#hasChanged(name));
  }

  /**
   * @param {string} what
   * @param {unknown} failure
   * @param {string} outcome
   */
  #warnOnce(what, failure, outcome) {
    const warning = `${causeOf(failure)}, so ${outcome}`;
    if (this.#failing.has(what)) return;
    this.#failing.add(what);
    console.warn(warning, String(failure));
    if (!this.warnings.includes(warning)) this.warnings.push(warning);
  }

  /**
   * For data that must not be lost: evicts recent maps to make room, and otherwise retries later.
   * @param {string} what
   * @param {() => Promise<unknown>} write
   * @param {string} outcome of a failure
   */
  async #writeOrRetry(what, write, outcome) {
    for (;;) {
      try {
        await write();
        return void this.#failing.delete(what);
      } catch (failure) {
        if (isFull(failure) && await this.files.makeRoom().catch(() => false)) continue;
        this.#retry ||= setTimeout(() => {
          this.#retry = 0;
          this.sync();
        }, RETRY_MS);
        return this.#warnOnce(what, failure, outcome);
      }
    }
  }

  /**
   * Merges this tab's changes into the stored file, and takes in the other tabs'.
   * @param {string} name
   */
  async #syncProgress(name) {
    const mine = this.#text(name), writes = this.#hasChanged(name);
    const merged = await transact(['progress'], writes ? 'readwrite' : 'readonly', async (transaction) => {
      const progress = transaction.objectStore('progress');
      const merged = merge(name, this.#bases.get(name), mine, await resultOf(progress.get(name)));
      if (writes) progress.put(merged, name);
      return merged;
    });
    this.#bases.set(name, merged);
    this.#setText(name, merge(name, mine, this.#text(name), merged)); // the game has run on meanwhile
    if (writes) this.#tabs?.postMessage(name);
  }

  /**
   * @param {string} name
   * @param {string | undefined} text
   */
  #setText(name, text) {
    if (text !== undefined && text !== this.#text(name)) this.folders.writeText(this.folders.own + name, text);
  }

  async #storeProgress() {
    for (const name of PROGRESS_FILES) {
      if (!this.#hasChanged(name)) await this.#syncProgress(name).catch(() => undefined);
      // Warn about every win that is not stored, but only once about settings.
      else if (WINS.includes(name)) await this.#writeOrRetry(String(this.#text(name)), () => this.#syncProgress(name), 'this win lasts only until the tab closes');
      else if (name === OWN_LEVELS) await this.#writeOrRetry(name, () => this.#syncProgress(name), 'this level lasts only until the tab closes: copy its link');
      else await this.#writeOrRetry('settings', () => this.#syncProgress(name), 'settings and unfinished levels last only until the tab closes');
    }
  }

  async #storeJournals() {
    const folders = this.folders;
    const stored = await storedJournals().catch(() => [...this.#journals.keys()]);
    const present = folders.list(folders.own).filter(isJournal).map(nameOf);
    // Deletions come last, in case a journal was only renamed.
    for (const name of new Set([...present, ...this.#journals.keys()])) {
      const path = folders.own + name;
      const isMissing = holds(stemOf(name)) && !stored.includes(name) && !this.#old.strandedJournals.has(name);
      if (folders.stamp(path) === this.#journals.get(name) && !isMissing) continue;
      await this.#writeOrRetry(name, async () => {
        const stamp = await transact(['journals'], 'readwrite', (transaction) => {
          const journals = transaction.objectStore('journals'), file = folders.stamp(path) && folders.read(path);
          if (file) journals.put({...packed(file), map: String(headerOf(file.bytes).map)}, name);
          else journals.delete(name);
          return folders.stamp(path);
        });
        if (stamp) this.#journals.set(name, stamp);
        else this.#journals.delete(name);
        if (!stamp) this.#tabs?.postMessage(name);
      }, 'no recovery copy is kept: save often');
    }
  }

  async #storeFiles() {
    for (const {path, use, write} of await this.files.prune().catch(() => [])) {
      // A large file is not copied again at every stroke.
      if (this.#retry && this.#failing.has(path)) continue;
      if (use === 'edits') await this.#writeOrRetry(path, write, `${nameOf(path)} is not kept with its recovery copy: save often`);
      else if (use === 'effects') await this.#writeOrRetry(path, write, 'the saved effects last only until the tab closes');
      else await write().catch((failure) => use === 'recent' && this.#warnOnce(`recent ${path}`, failure, `${nameOf(path)} will not be among the maps next time`));
    }
  }

  /** Call after the program has written or removed a file. */
  sync() {
    if (this.#syncIsQueued) return;
    this.#syncIsQueued = true;
    void this.#enqueue(async () => {
      this.#syncIsQueued = false;
      await this.#storeProgress();
      await this.#storeJournals();
      await this.#storeFiles();
    });
  }

  /**
   * @param {string} name
   * @param {import('./database.js').StoredFile} file
   */
  #loadJournal(name, file) {
    this.folders.write(this.folders.own + name, file);
    this.#journals.set(name, this.folders.stamp(this.folders.own + name));
  }

  /** Fills this tab's folders. The game still runs if the browser refuses storage. */
  async load() {
    try {
      await this.#old.takeOver();
      for (const [name, file] of this.#old.strandedJournals) this.#loadJournal(name, file);
      await Promise.all(PROGRESS_FILES.map((name) => this.#syncProgress(name)));
      for (const name of await storedJournals()) {
        const file = await readFile('journals', name);
        if (file) this.#loadJournal(name, file);
      }
    } catch (failure) {
      this.#warnOnce('settings', failure, 'stars, settings, files and edits last only until the tab closes');
    }
    for (const {name, base, text} of this.#old.strandedProgress) this.#setText(name, merge(name, base, text, this.#text(name)));
    await this.files.loadForStart().catch(() => this.files.loadAllOld());
    this.#tabs?.addEventListener('message', () => this.sync());
    this.sync();
  }

  /**
   * Takes the lock on a journal, unless a live tab has it. Since this tab started, its owner may have added to it,
   * or finished with it, so it is read again, and its map with it.
   * @param {string} lockPath
   */
  async claim(lockPath) {
    const stem = stemOf(nameOf(lockPath)), name = [...this.#journals.keys()].find((journal) => stemOf(journal) === stem);
    if (!name) return lock(stem, true);
    return this.#enqueue(async () => {
      if (!await lock(stem, false)) return false;
      const file = await readFile('journals', name).catch(() => undefined);
      if (file) this.#loadJournal(name, file);
      const {map} = file ?? this.#old.strandedJournals.get(name) ?? {};
      if (map === undefined) unlock(stem);
      else await this.files.loadMap(map).catch(() => undefined); // the game says so if it cannot open the map
      return holds(stem);
    });
  }

  /**
   * Unlocks only after the journal's last state is stored. Otherwise another tab could offer edits that were saved.
   * @param {string} lockPath
   */
  release(lockPath) {
    this.sync();
    void this.#enqueue(async () => unlock(stemOf(nameOf(lockPath))));
  }
}
