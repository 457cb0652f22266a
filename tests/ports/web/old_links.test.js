// Links that isoterra 2.0 copied.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {argumentsOf} from '../../../src/platform/web/page/link.js';

test('a link to a place or a game on land that 2.0 eroded or resized keeps that land', () => {
  const methodsOf = (/** @type {string} */ query) => argumentsOf(query).filter((word) => word.startsWith('--method'));
  for (const query of ['map=noise:3&erode=0.5&puzzle=4', 'map=alps&resize=99x99&origin=3,4', 'erode=1&round=2'])
    assert.deepEqual(methodsOf(query), ['--method=1'], query);
  assert.deepEqual(methodsOf('map=noise:3&method=2&erode=0.5&puzzle=4'), ['--method=2']);
  for (const query of ['map=noise:3&erode=0.5', 'map=alps&origin=3,4'])
    assert.deepEqual(methodsOf(query), [], query);
});
