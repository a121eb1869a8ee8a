import { box, button, h } from '../../elements/kit/ui/dom.ts';
import type { SetElement } from '../../elements/set/element.ts';
import { message } from '../../messages/index.ts';
import { solvedIn, untried, type PuzzleSet } from '../../model/set.ts';
import { siteAddress } from '../elements.ts';
import { t } from '../language.ts';
import type { SetPlace } from '../routes.ts';
import type { SavedSet } from '../saving/database.ts';
import { dayBefore, noteSolved, streakOn, today } from './days.ts';
import { keptSet, type Screen, type ScreenScope } from './screen.ts';

export const isTried = ({ puzzles }: PuzzleSet) =>
  puzzles.some(
    ({ attempt, progress }) => attempt || progress.hints || progress.typed || progress.solved,
  );

interface Extras {
  /** For a set that has none of its own, in the page's language. */
  title?: () => string;
  ending?: SetElement['ending'];
  onChange?: (set: PuzzleSet) => void;
}

/** Plays a set in the element that an author would embed, and keeps its progress. */
export function playerScreen(
  scope: ScreenScope,
  place: SetPlace,
  saved: SavedSet,
  { title, ending, onChange }: Extras = {},
): Screen {
  const element = h('oddgrid-set', { layout: 'page' });
  const set = () => (title ? { ...kept.set, title: title() } : kept.set);
  const kept = keptSet(scope, saved, () => element.load(set()));
  const turnTo = (other: PuzzleSet) => {
    void kept.save(other);
    element.load(other);
  };
  // For a second go, or the next pupil at the same computer.
  function restart(): void {
    const before = kept.set;
    turnTo(untried(before, 0));
    scope.notices.say(message('sets.restarted'), {
      label: message('page.undo'),
      act: () => turnTo(before),
    });
  }
  element.ending =
    ending ?? (() => ({ below: box('', button(t('sets.restart'), restart, { icon: 'restart' })) }));
  element.addEventListener('oddgrid-change', () => {
    onChange?.(element.current!);
    void kept.save(element.current!);
  });
  // So that it is in Recent, and a reload finds a set that is too long for the address.
  if (!saved.time) void kept.save(saved.set);
  return { place, set, build: () => (element.load(set()), element) };
}

const dateOf = (day: string) =>
  new Intl.DateTimeFormat(t.language, { dateStyle: 'medium', timeZone: 'UTC' }).format(
    new Date(day),
  );

/** A day's set, with the streak that it keeps going. */
export function dailyScreen(
  scope: ScreenScope,
  place: SetPlace,
  saved: SavedSet,
  offersYesterday: boolean,
): Screen {
  const day = saved.id;
  const shared = `daily/${day}`;
  if (offersYesterday) {
    const act = () => (location.hash = `daily/${dayBefore(day)}`);
    scope.notices.say(message('daily.unfinished'), { label: message('daily.resume'), act });
  }
  function ending() {
    const count = saved.isLate ? 0 : streakOn(day);
    const streak = count ? [t('daily.streak', { count })] : [];
    const onward = h('a', { class: 'good', href: `#daily/${today()}` }, t('daily.today'));
    return {
      above: box(
        '',
        ...streak.map((words) => h('strong', {}, words)),
        h('p', { class: 'muted' }, t(day === today() ? 'daily.about' : 'daily.otherDay')),
        day !== today() && onward,
      ),
      lines: [...streak, `${siteAddress()}#${shared}`],
    };
  }
  const screen = playerScreen(scope, place, saved, {
    title: () => t('daily.title', { date: dateOf(day) }),
    ending,
    onChange: (set) => !saved.isLate && solvedIn(set) === set.puzzles.length && noteSolved(day),
  });
  return { ...screen, shared };
}
