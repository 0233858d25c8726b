import { Refusal } from '../../../../refusal.js';
import { quote } from '../../../../words.js';
import { nameKey } from '../../../scoring/names.js';
import type { Html } from '../../pages/layout.js';
import { Line } from '../forms/controls.js';
import { choicesOf } from '../forms/field.js';
import type { Competition } from './competition.js';
import { Panel } from './parts.js';

const SPARE_PLACES = 3;

/** The rule of one prize to a player, as contests chosen in order. */
export function OnePrize({ competition, contests }: { competition: Competition; contests: string[] }): Html {
  const { page, tournament } = competition;
  const keys = tournament.rules.onePrize?.split(',').map(nameKey) ?? [];
  const task = page.task<Record<string, string | null>>({
    id: 'one-prize',
    about: 'one prize to a player',
    whole: true,
    fields: contests.slice(0, keys.length + SPARE_PLACES).map((_, at) => ({
      name: `place ${at}`,
      label: at === 0 ? 'Paid first' : `Paid ${['second', 'third'][at - 1] ?? 'next'}`,
      choices: choicesOf(contests, 'None'),
      stored: contests.find((name) => nameKey(name) === keys[at]) ?? '',
    })),
    run(places) {
      const chosen = Object.values(places).filter((name) => name !== null);
      const twice = chosen.find((name, at) => chosen.indexOf(name) < at);
      if (twice) throw new Refusal(`${quote(twice)} is chosen twice. Choose each contest once.`);
      if (chosen.length === 1) throw new Refusal('Choose two contests or more, or none at all.');
      return page.committee.rules({ tournament: tournament.name, onePrize: chosen.join() || null });
    },
  });
  return (
    <Panel
      title="One prize to a player"
      hint="Whoever has a prize in one of these keeps their place in the later ones, but the money there passes down."
    >
      <Line task={task} button="Save the order" />
    </Panel>
  );
}
