// A three-way merge of two tabs' changes to one of the game's JSON stores (JsonStore, in platform/json.h).

/** @typedef {Record<string, unknown>} Fields */
/** @typedef {(base: Fields, mine: Fields, theirs: Fields) => Fields} Rule */

const same = (/** @type {unknown} */ a, /** @type {unknown} */ b) => JSON.stringify(a) === JSON.stringify(b);
const listOf = (/** @type {unknown} */ value) => /** @type {unknown[]} */ (Array.isArray(value) ? value : []);
export const fieldsOf = (/** @type {unknown} */ value) => /** @type {Fields} */ (value instanceof Object ? value : {});

/**
 * Missing or damaged text gives an empty object.
 * @param {string | undefined} text
 */
export function parse(text) {
  try {
    return fieldsOf(JSON.parse(text ?? ''));
  } catch {
    return {};
  }
}

/** @type {Rule} */
function withChanges(base, mine, theirs) {
  return {...theirs, ...Object.fromEntries(Object.entries(mine).filter(([key, value]) => !same(value, base[key])))};
}

/**
 * Of the entries that share a key, the one with the highest rank.
 * @template T
 * @param {T[]} entries
 * @param {(entry: T) => unknown} keyOf
 * @param {(entry: T) => number} rankOf
 */
function best(entries, keyOf, rankOf) {
  /** @type {Map<unknown, T>} */
  const kept = new Map();
  for (const entry of entries) {
    const rival = kept.get(keyOf(entry));
    if (!rival || rankOf(entry) > rankOf(rival)) kept.set(keyOf(entry), entry);
  }
  return [...kept.values()];
}

/**
 * For lists with the latest first: those that this tab has put first, and then the rest of theirs. The game trims
 * the list when it next adds to it.
 * @param {unknown[][]} lists base, mine and theirs
 * @param {(entry: unknown) => unknown} keyOf
 */
function latestFirst([base, mine, theirs], keyOf) {
  /** @type {unknown[]} */
  const moved = [];
  const without = (/** @type {unknown[]} */ list) => list.filter((entry) => !moved.some((other) => keyOf(other) === keyOf(entry)));
  while (!mine.slice(moved.length).every((entry, i) => same(entry, without(base)[i]))) moved.push(mine[moved.length]);
  return [...moved, ...without(theirs)];
}

/**
 * @param {string} list the field that holds it
 * @param {string} key the field that tells its entries apart
 * @returns {Rule}
 */
function latestLast(list, key) {
  return (...files) =>
    ({[list]: latestFirst(files.map((file) => [...listOf(file[list])].reverse()), (entry) => fieldsOf(entry)[key]).reverse()});
}

/**
 * @param {string} table the field that holds them
 * @returns {Rule}
 */
function changedEntries(table) {
  return (...files) => {
    const [base, mine, theirs] = files.map((file) => fieldsOf(file[table]));
    return {[table]: withChanges(base, mine, theirs)};
  };
}

/**
 * For results, where no tab's progress may be lost.
 * @param {string} table the field that holds them
 * @param {(both: (key: string) => number[]) => Fields} better given the two values of each key
 * @returns {Rule}
 */
function betterEntries(table, better) {
  return (_, mine, theirs) => {
    const entries = {...fieldsOf(theirs[table])};
    for (const [name, result] of Object.entries(fieldsOf(mine[table])))
      entries[name] = better((key) => [result, entries[name] ?? result].map((one) => Number(fieldsOf(one)[key])));
    return {[table]: entries};
  };
}

/**
 * Where two tabs have changed one level, both versions are kept, and an edit outlasts a deletion. As in
 * headwaters/editor/shelf.c, a tab that finds another `order` in its entry goes on under a new id.
 * @type {Rule}
 */
function bothDrafts(...files) {
  const [base, mine, theirs] = files.map((file) => fieldsOf(file.levels)), levels = withChanges(base, mine, theirs);
  for (const id of Object.keys(mine).filter((id) => !same(mine[id], base[id]) && !same(theirs[id], base[id]))) {
    const own = fieldsOf(mine[id]), other = fieldsOf(theirs[id]);
    if (!own.text) {
      levels[id] = other;
    } else if (own.text === other.text) {
      levels[id] = {...own, best: Math.min(Number(own.best), Number(other.best)) || own.best || other.best};
    } else if (other.text) {
      levels[id] = own.order === other.order ? {...other, order: Number(other.order) + 1} : other;
      levels[crypto.getRandomValues(new BigUint64Array(1))[0].toString(16)] = own;
    }
  }
  return {levels};
}

/** @type {Map<string, Rule>} */
const RULES = new Map(/** @type {[string, Rule][]} */ ([
  // Stars may have been won under a higher par, so the most stars need not come with the fewest blocks.
  ['headwaters.json', betterEntries('levels', (both) => ({spent: Math.min(...both('spent')), stars: Math.max(...both('stars'))}))],
  // A day that has had hints but no win has spent 0.
  ['daily.json', betterEntries('days', (both) => ({
    spent: Math.min(...both('spent')) || Math.max(...both('spent')),
    hints: Math.max(...both('hints')),
    on_time: both('on_time').includes(1),
  }))],
  ['drafts.json', changedEntries('levels')],
  ['my-levels.json', bothDrafts],
  ['scores.json', (_, mine, theirs) => {
    const scores = [theirs, mine].flatMap((file) => listOf(file.scores)).map(fieldsOf);
    return {scores: best(scores, (entry) => entry.course, (entry) => Number(entry.score))};
  }],
  ['settings.json', latestLast('maps', 'map')],
  ['copies.json', latestLast('copies', 'copy')],
  ['readings.json', changedEntries('maps')],
  ['recent.json', (...files) => ({maps: latestFirst(files.map((file) => listOf(file.maps)), (path) => path)})],
]));

export const PROGRESS_FILES = [...RULES.keys()];

/**
 * The better result of each level and course; of any other key, this tab's value if it has changed that.
 * @param {string} name one of PROGRESS_FILES
 * @param {string | undefined} base the text that `mine` was made from
 * @param {string | undefined} mine
 * @param {string | undefined} theirs
 * @returns {string | undefined}
 */
export function merge(name, base, mine, theirs) {
  if (mine === base || mine === undefined) return theirs ?? mine;
  const [before, own, other] = [base, mine, theirs].map(parse);
  if (theirs === base || !other.version) return mine;
  if (!own.version || Number(other.version) > Number(own.version)) return theirs;
  return JSON.stringify({...withChanges(before, own, other), ...RULES.get(name)?.(before, own, other)});
}
