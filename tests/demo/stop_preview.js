module.exports = () => globalThis.preview.stop();
