import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {test} from 'node:test';
import {merge, PROGRESS_FILES} from '../../src/platform/web/page/merge.js';

const merged = (name, ...files) => JSON.parse(merge(name, ...files.map((file) => file && JSON.stringify({version: 1, ...file}))));

test('every JSON file that the game keeps has a rule, without which the page would not store it', () => {
  const folder = new URL('../../src/', import.meta.url);
  const sources = readdirSync(folder, {recursive: true}).filter((name) => /\.[ch]$/.test(name))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'));
  const names = sources.flatMap((text) => text.match(/(?<=")[\w-]+\.json(?=")/g) ?? []);
  assert.deepEqual([...new Set(names)].sort(), [...PROGRESS_FILES].sort());
});

test('of two results, the better is kept, whichever tab has it', () => {
  const good = {spent: 1, stars: 3}, poor = {spent: 9, stars: 1};
  assert.deepEqual(merged('headwaters.json', undefined, {levels: {a: good, b: poor, c: poor}}, {levels: {a: poor, b: good, d: poor}}).levels,
    {a: good, b: good, c: poor, d: poor});
  const scores = (...list) => ({scores: list.map(([course, score]) => ({course, score}))});
  assert.deepEqual(merged('scores.json', undefined, scores(['a', 900], ['b', 0], ['c', 1]), scores(['a', 500], ['b', 700])).scores,
    scores(['a', 900], ['b', 700], ['c', 1]).scores);
});

test('a day keeps its fewest blocks, its most hints and a win on time', () => {
  const day = (spent, hints, on_time) => ({spent, hints, on_time});
  const one = {days: {a: day(0, 2, false), b: day(3, 0, true), c: day(2, 0, true)}}, other = {days: {a: day(4, 0, true), b: day(2, 1, false)}};
  for (const files of [[one, other], [other, one]])
    assert.deepEqual(merged('daily.json', undefined, ...files).days, {a: day(4, 2, true), b: day(2, 1, true), c: day(2, 0, true)});
});

test('of one level, two edits are both kept, an edit outlasts a deletion, and the better win counts', () => {
  const level = (text, order, best = 0) => ({order, sent: false, best, text});
  const base = {levels: {a: level('old', 1), b: level('old', 1), c: level('old', 1), d: level('old', 1), e: level('old', 1)}};
  const mine = {levels: {a: level('mine', 2), b: {}, c: level('mine', 3), d: level('old', 1, 5), e: {}}};
  const theirs = {levels: {...base.levels, a: level('theirs', 2), b: level('theirs', 3), c: {}, d: level('old', 1, 4)}};
  const {a, b, c, d, e, ...added} = merged('my-levels.json', base, mine, theirs).levels;
  assert.deepEqual([a, b, c, d, e], [level('theirs', 3), level('theirs', 3), level('mine', 3), level('old', 1, 4), {}]);
  assert.deepEqual(Object.values(added), [level('mine', 2)]);
  assert.match(Object.keys(added)[0], /^[0-9a-f]{1,16}$/);
});

test('stars won under a higher par outlast a win in fewer blocks', () => {
  const early = {levels: {a: {spent: 9, stars: 3}}}, late = {levels: {a: {spent: 6, stars: 2}}};
  for (const files of [[early, late], [late, early]])
    assert.deepEqual(merged('headwaters.json', undefined, ...files).levels, {a: {spent: 6, stars: 3}});
});

test('a tab gives only the drafts that it has changed, and a win empties one', () => {
  const draft = (done) => ({done}), base = {left: 'a', levels: {a: draft(1), b: draft(1), c: draft(1)}};
  assert.deepEqual(merged('drafts.json', base, {left: 'd', levels: {...base.levels, a: {}, d: draft(2)}},
    {left: 'e', levels: {...base.levels, b: draft(3), e: draft(3)}}),
  {version: 1, left: 'd', levels: {a: {}, b: draft(3), c: draft(1), d: draft(2), e: draft(3)}});
});

test('a tab gives only the settings and looks that it has changed', () => {
  const look = (map, hour) => ({map, hour}), base = {muted: false, volume: 1, maps: [look('a', 1), look('b', 1)]};
  assert.deepEqual(merged('settings.json', base, {...base, volume: 0.5, maps: [look('b', 1), look('a', 2)]},
    {...base, muted: true, still: true, maps: [look('a', 1), look('b', 3), look('c', 3)]}),
  {version: 1, muted: true, still: true, volume: 0.5, maps: [look('b', 3), look('c', 3), look('a', 2)]});
});

test('the maps that a tab has opened go before those of the other', () => {
  const recent = (...lists) => merged('recent.json', ...lists.map((list) => ({maps: [...list]}))).maps.join('');
  assert.equal(recent('abc', 'xcab', 'yabc'), 'xcyab');
  assert.equal(recent('abc', 'xab', 'yab'), 'xyab'); // where a list holds three
});

test('a damaged file gives way, and a newer one does not', () => {
  assert.equal(merge('recent.json', undefined, '{"version":1,"maps":[]}', '{"vers'), '{"version":1,"maps":[]}');
  assert.equal(merge('recent.json', undefined, '{"version":1,"maps":[]}', '{"version":2}'), '{"version":2}');
});
