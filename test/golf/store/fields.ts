import fc from 'fast-check';
import { scratchFile } from '../../support/run.js';
import { PARS } from '../support.js';

const shots = fc.oneof(
  { weight: 20, arbitrary: fc.stringMatching(/^[fgrb]{0,6}h$/) },
  { weight: 1, arbitrary: fc.stringMatching(/^[fgrb]{10}$/) },
);

const NAMES = ['Ann', 'bo', 'Cy_Chip', 'Éva', 'Eva', 'Zoë', 'Øyvind', '李', 'di', 'Ed'];

/** Players' shots hole by hole. Some cards are whole, and others have holes not played. */
export const field = fc.shuffledSubarray(NAMES).chain((names) =>
  fc.tuple(
    ...names.map((name) =>
      fc.record({
        name: fc.constant(name),
        holes: fc
          .oneof(
            fc.array(shots, { minLength: 18, maxLength: 18 }),
            fc.array(fc.option(shots, { freq: 3 }), { minLength: 18, maxLength: 18 }),
          )
          .filter((holes) => holes.some(Boolean)),
      }),
    ),
  ),
);

export function courseFile(players: { name: string; holes: (string | null)[] }[], name = 'medal.txt') {
  const entries = players.flatMap((player) =>
    player.holes.flatMap((result, at) => (result ? [`${player.name}:${at + 1}:${result}`] : [])),
  );
  return scratchFile(name, `Heron Links\n${PARS.join(' ')}\n${entries.join('\n')}`);
}
