import { placed } from '../../../../refusal.js';
import { STATUSES, type TOTALS } from '../../../operations/options/cards.js';
import type { RoundCard, RoundCards } from '../../../operations/read/round-cards.js';
import type { CardOptions } from '../../../operations/write/card.js';
import { handicapText } from '../../../reports/notation.js';
import { isBegun, isFinished } from '../../../scoring/cards/card.js';
import { parseResult, type Result, strokesOf } from '../../../scoring/cards/result.js';
import { holeNumbers } from '../../../scoring/cards/tee.js';
import { contestOf } from '../../../scoring/contests/contest.js';
import { formatOf } from '../../../scoring/contests/format.js';
import type { EntryStatus } from '../../../scoring/values.js';
import type { Html } from '../../pages/layout.js';
import { Button, Control, Fields, Foot, Problems } from '../forms/controls.js';
import { boxesOf, field, textOf, textOfBoxes } from '../forms/field.js';
import type { Task } from '../page.js';
import type { Competition } from './competition.js';
import { Go } from './parts.js';

const boxOf = (result: Result | null): string => textOf(strokesOf(result) ?? result);

const STATUS_TASK = 'status';

function cardTask({ page, tournament, round, where, path }: Competition, entry: RoundCard): Task {
  const {
    name,
    players: [player = name],
    results,
    card,
  } = entry;
  const holes = holeNumbers(round);
  /** A hole that is left as it was keeps its shots. */
  const parse = (text: string): string[] =>
    results.map((stored, at) => {
      const box = boxesOf(text)[at] ?? '';
      if (box === '' || box === '-') return '-';
      return stored && box === boxOf(stored) ? stored : placed(`Hole ${holes[at]}`, () => parseResult(box));
    });
  const total = (name: keyof typeof TOTALS) => field(name, { stored: textOf(card.totals?.[name]) });
  return page.task<CardOptions & { holes: string[] | null }>({
    id: `card ${name}`,
    about: `${name}'s card`,
    whole: true,
    before: STATUS_TASK,
    blame: 'total',
    fields: [
      {
        name: 'holes',
        label: 'The card',
        holes,
        hasGaps: true,
        stored: textOfBoxes(results.map(boxOf)),
        parse,
      },
      total('total'),
      formatOf(tournament).takesPoints && !round.hasMatches && total('points'),
      round.holes === 18 && total('out'),
      round.holes === 18 && total('in'),
    ],
    run({ holes: typed, ...totals }) {
      const hasTotals = Object.values(totals).some((value) => value !== null);
      return page.committee.card(player, typed ?? (hasTotals ? [] : parse('')), { ...totals, ...where });
    },
    next: () => path('cards'),
  });
}

/** Ends the card as saving does, so that what is typed next is the next player's. */
function StatusButton({
  competition,
  name,
  status,
}: {
  competition: Competition;
  name: string;
  status: EntryStatus | null;
}): Html {
  const { page, where, path } = competition;
  const task = page.task({
    id: `${STATUS_TASK} ${status}`,
    group: STATUS_TASK,
    run: () => page.committee.entry(name, { ...where, status }),
    next: () => path('cards'),
  });
  return (
    <>
      <Button runs={task}>{status ? STATUSES[status] : 'Reinstate'}</Button>
      <Problems task={task} />
    </>
  );
}

/** One card, to be typed. The script scores it as it goes, with the rules' own functions and `data-card`. */
export function CardPad({
  competition,
  cards,
  entry,
}: {
  competition: Competition;
  cards: RoundCards;
  entry: RoundCard;
}): Html {
  const { name, card, score, status } = entry;
  const { round } = cards;
  // A match gives strokes in its own way, so its cards are only added up.
  const contest = contestOf(
    { ...cards.tournament, rounds: [] },
    round.hasMatches ? { format: 'gross', maxScore: null } : {},
  );
  const withStatus = cards.entries.find((each) => each.status && entry.players.includes(each.name));
  const { handicapped, points, quota } = formatOf(contest);
  const { maxScore } = contest.rules;
  const task = cardTask(competition, entry);
  const facts = [
    card.tee.name && `${card.tee.name} tee`,
    handicapped && typeof score?.handicap === 'number' && `playing handicap ${handicapText(score.handicap)}`,
    quota && typeof score?.handicap === 'number' && `quota ${quota(round.holes, score.handicap)}`,
    status && STATUSES[status],
    isBegun(card) && 'has scores already',
  ];
  const statuses: (EntryStatus | null)[] = status
    ? [null]
    : ['incomplete', cards.tournament.rules.league ? 'absent' : 'withdrawn', 'disqualified'];
  return (
    <section
      class="panel pad"
      data-is-in={isFinished(card) || undefined}
      data-card={JSON.stringify({ contest, round, card })}
    >
      <header>
        <div>
          <h2 dir="auto">{name}</h2>
          <p class="details">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <dl class="running" />
      </header>
      <div class="card" data-boxes="strokes">
        {holeNumbers(round).map((hole, at) => (
          <div class="hole">
            <b>{hole}</b>
            <small>{card.tee.pars ? `par ${card.tee.pars[at]}` : ''}</small>
            <Control
              task={task}
              name="holes"
              at={at}
              label={`Hole ${hole}`}
              autofocus={at === 0 && !card.totals}
            />
            {(points || maxScore !== null) && <span class="worth" />}
          </div>
        ))}
      </div>
      <p class="prompt" role="status" />
      <Problems task={task} of={['holes']} />
      <div class="line totals">
        <Fields task={task} names={['total', 'points', 'out', 'in']} autofocus={card.totals !== null} />
        <p class="hint">Beside the holes, a total checks them. With no holes, it is the card.</p>
      </div>
      <Foot task={task} button="Save the card">
        <Go to={competition.path('cards')} kind="leave">
          Cancel
        </Go>
        <span class="apart" />
        {statuses.map((each) => (
          <StatusButton
            competition={competition}
            name={withStatus?.name ?? entry.players[0] ?? name}
            status={each}
          />
        ))}
      </Foot>
    </section>
  );
}
