// Serves the built page on loopback, as a plain static server would.
import {once} from 'node:events';
import {readdirSync, readFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {extname} from 'node:path';
import {CROSS} from './support.js';

export const SITE = process.env.SITE ?? `${CROSS}/web/site`;
const FOLDER = '/any/path/';
const TYPES = {'.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml'};

let files;

// Puts the page in `folder` at the address, in place of the one that was there.
export function publish(folder) {
  files = new Map(readdirSync(folder).map((name) => [FOLDER + name, readFileSync(`${folder}/${name}`)]));
  files.set(`${FOLDER}bare.html`, '<link rel="icon" href="isoterra.svg">');
}

// The name of each file that has been asked for.
export const requested = [];
// By a file's name: a function that answers in the server's place, given the response.
export const mishaps = new Map();

publish(SITE);
const server = createServer((request, response) => {
  const path = request.url.split('?')[0].replace(/\/$/, '/index.html'), name = path.replace(FOLDER, '');
  requested.push(name);
  if (mishaps.has(name)) return mishaps.get(name)(response);
  response.writeHead(files.has(path) ? 200 : 404, {'content-type': TYPES[extname(path)] ?? 'application/octet-stream'});
  response.end(files.get(path));
}).listen(0, '127.0.0.1').unref();
await once(server, 'listening');
export const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
