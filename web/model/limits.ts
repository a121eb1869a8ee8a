// As in wasm/base/limits.hpp. Stepping K, opening a link and refusing a file uncopied can't wait
// for the engine to say.

export const MAX_SIDE = 4096;
export const MAX_INPUT_BYTES = 64 << 20;
export const MAX_K_DIGITS = 100_000;

/** The first test spares all but the longest K the cost of the power. */
export const isWithinKLimit = (k: bigint): boolean =>
  !(k >> BigInt(3 * MAX_K_DIGITS)) || k < 10n ** BigInt(MAX_K_DIGITS);
