import { catchesEveryMistake } from './planted.ts';

catchesEveryMistake('mines');
