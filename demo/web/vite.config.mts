import { resolve } from 'node:path';
import { defineConfig } from 'vite';

const build = resolve(import.meta.dirname, '../../build');

export default defineConfig({
  base: './',
  cacheDir: resolve(build, 'vite'),
  // In a game of your own, `npm install paili` takes the place of this alias.
  resolve: { alias: { paili: resolve(build, 'package/dist/paili.mjs') } },
  optimizeDeps: { include: ['preact', 'preact/hooks', 'preact/jsx-dev-runtime', 'colyseus.js'] },
  build: { outDir: resolve(build, 'web'), emptyOutDir: true, chunkSizeWarningLimit: 1000 },
});
