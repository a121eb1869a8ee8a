import { OddgridError } from '../../engine/error.ts';
import { checksum } from '../../links/envelope.ts';
import { decodeContent } from '../../links/index.ts';
import { setPayloadOf } from '../../links/set.ts';
import { message } from '../../messages/index.ts';
import { solvedIn, type PuzzleSet } from '../../model/set.ts';
import type { SetPlace } from '../routes.ts';
import type { Database, SavedSet } from '../saving/database.ts';
import { loadSet } from '../saving/sets.ts';
import { dayBefore, isDay, today } from './days.ts';
import { editorScreen } from './editor.ts';
import { fragmentFor, newMadeSet, latestMadeSet } from './making.ts';
import { dailyScreen, isTried, playerScreen } from './playing.ts';
import { dailySet } from './random.ts';
import type { Screen, ScreenScope } from './screen.ts';

type Builder = (scope: ScreenScope) => Screen;

const isInProgress = (saved: SavedSet | undefined) =>
  !!saved && isTried(saved.set) && solvedIn(saved.set) < saved.set.puzzles.length;

/** `kept` is the day that this history entry had in sight. Midnight does not take it away. */
async function dailyAt(database: Database, fragment: string, kept?: SavedSet): Promise<Builder> {
  const named = /^daily\/([^.,)]+)/.exec(fragment)?.[1];
  if (named && !isDay(named)) throw new OddgridError('bad-link', message('daily.badDate'));
  const day = named ?? (isInProgress(kept) ? kept!.id : today());
  // A day that is begun late is only for practice.
  const saved = (await loadSet(database, day)) ?? {
    id: day,
    role: 'daily',
    time: 0,
    set: await dailySet(day),
    isLate: day < today(),
  };
  const offersYesterday = day === today() && isInProgress(await loadSet(database, dayBefore(day)));
  const place = { id: day, fragment: named || day !== today() ? `daily/${day}` : 'daily' };
  return (scope) => dailyScreen(scope, place, saved, offersYesterday && !isTried(saved.set));
}

/** The set in a link, which storage does not have under the place's id. */
async function linkedSet(database: Database, { fragment, isEditing }: SetPlace): Promise<SavedSet> {
  const set = (await decodeContent(fragment)) as PuzzleSet;
  if (isEditing) return { ...newMadeSet(), set };
  // Progress is found by what the set holds, however its link was packed or wrapped.
  const payload = setPayloadOf(set);
  const id = `${checksum(payload)}+${payload.length}`;
  return (await loadSet(database, id)) ?? { id, role: 'played', set, time: 0 };
}

/** Finds the set that a place names, and gives what builds its screen. */
export async function screenAt(database: Database, asked: SetPlace): Promise<Builder> {
  const { fragment, id } = asked;
  let found = id ? await loadSet(database, id) : undefined;
  if (fragment.startsWith('daily')) return dailyAt(database, fragment, found);
  if (fragment === 'set/new') found = newMadeSet();
  else if (/^set\b/.test(fragment)) found ??= await latestMadeSet(database);
  const saved = found ?? (await linkedSet(database, asked));
  const isEditing = saved.role === 'made';
  const place = { id: saved.id, fragment: await fragmentFor(saved.set), isEditing };
  return (scope) => (isEditing ? editorScreen : playerScreen)(scope, place, saved);
}
