import { Refusal } from '../../../../refusal.js';
import { list } from '../../../../words.js';
import type { RoundEntry } from '../../../operations/read/round-cards.js';
import { playOf } from '../../../scoring/tournament.js';
import type { Html } from '../../pages/layout.js';
import { Line } from '../forms/controls.js';
import { choicesOf, type Field } from '../forms/field.js';
import type { Competition } from './competition.js';
import { editEntry } from './entry-fields.js';
import { Panel } from './parts.js';

/** Makes a side of players who have none, by giving them one team. */
export function Partners({
  competition,
  entries,
}: {
  competition: Competition;
  entries: RoundEntry[];
}): Html | null {
  const play = playOf(competition.tournament, competition.round);
  const alone = entries.filter(({ card, pairing }) => card.team === null && !pairing).map(({ name }) => name);
  if (play === 'individual' || alone.length === 0) return null;
  const labels = ['Player', 'Partner', ...(play === 'scramble' ? ['Third', 'Fourth'] : [])];
  const task = competition.page.task<Record<string, string | undefined>>({
    id: 'partners',
    fields: [
      ...labels.map(
        (label, at): Field => ({ name: label, label, choices: choicesOf(alone, ''), required: at < 2 }),
      ),
      { name: 'team', label: 'Name of the side', placeholder: 'their own names' },
    ],
    async run(given) {
      const names = [...new Set(labels.flatMap((label) => given[label] ?? []))];
      if (names.length < 2) throw new Refusal('Choose two different players.');
      const taken = names.filter((name) => !alone.includes(name));
      if (taken.length > 0) throw new Refusal(`Someone else has just found a side for ${list(taken)}.`);
      const team = given.team ?? names.join(' & ');
      const edits = [];
      for (const name of names) edits.push(await editEntry(competition, name, { team }));
      return edits;
    },
  });
  return (
    <Panel title="Make a side" hint={`With no partner yet: ${list(alone, 8)}.`}>
      <Line task={task} button="Put them together" />
    </Panel>
  );
}
