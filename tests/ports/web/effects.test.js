// Effect files that a browser's stricter GLSL refuses, and devices that fall short with textures of floats.
import assert from 'node:assert/strict';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {test} from 'node:test';
import {BROWSER} from '../browser.js';
import {runCommand} from '../command_line.js';
import {difference, linux, tool} from '../support.js';

const LIBERTIES = new URL('../../effects/liberties/', import.meta.url);
const VIEW = ['render', 'alps', '--size', '640x360'];

async function assertLikeLinux(words, options, levels = 0.5) {
  const {complaint} = await runCommand([...words, '-o', 'page.png'], options);
  assert.equal(complaint, '');
  linux(...words, '-o', 'linux.png');
  assert.ok(difference('page.png', 'linux.png') < levels, `${difference('page.png', 'linux.png')} levels apart`);
}

test('effects that take the liberties of desktop GLSL draw as on Linux', async () => {
  // Each fills one row of pixels, and leaves the others as they were.
  const names = readdirSync(LIBERTIES);
  for (const [row, name] of names.entries())
    writeFileSync(name, `${readFileSync(new URL(name, LIBERTIES), 'utf8').replace('void main()', 'void paint()')}
      void main() { paint(); if (int(gl_FragCoord.y) != ${row}) gl_FragColor = IMG_THIS_PIXEL(inputImage); }`);
  await assertLikeLinux(['render', 'alps', '--size', `16x${names.length}`, ...names.flatMap((name) => ['--effect', name])]);
  assert.match(tool('convert', 'page.png', '-unique-colors', 'txt:'), /: 1,1,.*\n.*#336699/);
});

test('a vertex shader may take them too', async () => {
  writeFileSync('shift.fs', '/*{}*/ varying vec2 from; void main() { gl_FragColor = IMG_NORM_PIXEL(inputImage, from); }');
  writeFileSync('shift.vs', `varying vec2 from; vec2 step_size = 40 / RENDERSIZE;
    void main() { isf_vertShaderInit(); from = isf_FragNormCoord + step_size; }`);
  await assertLikeLinux([...VIEW, '--effect', 'shift.fs'], {files: ['shift.vs']});
});

// A small buffer, stretched over the picture, whose values are far outside 0 to 1. `offset` needs 32 bits.
const floatEffect = (offset) => `/*{"PASSES": [{"TARGET": "small", "FLOAT": true, "WIDTH": 3, "HEIGHT": 2}, {}]}*/
  void main() {
    vec4 stretched = (IMG_THIS_PIXEL(small) + texture2D(small, isf_FragNormCoord)) / 2.0;
    gl_FragColor = PASSINDEX == 0 ? vec4(isf_FragNormCoord, 1.0, 1.0) * -8.0 + ${offset}
                                  : IMG_THIS_PIXEL(inputImage) * (stretched - ${offset}) / -8.0;
  }`;

const DISSOLVE = [...VIEW, '--effect', 'dissolve:threshold=0.4'];

// The browser then refuses these extensions, and holds the program to that.
const without = (...missing) => ({prepare: (page) => page.evaluateOnNewDocument((missing) => {
  const {getExtension} = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function(name) {
    return missing.includes(name) ? null : getExtension.call(this, name);
  };
}, missing)});

test('FLOAT buffers keep 32 bits where the driver cannot filter them, as on an iPhone', async () => {
  writeFileSync('floats.fs', floatEffect('9000.0'));
  await assertLikeLinux([...DISSOLVE, '--effect', 'floats.fs'], without('OES_texture_float_linear'));
});

test('FLOAT buffers keep their range where there are only halves', {skip: BROWSER === 'firefox' && 'it has no halves'}, async () => {
  writeFileSync('floats.fs', floatEffect('0.0'));
  await assertLikeLinux([...DISSOLVE, '--effect', 'floats.fs'], without('EXT_color_buffer_float'));
});

// Its rim is then drawn from 256 steps of noise.
test('dissolve draws where there are no floats at all', () =>
  assertLikeLinux(DISSOLVE, without('EXT_color_buffer_float', 'EXT_color_buffer_half_float'), 1.5));
