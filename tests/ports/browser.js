// Starts the browser that BROWSER names, with real windows on the display, and gives each test storage of its own.
import assert from 'node:assert/strict';
import {mkdirSync, mkdtempSync, writeFileSync} from 'node:fs';
import puppeteer from 'puppeteer-core';
import {address} from './site.js';
import {PATIENCE_MS, scratch} from './support.js';

export const {BROWSER = 'chromium'} = process.env;
// Deleting a lost context's objects is harmless.
const FAULT = /INVALID_(ENUM|VALUE|OPERATION)(?!: delete\w*: object does not belong)|Content.Security/;
// No host name resolves, so that the browser cannot contact its vendor.
const LAUNCHERS = {
  chromium(profile, {refusesStorage}) {
    mkdirSync(`${profile}/Default`);
    writeFileSync(`${profile}/Default/Preferences`, JSON.stringify({
      profile: {default_content_setting_values: {automatic_downloads: 1, cookies: refusesStorage ? 2 : 1}},
    }));
    return {
      executablePath: '/usr/bin/chromium',
      args: [`--use-angle=${process.env.ANGLE ?? 'gl'}`, '--ignore-gpu-blocklist', '--enable-unsafe-swiftshader',
        '--disable-gpu-watchdog', '--disable-quic', '--no-sandbox', '--autoplay-policy=document-user-activation-required',
        '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    };
  },
  firefox: (profile, {refusesStorage, quota}) => ({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    extraPrefsFirefox: {
      'webgl.force-enabled': true,
      'network.proxy.type': 0,
      'network.dns.disabled': true,
      'dom.disable_beforeunload': false,
      'focusmanager.testmode': false,
      'browser.download.alwaysOpenPanel': false,
      ...refusesStorage && {'network.cookie.cookieBehavior': 2},
      ...quota && {'dom.quotaManager.temporaryStorage.fixedLimit': Math.ceil(quota / 1024)},
    },
  }),
};

function launch(settings = {}) {
  const userDataDir = mkdtempSync(`${scratch}/profile-`);
  return puppeteer.launch({
    headless: false,
    userDataDir,
    defaultViewport: null,
    timeout: PATIENCE_MS,
    protocolTimeout: PATIENCE_MS,
    ...LAUNCHERS[BROWSER](userDataDir, settings),
  });
}

let shared = null;

export async function closeBrowser() {
  await (await shared)?.close();
  shared = null;
}

// Lets all of a browser's processes run for only one part in `slowdown` of the time. Returns a function that stops this.
function throttle(browser, slowdown) {
  const signal = (name) => process.kill(-browser.process().pid, name);
  let turn = 0;
  const timer = setInterval(() => signal(turn++ % slowdown ? 'SIGSTOP' : 'SIGCONT'), 20);
  return () => {
    clearInterval(timer);
    signal('SIGCONT');
  };
}

const visits = new WeakMap(); // by browser context

// The folder that the downloads of this page, and of its other windows, go to.
export const downloadsOf = (page) => visits.get(page.browserContext()).downloads;
// The kinds of question that the browser has asked, such as 'beforeunload'. Each is answered with yes.
export const questionsOf = (page) => visits.get(page.browserContext()).questions;

async function openWindow(context) {
  const {faults, questions, viewport, quota} = visits.get(context);
  const page = await context.newPage({type: 'window'});
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => faults.push(error.stack ?? String(error)));
  page.on('console', (line) => FAULT.test(line.text()) && faults.push(line.text()));
  page.on('request', (request) => request.url().replace(/^blob:/, '').startsWith(new URL(address).origin) || faults.push(request.url()));
  page.on('dialog', (dialog) => {
    questions.push(dialog.type());
    dialog.accept().catch(() => undefined); // its window may have gone
  });
  // Firefox can be sent touches, but cannot be told that it is a phone.
  await page.setViewport(BROWSER === 'firefox' ? {...viewport, hasTouch: false, isMobile: false} : viewport);
  if (quota && BROWSER === 'chromium')
    await (await page.createCDPSession()).send('Storage.overrideQuotaForOrigin', {origin: new URL(address).origin, quotaSize: quota});
  return page;
}

// Another window, with the same storage as `page`, which may be closed by now.
export const newWindow = (page) => openWindow(page.browserContext());

// Runs `use` on a window with storage of its own. Any error on a page, or request to elsewhere, is a failure.
//   viewport: as Puppeteer takes it      slowdown: how many times as slow the processor is
//   quota: the bytes of storage          refusesStorage: as when the user blocks sites' data
//   expected: the pattern of an error that the test itself provokes
export async function withPage(use, {viewport = {width: 720, height: 480}, slowdown, quota, refusesStorage, expected} = {}) {
  const isOwn = quota || refusesStorage;
  const browser = await (isOwn ? launch({quota, refusesStorage}) : shared ??= launch());
  const downloads = mkdtempSync(`${scratch}/downloads-`), faults = [];
  const context = await browser.createBrowserContext({downloadBehavior: {policy: 'allow', downloadPath: downloads}});
  visits.set(context, {downloads, faults, questions: [], viewport, quota});
  const endThrottle = slowdown && throttle(browser, slowdown);
  try {
    return await use(await openWindow(context));
  } finally {
    if (endThrottle) endThrottle();
    await (isOwn ? browser : context).close();
    assert.deepEqual(faults.filter((fault) => !expected?.test(fault)).slice(0, 5), []);
  }
}
