import { formatPositionLink, handFitting, knowledgeOf, sidesOf, type View } from '@boneyard/engine';
import { useLingui } from '@lingui/react/macro';
import { FilePlus, Pencil, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { Felt } from '../../board/Felt.tsx';
import '../../board/PlayPicker.css';
import { usePicker } from '../../board/use-picker.ts';
import { WhoHolds } from '../../features/coach/WhoHolds.tsx';
import { Choices } from '../../features/study/Choices.tsx';
import {
  enteredIn,
  possibleActions,
  viewAt,
  withEntered,
  type Entered,
} from '../../features/study/entry.ts';
import { playersOf } from '../../i18n/places.ts';
import { TurnEntry } from '../../features/study/TurnEntry.tsx';
import { sideName } from '../../i18n/names.ts';
import { tableName } from '../../i18n/tables.ts';
import type { MatchRequest } from '../../match/connections/local.ts';
import { practiceFrom } from '../../match/practice.ts';
import { addressOf } from '../../ui/address.ts';
import { ScreenLayout } from '../../ui/ScreenLayout.tsx';
import { ShareButton } from '../../ui/ShareButton.tsx';
import { Stepper } from '../../ui/Stepper.tsx';

interface Props {
  /** The hand, as far as it has been entered. */
  readonly view: View;
  readonly onChange: (view: View) => void;
  readonly onUndo?: () => void;
  readonly onSetup: (kind: 'new' | 'change') => void;
  readonly onStart: (request: MatchRequest) => void;
  readonly onLeave: () => void;
}

/** One moment of the hand: what can be played there, what each choice is worth, and who holds what. */
export function Analysis({
  view: whole,
  onChange,
  onUndo,
  onSetup,
  onStart,
  onLeave,
}: Props): ReactElement {
  const { t } = useLingui();
  const [cursor, setCursor] = useState(Infinity);
  const total = whole.actions.length;
  const count = Math.min(cursor, total);
  const { view, known, isOver, actions } = useMemo(() => {
    const at = viewAt(whole, count);
    const facts = knowledgeOf(at);
    const hasEnded = handFitting(at).outcome !== undefined;
    const open = hasEnded || facts.turn === at.seat ? at.legal : possibleActions(at);
    return { view: at, known: facts, isOver: hasEnded, actions: open };
  }, [whole, count]);

  /** The later steps are kept as far as they can still follow. */
  function enter(entered: Entered): void {
    const [present, ...later] = enteredIn(whole).slice(count);
    if (present?.action !== entered.action || present.drew !== entered.drew)
      onChange(withEntered(view, [entered, ...later]));
    setCursor(count + 1);
  }
  const picker = usePicker(actions, (action) => enter({ action }));

  const { table, line, scores, turn } = known;
  const players = playersOf(view);
  // Until a forced opening by another seat is known, no deal is sure to give it the opening.
  const canPlayOn = !isOver && (count > 0 || !view.forced || turn === view.seat);
  return (
    <ScreenLayout
      state="study"
      className="study"
      title={t`Study`}
      onLeave={onLeave}
      tools={
        <>
          <button disabled={!onUndo} onClick={onUndo}>
            <Undo2 /> {t`Undo`}
          </button>
          <button onClick={() => onSetup('change')}>
            <Pencil /> {t`Edit`}
          </button>
          <button onClick={() => onSetup('new')}>
            <FilePlus /> {t`New hand`}
          </button>
        </>
      }
      scene={
        <div className="study-table">
          <Felt
            key={line.plays[0]?.tile}
            line={line}
            table={table}
            ghosts={picker.ghosts}
            onPlay={picker.onDrop}
          />
          <p>
            {[
              tableName(table),
              ...sidesOf(table).map(
                (side) => `${sideName(table, players, side, view.seat)}\u00a0${scores[side]}`,
              ),
            ].join(' · ')}
          </p>
        </div>
      }
      footer={
        <div className="buttons">
          <ShareButton label={t`Share position`} text={formatPositionLink(addressOf(), view)} />
          <button
            className="primary"
            disabled={!canPlayOn}
            onClick={() => onStart(practiceFrom(view))}
          >
            {t`Play from here`}
          </button>
        </div>
      }
    >
      <Stepper label={t`Position in the hand`} index={count} last={total} onIndex={setCursor} />
      {isOver ? (
        <h2 className="picker-bar">{t`The hand is over. Step back to study it.`}</h2>
      ) : (
        <>
          <TurnEntry
            key={view.actions.join()}
            view={view}
            actions={actions}
            picker={picker}
            onEnter={enter}
          />
          {view.legal.length > 1 && (
            <Choices
              view={view}
              played={whole.actions[count]}
              onTry={(action) => enter({ action })}
            />
          )}
          <section>
            <h2>{t`Who holds what`}</h2>
            <WhoHolds view={view} nameOf={(seat) => players[seat]!.name} />
          </section>
        </>
      )}
    </ScreenLayout>
  );
}
