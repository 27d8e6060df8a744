// The coach in English, for the terminal and for programs.

import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import type { Grade, Loss } from './scale.ts';
import { wordGrade, wordLoss } from './sentences.ts';

// With no catalog, each message stands for itself.
const english = setupI18n({ locale: 'en', messages: { en: {} } }).setMessagesCompiler(
  compileMessage,
);

export function describeLoss(loss: Loss): string {
  return wordLoss(english, loss);
}

/** The coach's sentence, if it has one. Plays and bonuses are written as in a record. */
export function explain(grade: Grade): string | undefined {
  return wordGrade(english, grade, { play: (action) => action, bonus: (kind) => kind });
}
