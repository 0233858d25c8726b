import { list } from '../../../../words.js';
import { CONTEST } from '../../../operations/options/contests.js';
import type { Naming } from '../../../operations/read/decisions.js';
import { MOST_CARDS } from '../../../operations/read/round-cards.js';
import type { Html } from '../../pages/layout.js';
import { Button } from '../forms/controls.js';
import { choicesOf, fieldOf, textOf } from '../forms/field.js';
import type { Task } from '../page.js';
import { type Competition, roundNoun } from './competition.js';
import { controlsOf, Fold, Grid } from './parts.js';

function winnersTask({ page, tournament }: Competition, naming: Naming): Task {
  const { contest, round, entrants, winners, note } = naming;
  return page.task<Record<string, string | null>>({
    id: `winners ${[contest, round].join()}`,
    about: contest,
    group: 'winners',
    whole: true,
    fields: [
      // There is always room for one more.
      ...[...winners, ''].map((stored, at) => ({
        name: `winner ${at}`,
        label: ['Winner', 'Shared with'][at] ?? `Winner ${at + 1}`,
        choices: entrants.length > MOST_CARDS ? undefined : choicesOf(entrants, 'Nobody'),
        stored,
      })),
      { ...fieldOf('note', CONTEST.note), stored: textOf(note), placeholder: 'such as 1.2 m' },
    ],
    run({ note: typed, ...named }) {
      const winner = Object.values(named).filter((name) => name !== null);
      return page.committee.contest(contest, { tournament: tournament.name, round, winner, note: typed });
    },
  });
}

/** The contests that no card decides, each with its winners and a note. */
export function Winners({ competition, named }: { competition: Competition; named: Naming[] }): Html | null {
  if (named.length === 0) return null;
  const { tournament } = competition;
  const rows = named.map((naming) => {
    const { contest, round } = naming;
    const task = winnersTask(competition, naming);
    const controls = controlsOf(task, contest);
    const title =
      round && tournament.rounds.length > 1 ? `${contest}, ${roundNoun(tournament)} ${round}` : contest;
    return { task, cells: [title, <div class="buttons">{controls.slice(0, -1)}</div>, controls.at(-1)] };
  });
  const waiting = named.filter(({ winners }) => winners.length === 0).map(({ contest }) => contest);
  return (
    <Fold
      title={waiting.length > 0 ? `Name the winner: ${list(waiting)}` : 'Change a named winner'}
      open={waiting.length > 0 || rows.some(({ task }) => task.isDrafted)}
    >
      <Grid label="Named winners" headings={['Contest', 'Won by', 'Note']} rows={rows} />
      <div class="buttons">
        <Button runs="winners" kind="primary">
          Save the winners
        </Button>
        <p class="hint">Once a winner is saved, there is room for another to share it.</p>
      </div>
    </Fold>
  );
}
