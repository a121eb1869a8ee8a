import { isWithinKLimit } from '../model/limits.ts';
import { ruleNumber, ruleOfNumber } from '../model/rule.ts';
import { XORLIFE_MODES, type XorLifeState } from '../model/state.ts';
import { xorLifeState } from '../model/xorlife.ts';
import { wholeBytes } from './bytes.ts';
import { damaged } from './errors.ts';
import { signedBytes, tooManyDigits, type LinkFormat } from './fields.ts';
import { gridBytes, gridOf } from './grid.ts';

export const xorLifeFormat: LinkFormat<XorLifeState> = {
  number: 0,
  reach: 332_256,

  write: ({ mode, cells, k, rule, position }) => ({
    mode: wholeBytes(XORLIFE_MODES.indexOf(mode)),
    grid: gridBytes(cells),
    k: wholeBytes(k),
    rule: wholeBytes(ruleNumber(rule)),
    positionX: signedBytes(position.x),
    positionY: signedBytes(position.y),
  }),

  read(fields) {
    const cells = gridOf(fields.bytes('grid'));
    const k = fields.whole('k');
    if (!isWithinKLimit(k)) throw tooManyDigits();
    const rule = fields.whole('rule');
    if (!rule || rule > 511) throw damaged();
    return {
      ...xorLifeState(cells, k, ruleOfNumber(Number(rule))),
      mode: fields.choice('mode', XORLIFE_MODES),
      position: { x: fields.signed('positionX'), y: fields.signed('positionY') },
    };
  },
};
