import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { checkMessages } from './plugins/check-messages.ts';
import { earlierBuilds } from './plugins/earlier-builds.ts';
import { manifests } from './plugins/manifests.ts';
import { messages } from './plugins/messages.ts';
import { securityPolicy } from './plugins/security-policy.ts';

export default defineConfig({
  base: './',
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: 'es' },
  plugins: [
    {
      // Lets the page build while some of its panels are still unwritten.
      name: 'unwritten',
      resolveId: {
        order: 'post',
        handler: (id) =>
          /^\.\.\/.*\.tsx?$/.test(id) ? `\0unwritten/${id.split('/').at(-1)!.split('.')[0]}` : null,
      },
      load: (id) =>
        id.startsWith('\0unwritten/')
          ? `export const ${id.slice(11).replace(/-(.)/g, (_, c) => c.toUpperCase())} = () => null, ruleName = String, valueName = String, conflictText = String;`
          : null,
    },
    checkMessages,
    messages(),
    react(),
    securityPolicy(),
    manifests,
    earlierBuilds,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: 'iife',
        globIgnores: ['builds/**'],
        globPatterns: ['**/*.{html,js,css,wasm,bin,woff2,svg,png,webmanifest}'],
      },
    }),
  ],
});
