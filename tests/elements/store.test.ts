import { describe, expect, it } from 'vitest';
import { noteProgress } from '../../web/elements/kit/element/progress.ts';
import { Store } from '../../web/elements/kit/element/store.ts';
import { grid, xorLifeState } from '../links/states.ts';

describe('the undo history', () => {
  it('undoes a group as one step, and forgets the future on a new change', () => {
    const store = new Store({ n: 0 });
    store.commit({ n: 1 });
    for (const n of [2, 3, 4]) store.commit({ n }, 'stroke');
    store.undo();
    expect(store.state.n).toBe(1);
    store.redo();
    expect(store.state.n).toBe(4);
    store.undo();
    store.commit({ n: 9 });
    expect(store.canRedo).toBe(false);
  });

  it('reverts only the group that came last', () => {
    const store = new Store({ n: 0 });
    store.commit({ n: 1 }, 'first');
    store.revert('never began');
    expect(store.state.n).toBe(1);
    store.revert('first');
    expect([store.state.n, store.canUndo, store.canRedo]).toEqual([0, false, false]);
  });

  it('tells its listeners the cause of each change, and what was there before', () => {
    const store = new Store({ n: 0 });
    const heard: string[] = [];
    store.listen((cause, { n }) => heard.push(`${cause} ${n}`));
    store.commit({ n: 1 });
    store.adjust({ n: 2 });
    store.replace({ n: 3 }, 'brought');
    store.undo();
    store.redo();
    expect(heard).toEqual(['commit 0', 'adjust 1', 'replace 2', 'travel 3', 'travel 2']);
  });

  it('never takes back progress, nor lends it to another puzzle', () => {
    const store = new Store(xorLifeState({ mode: 'find-seed' }));
    store.replace({ cells: grid('o') }, 'brought');
    store.commit({ attempt: grid('o') });
    store.commit({ attempt: grid('.') });
    store.undo();
    noteProgress(store, { revealed: true });
    const revealed = (['redo', 'undo', 'undo', 'undo'] as const).map((move) => {
      store[move]();
      return store.state.progress.revealed;
    });
    expect(revealed).toEqual([true, true, true, false]);
  });

  it('keeps no step for an adjustment', () => {
    const store = new Store({ n: 0 });
    store.adjust({ n: 1 });
    expect([store.state.n, store.canUndo]).toEqual([1, false]);
  });
});

describe('a piece of work', () => {
  it('is carried on by edits, begun by a replacement, and brought back by undo', () => {
    const store = new Store({ n: 0 });
    const first = store.piece;
    store.adjust({ n: 1 });
    expect(first.origin).toBe('generated');
    store.commit({ n: 2 });
    expect([store.piece === first, first.origin]).toEqual([true, 'edited']);
    store.replace({ n: 3 }, 'brought');
    expect([store.piece.id === first.id, store.piece.origin]).toEqual([false, 'brought']);
    store.undo();
    expect(store.piece).toBe(first);
  });

  it('keeps its drafts, but for one whose part of the state has changed', () => {
    const store = new Store({ n: 0 });
    store.draft('n', '1e');
    store.draft('paste', 'half');
    store.replace({ n: 5 }, 'brought');
    expect(store.piece.drafts).toEqual({});
    store.undo();
    expect(store.piece.drafts).toEqual({ n: '1e', paste: 'half' });
    store.commit({ n: 1 });
    expect(store.piece.drafts).toEqual({ paste: 'half' });
  });
});
