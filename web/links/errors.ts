import { OddgridError } from '../engine/error.ts';

export const damaged = () =>
  new OddgridError('bad-link', 'This link is damaged: part of it is missing or was changed.');

export const newer = () =>
  new OddgridError('newer-link', 'This link needs a newer version of Oddgrid, or was changed.');

export const overLimit = (limit: string) =>
  new OddgridError('limit', `This link is over the limit of ${limit}.`);
