import { cellsOfRows } from '../../model/cells.ts';
import type { Rule } from '../../model/rule.ts';
import type { XorLifeState } from '../../model/state.ts';
import { xorLifeState } from '../../model/xorlife.ts';

/** By the message that names each. */
const PRESETS = {
  'preset.rosette': ['...o.../.oo.oo./.o.o.o./o.ooo.o/.o.o.o./.oo.oo./...o...', 2n ** 30n - 1n],
  'preset.oneCell': ['o', 255n],
  'preset.cats': [
    'o.......o/oo.....oo/ooooooooo/oo.ooo.oo/ooooooooo/oooo.oooo/.ooooooo.',
    48n,
    '111/101/111',
  ],
  'preset.weave': ['.o./o.o/.o.', 59n, '111/111/111'],
  'preset.fern': ['o', 2n ** 64n - 1n, '010/101/101'],
  'preset.lopsided': ['oo./.oo/.o.', 2n ** 64n - 1n, '110/001/010'],
  'preset.googol': ['.o./..o/ooo', 10n ** 100n],
  'preset.contestSmall': ['oo/o.', 3n],
  'preset.contestCell': ['o', 1_234_567n],
  'preset.contestLarge': [
    'o.oo.ooo/o.o.o.oo/ooo.oooo/o.o..o.o/o.o..o.o/o..oooo./..o.o.oo/oo.ooo.o',
    987_654_321n,
  ],
} satisfies Record<string, [rows: string, k: bigint, rule?: Rule]>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

export function preset(name: PresetName): XorLifeState {
  const [rows, k, rule] = PRESETS[name];
  return xorLifeState(cellsOfRows(rows), k, rule);
}
