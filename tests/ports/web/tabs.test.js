// Windows that share one storage, with nothing but real input between them.
import assert from 'node:assert/strict';
import {readFileSync, writeFileSync} from 'node:fs';
import {test} from 'node:test';
import {newWindow, withPage} from '../browser.js';
import {deafen, journals, makeHeightmap, openAndKeep, playMoves, progress, restoreAndSave, save, sculpt, showsError, solveLevel,
  winRound} from '../keeping.js';
import {drop, play, press, QUIET, shoot, shows, stored} from '../player.js';
import {until} from '../support.js';

const {SEED = 7, STEPS = 12} = process.env;
const starsOf = async (page, level) => (await progress(page, 'headwaters.json')).levels?.[level]?.stars;

test('two windows that hear nothing of each other keep both their stars, scores and settings, on a slow processor', () => withPage(async (first) => {
  const second = await newWindow(first);
  for (const [page, level] of [[first, 'notch'], [second, 'plug']]) {
    await deafen(page);
    await play(page, `?level=${level}&still`);
  }
  await solveLevel(first, 'notch');
  await solveLevel(second, 'plug');
  await until('both wins', async () => await starsOf(first, 'notch') === 3 && await starsOf(first, 'plug') === 3);

  await play(second, '');
  await play(first, QUIET);
  await first.bringToFront();
  await winRound(first, 'alps', 1);
  await press(first, 'm');
  await until('the setting', async () => (await progress(first, 'settings.json')).muted);
  await second.mouse.move(360, 240);
  await second.mouse.wheel({deltaY: -120});
  await until('the turn of the wheel', async () => (await progress(first, 'settings.json')).maps?.some(({map}) => !map.includes('alps')));
  const map = (await second.title()).split(' ')[0];
  await winRound(second, map, 1);
  await until('both scores', async () => (await progress(first, 'scores.json')).scores?.length === 2);
  assert.equal((await progress(first, 'settings.json')).muted, true);
  assert.deepEqual((await progress(first, 'scores.json')).scores.map(({name, score}) => `${name} ${score}`), ['alps 1000', `${map} 1000`]);
  assert.deepEqual(Object.keys((await progress(first, 'headwaters.json')).levels).sort(), ['notch', 'plug']);
}, {slowdown: 2}));

test('two windows that hear nothing of each other keep both their unfinished levels, which a third one finishes', () => withPage(async (page) => {
  const draftOf = async (level) => (await progress(page, 'drafts.json')).levels?.[level];
  const tabs = {fork: await newWindow(page), rise: await newWindow(page)};
  await play(page, QUIET);
  for (const [level, tab] of Object.entries(tabs)) {
    await deafen(tab);
    await play(tab, `?level=${level}&still`);
  }
  for (const [level, tab] of Object.entries(tabs)) {
    await playMoves(tab, level, 0, 1);
    await until(`the draft of ${level}`, async () => (await draftOf(level))?.done === 1);
    await tab.close();
  }
  assert.equal((await progress(page, 'drafts.json')).left, 'rise');

  for (const level of Object.keys(tabs)) {
    await play(page, `?level=${level}&still`);
    await shoot(page, `resumed-${level}`);
    await solveLevel(page, level, 1);
    await until(`the stars of ${level}`, async () => await starsOf(page, level) === 3);
    await until('the draft emptied', async () => !(await draftOf(level)).strokes);
  }
}));

for (const hasLocks of [true, false]) {
  test(`a live window's edits are not offered, and a dead one's are, ${hasLocks ? 'with' : 'without'} Web Locks`, () => withPage(async (first) => {
    const second = await newWindow(first);
    // As over plain HTTP.
    for (const page of hasLocks ? [] : [first, second])
      await page.evaluateOnNewDocument(() => delete Navigator.prototype.locks && delete Crypto.prototype.subtle);
    await play(first, QUIET);
    await openAndKeep(first, makeHeightmap(64, true));
    const journal = await sculpt(first);

    await play(second, QUIET);
    await press(second, 'Delete', 'm'); // an offer would take the first key for its answer
    await until('the keys', async () => (await progress(second, 'settings.json')).muted);
    assert.deepEqual((await journals(second)).map(({name}) => name), [journal]);

    await first.close();
    await play(second, QUIET);
    await shoot(second, 'recovery');
    assert.equal(await restoreAndSave(second, () => true), 64);
    await until('the journal gone', async () => (await journals(second)).length === 0);
  }));
}

test('two windows that save under one name each keep their own', () => withPage(async (first) => {
  const second = await newWindow(first), means = [];
  for (const page of [first, second]) await play(page, QUIET);
  await sculpt(first);
  for (const page of [first, second]) means.push((await save(page)).mean);
  assert.ok(means[0] > means[1]);
  const saves = await until('both saves', async () => {
    const saves = Object.entries(await stored(first)).filter(([path]) => path.endsWith('/alps-edited.png'));
    return saves.length === 2 && saves;
  });
  assert.deepEqual((await progress(first, 'recent.json')).maps.sort(), saves.map(([path]) => path).sort());
}));

test('two windows that win, sculpt, open files of one name, close and reopen at random lose nothing', (t) => withPage(async (page) => {
  let state = Number(SEED);
  const below = (limit) => (state = state * 48271 % 2147483647) % limit;
  const isPlaced = (width) => width % 2 === 1;
  const levels = ['notch', 'plug', 'fork', 'rise', 'contour'], won = [], opened = [], edited = new Map();
  const tabs = [{page}, {page: await newWindow(page)}];
  let hasDeadEdits = false, nextWidth = 50;

  async function reopen(tab, query) {
    await tab.page.close();
    hasDeadEdits ||= tab.hasEdits;
    Object.assign(tab, {page: await newWindow(page), width: 0, hasEdits: false});
    await play(tab.page, query);
    if (hasDeadEdits) await press(tab.page, 'Escape'); // the offer is left for later
  }
  const deeds = {
    reopen: (tab) => reopen(tab, QUIET),
    async win(tab) {
      const level = levels[won.length % levels.length];
      await reopen(tab, `?level=${level}&still`);
      await solveLevel(tab.page, level);
      await until(`the stars of ${level}`, () => starsOf(tab.page, level));
      won.push(level);
    },
    async open(tab) {
      if (tab.hasEdits) await reopen(tab, QUIET);
      tab.width = nextWidth++;
      opened.push(await openAndKeep(tab.page, makeHeightmap(tab.width, isPlaced(tab.width))));
    },
    async sculpt(tab) {
      if (!tab.width || tab.hasEdits) await deeds.open(tab);
      edited.set(await sculpt(tab.page), tab.width);
      tab.hasEdits = true;
    },
    async openCutOff(tab) {
      writeFileSync('heightmap.png', readFileSync(makeHeightmap(40)[0]).subarray(0, 900));
      await drop(tab.page, 'heightmap.png');
      await until('the refusal', () => showsError(tab.page));
    },
  };

  for (const tab of tabs) await play(tab.page, QUIET);
  const story = [];
  for (let step = 0, deck = []; step < STEPS; step++) {
    if (deck.length === 0) deck = [...Object.keys(deeds), 'sculpt']; // dealt as cards, so that any seed does each
    const which = below(2), [deed] = deck.splice(below(deck.length), 1);
    story.push(`${which} ${deed}`);
    await deeds[deed](tabs[which]);
    const records = await stored(tabs[which].page), after = story.join(', ');
    for (const name of [...edited.keys(), ...opened.slice(-12)]) assert.ok(name in records, `${name} is lost after ${after}`);
    assert.deepEqual(Object.keys(JSON.parse(records['headwaters.json'] ?? '{"levels": {}}').levels), [...new Set(won)], after);
  }
  t.diagnostic(story.join(', '));

  const last = await newWindow(page), restored = [];
  for (const tab of tabs) await tab.page.close();
  for (let left = edited.size; left > 0; left--) {
    await play(last, QUIET);
    restored.push(await restoreAndSave(last, isPlaced));
    await shows(last, 'heightmap-edited.png');
    await until('the journal gone', async () => (await journals(last)).length < left);
  }
  assert.deepEqual(restored.sort(), [...edited.values()].sort());
}));
