/** Builds and serves the demo page with Vite, which runs only one of each command at a time. */
const { execFile, spawn } = require('node:child_process');
const { join } = require('node:path');
const { promisify, stripVTControlCharacters } = require('node:util');

const ROOT = join(__dirname, '../..');
const VITE = join(ROOT, 'node_modules/vite/bin/vite.js');
const PAGE = join(ROOT, 'demo/web');
/** Apart from build/web, which `npm run server` may be serving. */
const BUILT_PAGE = join(ROOT, 'build/tested-web');

// Jest's NODE_ENV would make Vite build for development.
const env = { ...process.env, NODE_ENV: undefined };

function serve(...args) {
  const child = spawn(process.execPath, [VITE, ...args, '--host', '127.0.0.1', '--port', '0'], {
    env,
  });
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk) => {
      output += stripVTControlCharacters(String(chunk));
      const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(output) ?? [];
      if (url) resolve({ url, stop: () => child.kill() });
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('exit', () => reject(new Error(`Vite stopped:\n${output}`)));
  });
}

/** As `npm start` serves it. */
const serveSource = () => serve(PAGE);

async function buildAndPreview() {
  const where = [PAGE, '--outDir', BUILT_PAGE];
  await promisify(execFile)(process.execPath, [VITE, 'build', ...where], { env });
  return serve('preview', ...where);
}

module.exports = { BUILT_PAGE, buildAndPreview, serveSource };
