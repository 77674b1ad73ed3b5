const { existsSync } = require('node:fs');
const { delimiter, join } = require('node:path');
const { chromium } = require('playwright-core');

function findChromium() {
  if (process.env.PAILI_CHROMIUM) return process.env.PAILI_CHROMIUM;
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error('Install Chromium, or set PAILI_CHROMIUM to its path.');
  return found;
}

/** Starts the system's Chromium, headless, as a Playwright browser. */
function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic'],
  });
}

module.exports = { launchChromium };
