import { blank, instead, notice } from '../../advice.js';
import { type Column, dotted, heading, type Part, type Report, records, table } from '../../report.js';
import type { CourseTees } from '../operations/read/catalogue.js';
import type { Edit } from '../operations/write/command.js';
import { sum } from '../scoring/arithmetic.js';
import { holeNumbers, holesOf, NINES, type Tee } from '../scoring/cards/tee.js';
import type { Round } from '../scoring/tournament.js';
import { editParts } from './edits.js';

type Line = [label: string, byHole: readonly number[]];

function teeParts(tee: Tee, numbers: number[]): Part[] {
  const { name, pars, par, strokeIndexes, yards, rating, slope } = tee;
  const facts = dotted([
    name !== null && `${name} tee`,
    par === null ? 'pars not known' : `par ${par}`,
    rating !== null && `rating ${rating}`,
    slope !== null && `slope ${slope}`,
    yards && `${sum(yards)} yards`,
    ...NINES.map((nine) => tee[nine] && `${nine} ${tee[nine].rating}/${tee[nine].slope}`),
  ]);
  const lines = Object.entries({ Par: pars, SI: strokeIndexes, Yards: yards }).filter(
    (line): line is [string, number[]] => line[1] !== null,
  );
  const holes = numbers.map(
    (number, at): Column<Line> => ({
      heading: String(number).padStart(2),
      value: ([, byHole]) => byHole[at] ?? null,
    }),
  );
  const card = table<Line>(lines, [{ heading: 'Hole', kind: 'name', value: ([label]) => label }, ...holes], {
    layout: 'tight',
  });
  return lines.length > 0 ? [facts, card] : [facts];
}

export function roundReport(edit: Edit & { round: Round }): Report {
  const { number, course, date, nine, closed, pcc, play, tees } = edit.round;
  const title = heading(
    dotted([
      `Round ${number}: ${course}`,
      nine && `${nine} nine`,
      date,
      play,
      Boolean(pcc) && `PCC ${pcc}`,
      edit.round.void ? 'void' : closed ? 'closed' : 'open',
    ]),
  );
  const [first = [], ...others] = tees.map((tee) => teeParts(tee, holeNumbers(edit.round)));
  return { sections: [editParts(edit), [title, ...first], ...others] };
}

export function courseReport({ name, tees, playedOn, firstHole }: CourseTees): Report {
  const numbersOf = (tee: Tee): number[] =>
    holeNumbers({ holes: holesOf(tee) ?? 18, nine: firstHole > 1 ? 'back' : null });
  const unstored = notice(
    playedOn
      ? `No tees are stored for it. These are from its round of ${playedOn}.`
      : 'No tees are stored for it.',
    instead('store one', ['course', name], { tee: blank('TEE'), pars: blank('4,5,3,...') }),
  );
  const holes = tees.flatMap((tee) =>
    numbersOf(tee).map((hole, at) => ({
      course: name,
      tee: tee.name,
      hole,
      par: tee.pars?.[at] ?? null,
      strokeIndex: tee.strokeIndexes?.[at] ?? null,
      yards: tee.yards?.[at] ?? null,
      rating: tee.rating,
      slope: tee.slope,
    })),
  );
  return {
    title: name,
    sections: [
      ...tees.map((tee) => teeParts(tee, numbersOf(tee))),
      ...(playedOn || tees.length === 0 ? [[unstored]] : []),
    ],
    records: records(holes, ['course', 'tee', 'hole', 'par', 'strokeIndex', 'yards', 'rating', 'slope']),
  };
}
