import { message, type Message } from '../../../../messages/index.ts';

// Clang's checks for undefined behaviour call a hook with the place of the fault. Ours only take note.

const CHECKS =
  'signed-integer-overflow,array-bounds,shift-exponent,integer-divide-by-zero,null,return';

const SIGNS = {
  add_overflow: 'sign.overflow',
  sub_overflow: 'sign.overflow',
  mul_overflow: 'sign.overflow',
  negate_overflow: 'sign.overflow',
  divrem_overflow: 'sign.division',
  out_of_bounds: 'sign.index',
  shift_out_of_bounds: 'sign.shift',
  type_mismatch_v1: 'sign.null',
  missing_return: 'sign.noReturn',
} as const;

const PREFIX = '__ubsan_handle_';

export const SANITIZER_HOOKS = Object.keys(SIGNS).map((name) => PREFIX + name);
export const SANITIZER_FLAGS = [
  `-fsanitize=${CHECKS}`,
  '-fno-sanitize-link-runtime',
  '-fno-sanitize-merge',
];

/** At `place` are the address of the file's name and the line. A line of the library would not help. */
export function signOf(hook: string, memory: ArrayBuffer, place: number): Message | undefined {
  const [file, line] = new Uint32Array(memory, place, 2);
  if (new TextDecoder().decode(new Uint8Array(memory, file, 9)) !== 'solution.') return undefined;
  return message(SIGNS[hook.slice(PREFIX.length) as keyof typeof SIGNS], { line: String(line) });
}
