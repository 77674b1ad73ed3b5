/** Runs once before the test files of this folder, which share one build of the page. */
const { buildAndPreview } = require('./vite');

module.exports = async () => {
  globalThis.preview = await buildAndPreview();
  process.env.PAILI_PREVIEW_URL = globalThis.preview.url;
};
