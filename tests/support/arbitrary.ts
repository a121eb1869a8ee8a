import fc from 'fast-check';

/** Seeded, so that a failure here is a failure everywhere. */
export const runs = (numRuns: number) => ({ numRuns, seed: 541 });

/** A grid that depends on nothing but the arguments. `symbols` is the live one, then the dead. */
export function noise(width: number, height: number, seed: number, symbols = 'o.', density = 0.5) {
  let state = seed * 2 + 1;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const row = Buffer.alloc(width);
  return Array.from({ length: height }, () => {
    for (let x = 0; x < width; x++) row[x] = symbols.charCodeAt(next() < density ? 0 : 1);
    return row.toString('latin1');
  });
}

export const upTo = (max: number, min = 1) => fc.integer({ min, max });

export const grids = (width: fc.Arbitrary<number>, height: fc.Arbitrary<number>, symbols = 'o.') =>
  fc
    .tuple(width, height, fc.nat(), fc.constantFrom(0.1, 0.5, 0.9))
    .map(([w, h, seed, density]) => noise(w, h, seed, symbols, density));

export const smallSeeds = grids(upTo(12), upTo(12));

/** Widths on both sides of a machine word and of a vector. */
export const awkwardWidths = fc.constantFrom(
  15,
  16,
  17,
  62,
  63,
  64,
  65,
  66,
  126,
  127,
  128,
  129,
  130,
);

export const maskOf = (bits: number) => bits.toString(2).padStart(9, '0').match(/.../g)!.join('/');

export const rules = upTo(511).map(maskOf);

/** Exactly `bits` long, with random bits throughout. */
export const longK = (bits: number) =>
  fc.nat().map((seed) => BigInt(`0b1${noise(bits - 1, 1, seed, '10')[0]}`));
