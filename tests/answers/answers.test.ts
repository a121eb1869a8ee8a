import { it } from 'vitest';
import { expectCount, expectMinimum } from './checks.ts';
import counts from './golly-counts.json' with { type: 'json' };
import minima from './mines-fewest.json' with { type: 'json' };

it.each(counts)('counts as Golly does: case %#', expectCount);

it.each(minima)('finds and proves the minimum that brute force found: board %#', expectMinimum);
