import { User } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { initialOf } from '../i18n/isolate.ts';
import animals from './animals.svg';
import './Avatar.css';

/** A computer has an animal. A person has the name that they gave, which may be empty. */
export interface Face {
  readonly name: string;
  readonly animal?: string;
}

const hueOf = (name: string): number =>
  (name.match(/\P{Cf}/gu) ?? []).reduce(
    (hue, letter) => (hue * 31 + letter.codePointAt(0)! * 47) % 360,
    40,
  );

/** `--avatar` is its size. A person's follows from their name alone, so it is the same everywhere. */
export function Avatar({ name, animal }: Face): ReactElement {
  if (animal) {
    return (
      <svg className="avatar" aria-hidden="true">
        <use href={`${animals}#${animal}`} />
      </svg>
    );
  }
  const initial = initialOf(name);
  return (
    <span
      className="avatar"
      aria-hidden="true"
      data-initial={initial}
      style={{ '--hue': hueOf(name) } as CSSProperties}
    >
      {!initial && <User />}
    </span>
  );
}
