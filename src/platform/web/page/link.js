// Turns the page's query into a command line. A link is someone else's text, so only these options pass, and no
// value that could name a file or an address. The program then judges the values as it would anywhere.

const FLAGS = ['fit', 'contours', 'rivers', 'no-rivers', 'still', 'no-hud', 'mute', 'invert', 'despike', 'fill-voids'];
// These would read or write a file. Any other name is ignored, since sites add their own to the links that they pass on.
const REFUSED = ['drape', 'effects', 'record', 'output', 'o'];
const NAME = /^[a-z0-9-]+$/;
const NUMBERS = /^[0-9eEx,.+-]+$/;

/** @type {Map<string, RegExp>} */
const VALUES = new Map([
  ['map', /^([a-z]+|(land|noise):[0-9]+)$/],
  ['height-unit', /^[\w.+-]+$/],
  ['effect', /^[a-z0-9-]+(:([\w=,:# +-]|\.(?=\d))*)?$/],
  ...['look', 'palette', 'style', 'level'].map((name) => /** @type {[string, RegExp]} */ ([name, NAME])),
  ...['grid', 'zoom', 'origin', 'turn', 'hour', 'sea', 'relief', 'time', 'round', 'puzzle', 'map-size', 'crop', 'resize',
    'erode', 'method', 'cell-size'].map((name) => /** @type {[string, RegExp]} */ ([name, NUMBERS])),
]);

/**
 * @param {string} query
 * @returns {string[]}
 * @throws {Error} with a message for the player
 */
export function argumentsOf(query) {
  // Some sites add a second question mark.
  const parts = new URLSearchParams(query.replaceAll('?', '&'));
  // The game's links to resized or eroded land name their method. Those of 2.0 did not, and one that leads to a place
  // or a game there needs the very land that it was made on.
  const hasAny = (/** @type {string[]} */ ...names) => names.some((name) => parts.has(name));
  if (!parts.has('method') && hasAny('erode', 'resize') && hasAny('origin', 'puzzle', 'round')) parts.set('method', '1');
  return [...parts].flatMap(([name, value]) => {
    if (REFUSED.includes(name)) throw new Error(`A link cannot carry "${name}".`);
    if (FLAGS.includes(name) && ['', '1', 'true'].includes(value)) return [`--${name}`];
    const pattern = VALUES.get(name);
    if (!pattern && !FLAGS.includes(name)) return [];
    if (!pattern?.test(value)) throw new Error(`"${value.slice(0, 60)}" is not a value that a link can give ${name}.`);
    if (name !== 'map') return [`--${name}=${value}`];
    // A bare word could be taken for a command.
    return [value === 'blank' || value.includes(':') ? value : `built-in:${value}`];
  });
}

/**
 * The program's complaint about its command line, for someone who followed a link, whose parts have no dashes.
 * @param {string} message
 */
export function complaintOf(message) {
  return message.replace(/(^| )--(?=[a-z])/g, '$1').replace(/^built-in:(\w+): cannot open.*/, 'No map is called "$1".');
}
