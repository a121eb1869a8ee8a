export default {
  'gather.noTask':
    'This link sets no puzzle to solve. Make it in Play, or with oddgrid link --mode.',
  'gather.equalSums': 'These maps have equal sums already, so their game can’t be won.',
  'gather.inLink': 'Link {number}: {cause}',
} as const;
