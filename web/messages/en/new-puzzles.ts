export default {
  'puzzles.new': 'New puzzle',
  'puzzles.another': 'Another puzzle',
  'puzzles.making': 'Making the puzzle',
  'puzzles.backToPuzzle': 'Back to the first puzzle',
  'puzzles.backToWork': 'Back to your work',
  'puzzles.fromSeed': 'From this seed and K',
  'puzzles.emptySeed': 'A puzzle needs a seed with live cells. Draw some first.',
  'puzzles.explore': 'See the answer in the explorer',
  'puzzles.opening': 'Opening the explorer',

  'mines.aboutEasy': 'Each time, make the flip that brings the two sums closest.',
  'mines.aboutMedium':
    'The best single flip is a trap. Plan several whose changes add up to the difference.',
  'mines.aboutHard':
    'Even the best flips fall short. Look for a flip that makes the next one, beside it, change the sum more.',
  'mines.newMaps': 'Blank or random maps',
  'mines.rows': 'Rows',
  'mines.columns': 'Columns',
  'mines.blank': 'Blank maps',
  'mines.percentA': 'Mines in A, %',
  'mines.percentB': 'Mines in B, %',
  'mines.generate': 'Generate',
  'mines.aboutRandom': 'Or give each cell a chance of being a mine.',
} as const;
