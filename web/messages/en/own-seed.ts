export default {
  'own.intro': 'It becomes the seed, and the rule grows copies of it.',
  'own.word': 'A name or a word',
  'own.choose': 'Choose a photo',
  'own.remove': 'Remove the photo',
  'own.brightness': 'Brightness',
  'own.empty': 'Type above, or drop or paste a photo.',
  'own.preview': 'Preview of the seed, {size} cells',
  'own.private': 'Your photo never leaves this browser. A link holds only the cells.',
  'own.grow': 'Grow the copies',
  'own.copies': {
    one: 'At K = {k}, {count} whole copy of your seed reappears.',
    other: 'At K = {k}, {count} whole copies of your seed reappear.',
  },
  'own.reading': 'Reading the photo…',
  'own.tooLong': 'That is too long to read as cells. Try a few words.',
  'own.blank': 'That leaves no live cells. Try another word or photo.',
  'own.unreadable':
    'This browser can’t open "{name}" as a picture. Try a JPEG or a PNG, or a smaller one.',
} as const;
