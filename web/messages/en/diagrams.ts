export default {
  'diagram.how': 'How it works',
  'diagram.drawAgain': 'Draw again',
  'diagram.sized': '{name} ({size})',
  'diagram.corner': '{name} ({size}, a corner)',

  'diagram.twoStepsHeading': '1. Two steps are one step, twice as wide',
  'diagram.linear':
    'Under XOR, each live cell spreads as if it were alone, and overlaps cancel in pairs. So follow one cell for two steps.',
  'diagram.moves':
    'Two steps make two moves. Two different moves can come in either order, so they arrive twice and cancel. Only the same move made twice survives: the shape of one step, with every distance doubled.',
  'diagram.cell': 'One cell',
  'diagram.seed': 'The seed',
  'diagram.seedCorner': 'A corner of the seed',
  'diagram.oneStep': 'One step',
  'diagram.twoSteps': 'Two steps',
  'diagram.twoStepsMoral':
    'Two steps make the same copies as one, twice as far apart. Overlaps cancel in pairs.',

  'diagram.classesHeading': '2. So the grid splits in four, and K halves',
  'diagram.parity':
    'Even distances never change whether x and y are even or odd. That sorts the cells into four classes, which never meet. Close up the gaps in a class, and two steps of the whole become one plain step of the class.',
  'diagram.fourCounts':
    'The count is then the sum of four smaller counts, each at half of K. When K is odd, first take one step to make it even. Here is your seed: pick a class to walk down K’s bits.',
  'diagram.counting': 'Counting the classes',
  'diagram.binary': 'K in binary',
  'diagram.up': 'Back up',
  'diagram.down': 'Next bit',
  'diagram.odd': 'K = {k} is odd: take one step, then split. Each class goes on with K = {half}.',
  'diagram.even': 'K = {k} is even: split at once. Each class goes on with K = {half}.',
  'diagram.zero': 'K = 0: no steps are left, so count the cells that are there.',
  'diagram.liveCells': { one: '{count} live cell', other: '{count} live cells' },
  'diagram.grid': 'This grid',
  'diagram.stepped': 'One step on',
  'diagram.inClasses': 'In classes',
  'diagram.evenEven': 'even x, even y',
  'diagram.oddEven': 'odd x, even y',
  'diagram.evenOdd': 'even x, odd y',
  'diagram.oddOdd': 'odd x, odd y',

  'diagram.memoHeading': '3. The pieces repeat, so remember them',
  'diagram.shrinking':
    'Four calls for each bit would be far too many. But a step adds at most 2 to a side and the split halves it, so after a few bits every piece fits in 3×3 cells. Only 512 such grids exist.',
  'diagram.memo':
    'Remember each answer, and every further bit costs a few hundred tiny grids at most. K = 1,000,000,000 has only 30 bits. At the contest’s sizes the total needs 64-bit integers.',
  'diagram.key':
    'The memo’s key is the grid and the K that the call was given, so the step must leave that grid as it is.',
  'diagram.helpers':
    'Here “step” takes one step onto a new grid, one cell larger on every side. “piece” keeps every other row from top and every other column from left, and “crop” keeps the box around the live cells.',

  'diagram.linksStep': '1. Count links',
  'diagram.invertStep': '2. Invert',
  'diagram.flipStep': '3. Flip B to',
  'diagram.mapA': 'Map A',
  'diagram.inverse': 'Inverse',
  'diagram.linkedMap': 'The map with its links',
  'diagram.flipTarget': 'What B is flipped to',
  'diagram.adding': 'Adding up',
  'diagram.links':
    'Link each mine of A to each safe neighbour. A safe cell’s number is how many links reach it, so A’s sum is the number of links: {sum}.',
  'diagram.inverting':
    'Swap mines and safe cells, and watch the links stay: each still joins one of either kind. The numbers all change, but the inverse’s sum is also {sum}.',
  'diagram.nearer': {
    one: 'Each cell of B differs from either A or its inverse, never both. So the flips add up: {toA} to A + {toInverse} to the inverse = {area}, the whole board. The smaller part is at most half, {count} flip, so there is always an answer.',
    other:
      'Each cell of B differs from either A or its inverse, never both. So the flips add up: {toA} to A + {toInverse} to the inverse = {area}, the whole board. The smaller part is at most half, {count} flips, so there is always an answer.',
  },
} as const;
