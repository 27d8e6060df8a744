import { inProcess } from '../../verify-cli/test/in-process.js';
// The built copy, since its threads start from a file of JavaScript.
import { run } from '../dist/cli.js';

export const arena = inProcess(run);
