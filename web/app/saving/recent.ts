import { dequal } from 'dequal';
import type { Piece } from '../../model/piece.ts';
import type { PuzzleState } from '../../model/state.ts';
import type { Database, SavedPiece } from './database.ts';
import { migrateRecent } from './migrations.ts';
import type { OpenWork } from './open-work.ts';

/** The newest of some pieces that differ only in their camera, and the ids of them all. */
export interface RecentItem {
  piece: SavedPiece;
  ids: string[];
}

const gistOf = (state: PuzzleState, { drafts }: Piece) => [{ ...state, camera: null }, drafts];

/** What a person brought or edited, in any tab, and that is not open in this one. Newest first. */
export async function recentItems(database: Database, works: OpenWork[]): Promise<RecentItem[]> {
  await migrateRecent(database);
  const open = works.flatMap(({ state, piece }) => (state && piece ? { state, piece } : []));
  const items: RecentItem[] = [];
  for (const piece of await database.work()) {
    const gist = gistOf(piece.state, piece);
    const isOpen = (each: (typeof open)[number]) =>
      each.piece.id === piece.id || dequal(gistOf(each.state, each.piece), gist);
    if (open.some(isOpen)) continue;
    const twin = items.find((item) => dequal(gistOf(item.piece.state, item.piece), gist));
    if (twin) twin.ids.push(piece.id);
    else items.push({ piece, ids: [piece.id] });
  }
  return items;
}
