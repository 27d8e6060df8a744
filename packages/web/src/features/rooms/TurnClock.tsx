import { useLingui } from '@lingui/react/macro';
import { Timer } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { getSettings } from '../../services/settings.ts';
import { playSound } from '../../services/sound.ts';
import { useRoom } from './context.ts';
import { formatCountdown } from './people.ts';

const HURRY_MS = 10_000;

/** In this person's last seconds it turns red, sounds, and tells a screen reader. */
export function TurnClock({ now }: { readonly now: number }): ReactElement {
  const { t } = useLingui();
  const { view, me } = useRoom();
  const { hand, result } = view.match!;
  const left =
    view.deadline === undefined || hand.outcome || result ? undefined : view.deadline - now;
  const mustHurry = left !== undefined && left < HURRY_MS && hand.turn === me.seat;
  useEffect(() => {
    if (mustHurry && getSettings().sound) playSound('hurry', 0);
  }, [mustHurry]);
  return (
    <>
      {left !== undefined && (
        <span
          className={mustHurry ? 'turn-clock hurry' : 'turn-clock'}
          role="timer"
          aria-label={t`Time left for this turn`}
        >
          <Timer /> {formatCountdown(left)}
        </span>
      )}
      <output className="unseen" aria-live="assertive">
        {mustHurry && t`Time is running out. The computer will play this turn for you.`}
      </output>
    </>
  );
}
