import { call } from '../../engine/client.ts';
import { OddgridError } from '../../engine/error.ts';
import { brief } from '../../messages/numbers.ts';
import { population, rowsOf } from '../../model/cells.ts';
import { XORLIFE, type Rule } from '../../model/rule.ts';
import { UNTRIED, type XorLifeState } from '../../model/state.ts';
import { xorLifeModel, xorLifeState } from '../../model/xorlife.ts';
import type { PuzzleKind } from '../kit/element/scope.ts';
import { explorer } from './explorer/explorer.ts';
import { inMode } from './growth.ts';
import { XORLIFE_DIAGRAMS } from './lesson/diagrams.ts';
import { preset } from './presets.ts';
import { findSeed } from './puzzles/find-seed.ts';
import { predict } from './puzzles/predict.ts';
import { ruleLabel } from './rules.ts';
import styles from './xorlife.css?inline';

export const xorLife: PuzzleKind<XorLifeState> = {
  ...xorLifeModel,
  styles,
  attributes: {
    pattern: ({ mode, cells }) => (mode === 'find-seed' ? '' : rowsOf(cells, 'o')),
    target: ({ mode, cells }) => (mode === 'find-seed' ? rowsOf(cells, 'o') : ''),
    k: ({ k }) => String(k),
    rule: ({ rule }) => rule,
  },
  initial: () => preset('preset.rosette'),
  diagrams: XORLIFE_DIAGRAMS,
  views: { explore: explorer, 'find-seed': findSeed, predict },

  async configure(from, given, signal, all) {
    const options = { signal };
    const text = given.target ?? given.pattern ?? given.text;
    const mode = (given.mode as XorLifeState['mode']) || (given.target ? 'find-seed' : from.mode);
    let state = { ...from };
    if (text !== undefined) {
      const read = await call('readPattern', { text }, options);
      if (read.ruleRefusal && !all.rule) throw new OddgridError('not-odd-rule', read.ruleRefusal);
      state = {
        ...state,
        mode: given.target ? 'find-seed' : 'explore',
        cells: read.cells,
        position: read.position,
        camera: null,
        ...UNTRIED,
      };
      if (!all.rule) state.rule = read.rule ?? XORLIFE;
      if (!all.k) state.k = read.k ?? (all.state ? state.k : 0n);
    } else if (state.mode === 'find-seed' && (given.k ?? given.rule)) {
      // The puzzle keeps its seed, which grows into another target.
      state = await inMode(state, 'explore', options);
    }
    if (given.k !== undefined)
      state.k = await call('readWhole', { text: given.k, as: 'k' }, options);
    if (given.rule) state.rule = (await call('readRule', { text: given.rule }, options)).mask;
    if (state.k !== from.k || state.rule !== from.rule) state = { ...state, ...UNTRIED };
    return inMode(state, mode, options);
  },

  async read(text, { store, notices, t }, signal) {
    const read = await call('readPattern', { text }, { signal });
    const { cells, position, title } = read;
    const open = (rule: Rule) => {
      const k = read.k ?? store.state.k;
      store.replace({ ...xorLifeState(cells, k, rule), position, title }, 'brought');
      notices.say(
        t(read.k === null ? 'explorer.readWithoutK' : 'explorer.read', {
          format: read.format,
          size: `${cells.width}×${cells.height}`,
          count: population(cells),
          rule: ruleLabel(t, rule),
          k: brief(k),
        }),
      );
    };
    if (!read.ruleRefusal) return open(read.rule ?? XORLIFE);
    notices.fail(new OddgridError('not-odd-rule', read.ruleRefusal), {
      label: t('explorer.keepCells'),
      act: () => open(store.state.rule),
    });
  },
};
