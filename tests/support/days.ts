import { createHash } from 'node:crypto';
import { setPayloadOf } from '../../web/links/set.ts';
import type { PuzzleSet } from '../../web/model/set.ts';

/**
 * People have shared these days, so never change a link here. A generator that must change keeps
 * its old ways for the dates before that release.
 */
export const FROZEN_DAYS: Record<string, string> = {
  '2027-01-04':
    'og1-063CFoj7fLAuEkH9k0uMiBDd5UUEIQPPTCqFFxPlssDw0BOGf0LYCaJFA6JBi1JGQwfUIf4mFTTNa3nJgM5bIzblnuj3nK2ZsL08h83',
  '2027-01-05':
    'og1-06bG4lq7k1q9RK1DQ4lxxAurFxSq0Sw91Xu3raNBgWCuwRkUK1vOLukq9pSZ72BCwQBAr07jBY5uf9ulEvKGAbjlJU4FQzESgG71dmZzw1tf1VgADCH',
  '2027-01-06':
    'og1-06i4aPs7k1q9RK1DQ4lxx3enBKqW0vsI1UK4hBJt3rCjPTOjI7quTdLs0bXvolQHt1QYep4FGtLNbDVmjQwQ4FI1By43s0v4gz3dyZuPw3iV4LV88eHozMu3svqzT',
  '2027-01-07':
    'og1-01Azxth04hoD0t0rBNR1lBeciBDP8bsRGrG3mPHu5b0WqcHqK04hnupV09XZysa000a1U8003RfT5HF2trQm31WfvaD09PcNpD4zR4Dj70WqcKJ706wB9nx',
  '2027-01-08':
    'og1-01AyaJt04hoCgD0gqrZDP4y968ry94Zr3i60WqcHqK04hnupV09XZysa0JwXVOV04k6uf92o2z4Mf1oXAOzR09PcNpDHcL1kio0WqcKJ708aOHIS',
  '2027-01-09':
    'og1-01B2AHx04hoD0t0rmHIDj9q7S2aX0bSylrx2Q1JUaR0WqcINM04hnupV09c87Ee1EDgccq0JvLZSa0EInMRF9pTjbwOEflXing18L7LcY0Io52kT0S9oDgXE5BXZBI0KoV6',
  '2027-01-10':
    'og1-07UO9XsFQprWTwF7zvy25EzrsLJBGDGrEHu6xQrVuR8BIPofJCuWhBGF5npuhkc6mysqkK1okPFWgAIVRFqq7unS928FDmiU8Z0ZDXKI72eVeux9Chn7zNA3hS4Xuc81pEBwvAvBf9Yv7KI1hky5m00ojqHfLiuVFB0hdRizAOipNP32eaNVBDHB3YQFy00PHNwN',
  '2028-02-29':
    'og1-063CFoj7fLAuEkH9jYJHMH7IW98cHhXWY4eFFxPlssDw0BOGf0LYCaJFJHuqYwUDaQpytcDK2uxPO3nJgM5b8i5CLsoDTRNMQe7Yt4BiJ1uI',
  '2038-01-19':
    'og1-063CFoj7fLAuEkH9k0uMiAurI7EI3ixJeea7adNGLPGe5FCX20Am6QiC1h28pNIDaQpslpDyDnd0aFBESdS8D3yzGzAExLlZ4LAy5lWiQ8aY',
};

/** A digest of what some sets hold. */
export const gistOf = (sets: PuzzleSet[]): string =>
  createHash('sha256')
    .update(Buffer.concat(sets.map(setPayloadOf)))
    .digest('hex')
    .slice(0, 16);
