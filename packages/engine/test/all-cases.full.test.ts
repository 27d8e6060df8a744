// The tests that take only a sample of their cases in the quick form, with all of them.

import './record.test.ts';
import './rules.test.ts';
