import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { checkMessages } from './plugins/check-messages.ts';
import { earlierBuilds } from './plugins/earlier-builds.ts';
import { manifests } from './plugins/manifests.ts';
import { messages } from './plugins/messages.ts';
import { securityPolicy } from './plugins/security-policy.ts';
import { startHelp } from './plugins/start-help.ts';

export default defineConfig({
  base: './',
  build: {
    // Safari has had WebAssembly's SIMD since 16.4, and Firefox `Intl.Segmenter` since 125.
    target: ['chrome111', 'firefox125', 'safari16.4', 'ios16.4'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // The service worker tells a catalog by this name.
        chunkFileNames: ({ facadeModuleId }) =>
          /\.po(\?first)?$/.test(facadeModuleId ?? '')
            ? 'assets/language.[name].[hash].js'
            : 'assets/[name]-[hash].js',
      },
    },
  },
  worker: { format: 'es' },
  plugins: [
    checkMessages,
    messages(),
    react(),
    securityPolicy(),
    manifests,
    startHelp,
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
