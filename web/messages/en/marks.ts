export default {
  'marks.bad':
    '"{text}" is not a mark. Write x,y and a label of up to 8 characters, as in: 0,0 P; 2,1 Q',
  'marks.outside':
    'The mark "{text}" is off the grid, where x runs from 0 to {x}, and y from 0 to {y}.',
  'marks.list': 'Ringed cells, by x and y: {marks}.',
  'loop.bad': '"{text}" is not a range of K to play. Write one that rises, as in 0..31.',
} as const;
