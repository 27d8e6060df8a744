// The tests that take only a sample of their cases in the quick form, with all of them.

import './certainty.test.ts';
import './coach/certainty.test.ts';
import './coach/facts.test.ts';
import './coach/grades.test.ts';
import './coach/review.test.ts';
import './coach/scoring-reasons.test.ts';
import './core.test.ts';
import './levels.test.ts';
import './strength.test.ts';
