import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.config.js';
import { messages } from './plugins/messages.ts';

export default mergeConfig(shared({ mode: 'test' }), {
  plugins: [messages()],
  test: { setupFiles: ['test/setup.ts'] },
});
