import { useLingui } from '@lingui/react/macro';
import { useSelector } from '@xstate/store-react';
import { useEffect, type ReactElement } from 'react';
import { AT_RISK } from '../../services/storage/notices.ts';
import {
  asksThePlayer,
  askToPersist,
  checkPersistence,
  isInstalled,
  isSafari,
  persistence,
} from '../../services/storage/persistence.ts';

/** Whether this browser will keep the data, and what the player can do about it. */
export function PersistenceNote({ isEmpty }: { readonly isEmpty: boolean }): ReactElement | null {
  const { t, i18n } = useLingui();
  const answer = useSelector(persistence, (known) => known);
  useEffect(() => void checkPersistence(), []);
  if (answer === 'atRisk') return <p className="at-risk">{i18n._(AT_RISK)}</p>;
  if (isEmpty && isSafari() && isInstalled()) {
    return (
      <p className="aside">{t`Played in Safari before? The installed game starts empty: export your results there, and import them here.`}</p>
    );
  }
  if (answer === 'unknown' || isEmpty) return null;
  if (answer === 'kept') return <p className="aside">{t`This browser has promised to keep it.`}</p>;
  return (
    <>
      <p className="aside">{t`A browser may clear it when the device is short of space. An export is a safe copy.`}</p>
      {asksThePlayer() && (
        <button className="quiet" onClick={() => void askToPersist()}>
          {t`Ask Firefox to keep it`}
        </button>
      )}
    </>
  );
}
