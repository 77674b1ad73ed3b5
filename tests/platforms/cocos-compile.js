// node cocos-compile.js <project> <preview|es5> <script>...
// Compiles scripts and all that they import with Creator 3.8's own compiler, and prints the
// SystemJS modules as JSON, by URL. It has a process of its own because Babel is slow inside Jest.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { ModLo } = require('@cocos/creator-programming-mod-lo/lib/mod-lo');

const MODES = {
  preview: { targets: 'chrome 80', exportsConditions: ['browser'] },
  es5: { targets: 'ie 11', loose: true, useDefineForClassFields: false },
};

/** The form of a script's uuid by which a scene names its component. */
function compressUuid(uuid) {
  const hex = uuid.replaceAll('-', '');
  const rest = Buffer.from(`${hex.slice(5)}0`, 'hex').toString('base64');
  return hex.slice(0, 5) + rest.slice(0, 18);
}

const [project, mode, ...scripts] = process.argv.slice(2);
const modLo = new ModLo({ ...MODES[mode], _compressUUID: compressUuid });
modLo.setExternals(['cc']);
modLo.setAssetPrefixes([pathToFileURL(join(project, 'assets/')).href]);
const modules = {};

function compile(url) {
  if (url.href in modules) return url.href;
  modules[url.href] = '';
  const meta = new URL(`${url.href}.meta`);
  if (url.protocol === 'file:' && existsSync(meta)) {
    modLo.setUUID(url.href, JSON.parse(readFileSync(meta, 'utf8')).uuid);
  }
  const module = modLo.load(url);
  const { source } = module.systemjs((specifier) => {
    const resolved = modLo.resolve(specifier, url, module.type);
    return resolved.isExternal ? resolved.specifierOrURL : compile(resolved.url);
  });
  modules[url.href] = source.code;
  return url.href;
}

const entries = scripts.map((script) => compile(pathToFileURL(join(project, script))));
console.log(JSON.stringify({ entries, modules }));
