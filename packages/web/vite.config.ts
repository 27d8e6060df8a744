import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { messages } from './plugins/messages.ts';

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any host. The dev server needs inline scripts. */
const securityPolicy: Plugin = {
  name: 'security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`,
    ),
};

export default defineConfig({
  base: './',
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
    // Has V8 compile it all in the background as it downloads, and not during the first taps.
    rolldownOptions: { output: { postBanner: '//# allFunctionsCalledOnLoad' } },
  },
  worker: { format: 'es' },
  plugins: [
    messages(),
    react(),
    securityPolicy,
    VitePWA({
      injectRegister: false,
      registerType: 'prompt',
      workbox: {
        globPatterns: ['**/*.{html,js,css,wasm,bin,woff2,svg}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: 'Boneyard',
        short_name: 'Boneyard',
        description: 'Dominoes with a shuffle and an opponent that you can check.',
        display: 'standalone',
        theme_color: '#174a39',
        background_color: '#174a39',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
