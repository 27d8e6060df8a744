import { useState } from 'react';
import { useSessionStorage } from 'usehooks-ts';
import { NO_PLAN, type Plan } from '../../../board/train/plan.ts';

interface Plans {
  readonly deal: string;
  /** By seat: people who share a device each have their own. */
  readonly plans: Readonly<Record<string, Plan>>;
}

/** A seat's plan for this deal. It outlasts a reload, since a sleeping phone drops its pages. */
export function usePlan(deal: string, seat: number | undefined): [Plan, (plan: Plan) => void] {
  const [kept, keep] = useSessionStorage<Plans>('plans', { deal, plans: {} });
  // Planning must also work where storage is blocked.
  const [latest, setLatest] = useState(kept);
  const plans = latest.deal === deal ? latest.plans : {};
  function change(plan: Plan): void {
    const changed = { deal, plans: { ...plans, [String(seat)]: plan } };
    setLatest(changed);
    keep(changed);
  }
  return [plans[String(seat)] ?? NO_PLAN, change];
}
