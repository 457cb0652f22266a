// Which files are worth storing: those that unsaved edits, the saved effects or the recent maps name.
import {fieldsOf, parse} from './merge.js';

const MOST_HEADER_BYTES = 32768;
// What only describes a map, where its format has no room for its place or its scale.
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
  return parse(new TextDecoder().decode(bytes.subarray(0, MOST_HEADER_BYTES)).split('\n')[0]);
}

/**
 * A map and its sidecars.
 * @param {string} map
 * @param {string[]} paths all that there are
 */
export function filesOfMap(map, paths) {
  return paths.filter((path) => path === map || (SIDECAR.test(path) && [map, stemOf(map)].includes(path.replace(SIDECAR, ''))));
}

/**
 * @param {string | undefined} recent the text of recent.json
 * @returns {string[]} the latest first
 */
export function recentMaps(recent) {
  const {maps} = parse(recent);
  return Array.isArray(maps) ? maps.map(String) : [];
}

/**
 * An effect may read any file that came with it.
 * @param {string | undefined} settings the text of settings.json
 * @param {string[]} paths all that there are
 * @param {(path: string) => Promise<Uint8Array | undefined>} read
 */
export async function filesOfStack(settings, paths, read) {
  const stack = paths.find((path) => path === parse(settings).effects);
  if (!stack) return [];
  const {effects} = parse(new TextDecoder().decode(await read(stack)));
  const named = (Array.isArray(effects) ? effects : []).map(fieldsOf)
    .flatMap((entry) => [entry.effect, ...Object.values(fieldsOf(entry.inputs))])
    .map((value) => String(value).replace(/^\.\//, folderOf(stack)));
  const folders = named.filter((path) => paths.includes(path)).map(folderOf);
  return paths.filter((path) => path === stack || folders.includes(folderOf(path)));
}
