/** The most text that is read, as in wasm/base/limits.hpp. Checked here too, to refuse it uncopied. */
export const MAX_INPUT_BYTES = 64 << 20;
