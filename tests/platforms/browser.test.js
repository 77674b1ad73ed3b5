const { existsSync, mkdirSync, readFileSync } = require('node:fs');
const { createServer } = require('node:http');
const { extname, join } = require('node:path');
const { launchChromium } = require('./chromium');
const { ROOT, packedProject, staleCopy } = require('./packed');
const { REPORT, expectSameAnswers } = require('./reference');

const project = packedProject();
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript' };
const DIST = '/node_modules/paili/dist';
let browser, server;

function serveFile(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  const file = join(project.folder, pathname);
  if (!existsSync(file)) return response.writeHead(404).end();
  if (searchParams.has('policy')) {
    response.setHeader('Content-Security-Policy', searchParams.get('policy'));
  }
  response.setHeader('Content-Type', TYPES[extname(file)] ?? 'application/octet-stream');
  response.end(readFileSync(file));
}

beforeAll(async () => {
  browser = await launchChromium();
  server = createServer(serveFile);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

/** Writes a page whose script binds `paili` in `imports`, and shows the workload's report. */
function writePage(folder, imports, options = '{}', head = '') {
  mkdirSync(join(project.folder, folder), { recursive: true });
  const html = `<meta charset="utf-8">${head}<script type="module" src="./main.js"></script>`;
  project.write(`${folder}/index.html`, html);
  project.write(
    `${folder}/main.js`,
    `${imports}
    ${REPORT}(paili, ${options})
      .catch((error) => error.code + ': ' + error.message)
      .then((text) => { document.body.innerHTML = '<pre></pre>'; document.body.firstChild.append(text); });`,
  );
}

async function visit(folder, policy) {
  const page = await browser.newPage();
  const warnings = [];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  const query = policy ? `?${new URLSearchParams({ policy })}` : '';
  await page.goto(`http://127.0.0.1:${server.address().port}/${folder}/index.html${query}`);
  const text = await page.textContent('pre');
  await page.close();
  return { text, warnings };
}

test.each([
  [null, 'wasm', []],
  ["script-src 'self' 'wasm-unsafe-eval'", 'wasm', []],
  ["script-src 'self'", 'js', [expect.stringContaining("add 'wasm-unsafe-eval'")]],
])('a page with the policy %s runs on %s', async (policy, backend, expectedWarnings) => {
  writePage('module', `import * as paili from '${DIST}/paili.mjs';`);
  const { text, warnings } = await visit('module', policy);
  await expectSameAnswers(text, backend);
  expect(warnings).toEqual(expectedWarnings);
});

test('the global script works in a script tag', async () => {
  writePage('global', '', '{}', `<script src="${DIST}/paili.global.js"></script>`);
  await expectSameAnswers((await visit('global')).text, 'wasm');
});

test.each([
  ['missing', () => {}, 'HTTP 404'],
  [
    'stale',
    (path) => project.write(path, staleCopy(project.shipped('paili.wasm'))),
    'another build',
  ],
  ['html', (path) => project.write(path, '<!doctype html>'), 'magic word'],
])('a URL whose file is %s is LOAD_FAILED', async (name, prepare, reason) => {
  prepare(`${name}.wasm`);
  writePage(name, `import * as paili from '${DIST}/slim.mjs';`, `{ wasmPath: '/${name}.wasm' }`);
  expect((await visit(name)).text).toMatch(new RegExp(`^LOAD_FAILED: .*${name}.wasm.*${reason}`));
});

test.each([
  ['full', "import * as paili from 'paili';", '{}'],
  [
    'slim',
    "import * as paili from 'paili/slim'; import wasmPath from 'paili/paili.wasm?url';",
    '{ wasmPath }',
  ],
])('a Vite build of the %s entry needs no configuration', async (name, imports, options) => {
  writePage(name, imports, options);
  project.run('node', join(ROOT, 'node_modules/vite/bin/vite.js'), 'build', name, '--base=./');
  await expectSameAnswers((await visit(`${name}/dist`)).text, 'wasm');
});
