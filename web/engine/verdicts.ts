import { message, type Message } from '../messages/index.ts';
import type { MinesVerdict } from './operations.ts';

export type Verdict = Pick<MinesVerdict, 'outcome' | 'reason'>;

export const VERDICT_NAMES = {
  accepted: message('verdict.accepted'),
  wrong: message('verdict.wrong'),
  malformed: message('verdict.malformed'),
};

export function verdictText({ outcome, reason }: Verdict): Message {
  const verdict = VERDICT_NAMES[outcome];
  return reason
    ? message('verdict.withReason', { verdict, reason })
    : message('verdict.alone', { verdict });
}
