import type { Fact } from './facts.ts';
import type { Grade, Loss } from './scale.ts';

/** What the coach has to say of a play, as data to be put into any language. */
export type Remark =
  | { readonly kind: 'forced' | 'sure' | 'hardsPlay' | 'asGoodAsHards' }
  /** One play beats another: by a fact of the position where there is one, or else by its figure. */
  | {
      readonly kind: 'beats';
      readonly better: string;
      readonly worse: string;
      readonly by: Loss;
      readonly fact?: Fact;
    };

export function remarkOn(grade: Grade): Remark {
  const { played, best, merit } = grade;
  if (grade.grade === 'forced') return { kind: 'forced' };
  if (grade.sure) return { kind: 'sure' };
  if (grade.grade !== 'best')
    return { kind: 'beats', better: best, worse: played, by: grade, fact: grade.fact };
  if (merit)
    return { kind: 'beats', better: played, worse: merit.over, by: merit, fact: merit.fact };
  return { kind: played === best ? 'hardsPlay' : 'asGoodAsHards' };
}
