// Lists, numbers and dates in the active language.

import { i18n } from '@lingui/core';

/** "a, b and c"; with `disjunction`, "a, b or c"; with `unit`, a plain run of items. */
export function formatList(
  items: readonly string[],
  type: Intl.ListFormatType = 'conjunction',
): string {
  return new Intl.ListFormat(i18n.locales ?? i18n.locale, { type }).format(items);
}

export function formatNumber(value: number, digits = 0): string {
  return decimal(value, digits, 'negative');
}

/** "+3", "−1.5" or "0". */
export function formatSigned(value: number, digits = 0): string {
  return decimal(value, digits, 'exceptZero');
}

function decimal(value: number, digits: number, signDisplay: 'negative' | 'exceptZero'): string {
  return i18n
    .number(value, { signDisplay, minimumFractionDigits: digits, maximumFractionDigits: digits })
    .replace('-', '−');
}

/** A share from 0 to 1. */
export function formatPercent(share: number, digits = 0): string {
  return i18n.number(share, {
    style: 'percent',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** A moment, or a calendar date such as `2027-01-31`, which is the same day in every time zone. */
export function formatDate(
  date: Date | number | string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  const isCalendarDate = typeof date === 'string' && !date.includes('T');
  return i18n.date(new Date(date), isCalendarDate ? { ...options, timeZone: 'UTC' } : options);
}
