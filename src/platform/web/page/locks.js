// Tells a live tab from a dead one: a lock lasts until it is given up, or its tab ends.

const ANSWER_MS = 500;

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

// A page served over plain HTTP has no Web Locks, so there the holder answers for itself.
const tabs = channelToTabs('locks');
tabs?.addEventListener('message', ({data}) => held.has(data.asks) && tabs.postMessage({holds: data.asks}));

/**
 * @param {string} name
 * @returns {Promise<(() => void) | null>}
 */
function askTabs(name) {
  held.set(name, () => undefined); // of two that ask at once, neither may get it
  return new Promise((done) => {
    tabs?.addEventListener('message', ({data}) => data.holds === name && done(null), {signal: AbortSignal.timeout(ANSWER_MS)});
    tabs?.postMessage({asks: name});
    setTimeout(done, ANSWER_MS, () => undefined);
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
