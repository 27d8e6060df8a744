import { defineConfig, mergeConfig } from 'vitest/config';
import shared from '../../vitest.config.js';
import { messages } from './plugins/messages.ts';

export default defineConfig((environment) =>
  mergeConfig(shared(environment), {
    plugins: [messages()],
    test: { setupFiles: ['test/setup.ts'] },
  }),
);
