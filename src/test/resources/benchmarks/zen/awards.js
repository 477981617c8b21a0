// The five steps of the benchmark's award, written for Zen.
import { readFileSync } from 'node:fs';
import { serve } from './serve.js';

const expressions = {
  gap: 'monster.level - level',
  base: '5 * level + 45',
  factor: '$.gap >= 0 ? 1 + 0.05 * min([$.gap, 4]) : max([0, 1 + $.gap / 8])',
  bonus: 'partySize >= 5 ? 1.4 : partySize >= 4 ? 1.3 : partySize >= 3 ? 1.166 : 1',
  amount: 'floor($.base * $.factor * $.bonus * level / partyLevels)',
};

await serve(expressions, JSON.parse(readFileSync(process.argv[2], 'utf8')), (result) => result.amount);
