import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { dayBefore, isDay, streakOn, today } from '../../web/app/sets/days.ts';
import { dailySet, levelsOn } from '../../web/app/sets/random.ts';
import { decodeContent, encodeLink } from '../../web/links/index.ts';
import { FROZEN_DAYS, gistOf } from '../support/days.ts';
import { seedChance } from '../support/chance.ts';

describe('a day’s set', () => {
  it.each(Object.entries(FROZEN_DAYS))('is as it was shared for %s', async (day, link) => {
    expect(await dailySet(day)).toEqual(await decodeContent(link));
  });

  it('is as it was shared for each day of eight weeks', async () => {
    const sets = [];
    for (let day = '2027-02-28'; sets.length < 56; day = dayBefore(day))
      sets.push(await dailySet(day));
    expect(new Set(sets.map((set) => gistOf([set]))).size).toBe(56);
    expect(gistOf(sets)).toBe('14ccf37651361ad7');
  });

  it('owes nothing to Math.random', async () => {
    seedChance(1);
    const first = await dailySet('2027-03-07');
    expect(await dailySet('2027-03-07')).toEqual(first);
  });

  it('has one puzzle of each kind, and fits in 400 characters at its hardest', async () => {
    const set = await dailySet('2027-01-10');
    expect(set.puzzles.map(({ mode }) => mode)).toEqual(['find-seed', 'game', 'predict']);
    expect((await encodeLink(set)).length).toBeLessThan(400);
  });

  it('gets harder from Monday to Sunday', () => {
    const week = [4, 5, 6, 7, 8, 9, 10, 11].map(
      (date) => `2027-01-${String(date).padStart(2, '0')}`,
    );
    const initials = week.map((day) =>
      levelsOn(day)
        .map(([first]) => first)
        .join(''),
    );
    expect(initials).toEqual(['eee', 'eem', 'emm', 'mmm', 'mmh', 'mhh', 'hhh', 'eee']);
  });
});

describe('days', () => {
  it.each([
    ['Pacific/Kiritimati', '2027-01-01'],
    ['UTC', '2026-12-31'],
    ['Pacific/Pago_Pago', '2026-12-30'],
  ])('are the reader’s own, in %s', (zone, day) => {
    vi.stubEnv('TZ', zone).setSystemTime('2026-12-31T10:30:00Z');
    onTestFinished(() => void vi.unstubAllEnvs().useRealTimers());
    expect(today()).toBe(day);
  });

  it('are only those of the calendar', () => {
    const texts = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-5', '2027', 'today', ''];
    expect(texts.filter(isDay)).toEqual(['2028-02-29']);
  });

  it('make a streak across months and years, which a day that is still open does not end', () => {
    const solved = new Set(['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01']);
    const days = ['2026-12-28', '2027-01-01', '2027-01-02', '2027-01-03'];
    expect(days.map((day) => streakOn(day, solved))).toEqual([1, 3, 3, 0]);
  });
});
