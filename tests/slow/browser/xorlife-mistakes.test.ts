import { catchesEveryMistake } from './planted.ts';

catchesEveryMistake('xorlife');
