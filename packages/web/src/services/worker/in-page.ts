// Imported lazily in place of the whole package, so that the bundler can leave out the rest of it.
export { chooseAction } from '@boneyard/ai-wasm';
