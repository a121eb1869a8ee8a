import { inStorage } from '../storage.ts';

// A day is its date, as in 2027-01-31. Arithmetic on days is done in UTC, which has no summer time.

const STORAGE_KEY = 'oddgrid-days';
const DAY_MS = 86_400_000;

const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);

/** By the reader's own clock and time zone. */
export function today(): string {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const dayBefore = (day: string) => dayAt(Date.parse(day) - DAY_MS);

/** Some browsers read the 31st of February as a day in March. */
export const isDay = (text: string) => !isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;

/** The days that count toward a streak. */
export const solvedDays = (): Set<string> =>
  new Set(inStorage('localStorage', (storage) => storage.getItem(STORAGE_KEY))?.split(' '));

export function noteSolved(day: string): void {
  const days = [...solvedDays().add(day)].join(' ');
  inStorage('localStorage', (storage) => storage.setItem(STORAGE_KEY, days));
}

/** The solved days in a row up to `day`, which itself may still be open. */
export function streakOn(day: string, solved = solvedDays()): number {
  let streak = solved.has(day) ? 1 : 0;
  for (let each = dayBefore(day); solved.has(each); each = dayBefore(each)) streak++;
  return streak;
}
