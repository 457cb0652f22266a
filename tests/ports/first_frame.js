// first_frame.js QUERY: the milliseconds from a blank page to a finished frame. Not a test: scripts/benchmark runs it.
import {closeBrowser, withPage} from './browser.js';
import {address} from './site.js';

await withPage(async (page) => {
  const start = performance.now();
  await page.goto(address + process.argv[2]);
  await page.waitForFunction(() => document.querySelector('#cover').hidden, {polling: 5});
  await page.evaluate(() => {
    const gl = document.querySelector('canvas').getContext('webgl2');
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)); // this waits for the drawing
  });
  console.log(performance.now() - start);
}, {viewport: {width: 800, height: 600}});
await closeBrowser();
