// The program's files. Its user folder lives in the browser's own storage, and so do the files that the player opens,
// so that unsaved edits still have their map after a reload. Nothing is sent anywhere.

/** @typedef {import('./isoterra.js').Program} Program */

const STORED = '/libsdl'; // where SDL puts a user folder
const OPENED = `${STORED}/opened`;
const PASSING = '/passing'; // the working folder, for downloads and for files too large to store
// What only describes a map, where its format has no room for its place or its scale.
const SIDECAR = /\.(prj|aux\.xml|(?!raw)[a-z0-9]{2}w|wld)$/i;
const LARGEST_FILE = 1024 ** 3, LARGEST_STORED = 128 * 1024 ** 2, MOST_STORED = 24;

// Each tab stores its whole folder, so it must first take in what the others have stored.
let isBehind = true;
let caughtUp = Promise.resolve();

/** @param {Program['FS']} FS */
function catchUp(FS) {
  // A browser that refuses storage still plays, and forgets.
  if (isBehind) caughtUp = new Promise((done) => FS.syncfs(true, () => done()));
  isBehind = false;
  return caughtUp;
}

/** @param {Program} program */
function followOtherTabs({FS, IDBFS}) {
  const tabs = new BroadcastChannel('isoterra');
  const {syncfs} = IDBFS;
  IDBFS.syncfs = (mount, populate, done) => syncfs(mount, populate, (error) => {
    if (!populate) tabs.postMessage('stored');
    done(error);
  });
  tabs.onmessage = () => void (isBehind = true);
  addEventListener('focus', () => void catchUp(FS));
}

/**
 * @param {Program} program
 * @returns {Promise<void>}
 */
export async function mountFolders(program) {
  const {FS, IDBFS} = program;
  FS.mkdirTree(STORED);
  FS.mkdirTree(PASSING);
  FS.chdir(PASSING);
  FS.mount(IDBFS, {autoPersist: true}, STORED);
  followOtherTabs(program);
  await catchUp(FS);
  FS.mkdirTree(OPENED);

  const newestFirst = FS.readdir(OPENED).filter((name) => name !== '.' && name !== '..').map((name) => `${OPENED}/${name}`)
    .sort((a, b) => FS.stat(b).mtime.getTime() - FS.stat(a).mtime.getTime());
  for (const path of newestFirst.slice(MOST_STORED)) FS.unlink(path);
}

/**
 * @param {Program} program
 * @param {File[]} files
 * @returns {Promise<void>}
 * @throws {Error} with a message for the player
 */
export async function openFiles(program, files) {
  const tooLarge = files.find((file) => file.size > LARGEST_FILE);
  if (tooLarge) throw new Error(`${tooLarge.name} is too large for a browser's tab: the limit is 1 GB. The desktop game opens it.`);
  await catchUp(program.FS);
  const folder = files.some((file) => file.size > LARGEST_STORED) ? PASSING : OPENED;
  for (const file of files)
    program.FS.writeFile(`${folder}/${file.name}`, new Uint8Array(await file.arrayBuffer()), {canOwn: true});
  const opened = files.filter((file) => !SIDECAR.test(file.name) || files.length === 1);
  for (const path of [...opened.map((file) => `${folder}/${file.name}`), null])
    program.ccall('program_take_drop', null, ['string'], [path]);
}

/**
 * @param {Program} program
 * @param {string} path
 */
export function download({FS}, path) {
  const name = path.slice(path.lastIndexOf('/') + 1), folder = path.slice(0, -name.length);
  const stems = [name, name.replace(/\.[^.]*$/, '')];
  const sidecars = FS.readdir(`${folder}.`).filter((other) => SIDECAR.test(other) && stems.includes(other.replace(SIDECAR, '')));
  for (const file of [name, ...sidecars]) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([FS.readFile(folder + file)]));
    link.download = file;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }
}
