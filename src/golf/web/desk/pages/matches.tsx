import type { Child } from 'hono/jsx';
import { Refusal } from '../../../../refusal.js';
import type { RoundEntry } from '../../../operations/read/round-cards.js';
import { matchText } from '../../../reports/match-words.js';
import type { MatchStanding } from '../../../scoring/matches/match.js';
import { HALVED } from '../../../scoring/matches/match-values.js';
import { playOf } from '../../../scoring/tournament.js';
import type { Html } from '../../pages/layout.js';
import { Notices } from '../forms/advice.js';
import { Button, Line, SaveBar } from '../forms/controls.js';
import { type Choice, choicesOf, type Field, textOf } from '../forms/field.js';
import { type Competition, roundNoun } from './competition.js';
import { Knockout } from './fixtures.js';
import { controlsOf, Fold, Go, Grid, type GridRow } from './parts.js';

interface NewMatchProps {
  competition: Competition;
  entries: RoundEntry[];
  /** Those who are out of a knockout are free too, and need no match. */
  isFolded: boolean;
}

function NewMatch({ competition, entries, isFolded }: NewMatchProps): Html | null {
  const { page, tournament, round, where } = competition;
  const free = entries.filter(({ pairing, status }) => !pairing?.match && !status);
  if (free.length === 0) return null;
  const isSingles = playOf(tournament, round) === 'individual';
  const teams = isSingles ? [] : [...new Set(free.flatMap(({ card }) => card.team ?? []))];
  const players = free.map(({ name }) => name);
  const side = (name: string, label: string): Field[] => [
    { name, label, choices: choicesOf([...teams, ...players], ''), required: true },
    ...(isSingles
      ? []
      : [
          {
            name: `${name} partner`,
            label: name === 'first' ? 'With' : 'And',
            choices: choicesOf(players, ''),
          },
        ]),
  ];
  const label = entries.reduce((last, { pairing }) => Math.max(last, Number(pairing?.match) || 0), 0) + 1;
  const task = page.task<Record<string, string | undefined>>({
    id: 'pair',
    fields: [...side('first', isSingles ? 'Player' : 'Side or player'), ...side('second', 'Against')],
    run(given) {
      const [first = '', second = ''] = ['first', 'second'].map((name) =>
        [given[name], given[`${name} partner`]].filter(Boolean).join(' & '),
      );
      return page.committee.match(label, first, second, where);
    },
  });
  return (
    <Fold title="Add a match" open={!isFolded || task.isDrafted}>
      <Line task={task} button="Add the match" kind="primary" />
    </Fold>
  );
}

interface MatchFields {
  first: string;
  second: string | null;
  won: string | null;
  by: string | null;
  points: number[] | null;
}

function matchRow(
  { page, where }: Competition,
  match: MatchStanding,
  entries: Map<string, RoundEntry>,
): GridRow {
  const { match: label, sides } = match;
  const given = <Name extends 'result' | 'points'>(name: Name) =>
    sides.map(({ players }) =>
      players.map((each) => entries.get(each.name)?.pairing?.[name]).find((value) => value != null),
    );
  const winner = given('result').findIndex(Boolean);
  const result = given('result')[winner];
  const stored = {
    first: textOf(sides[0]?.name),
    second: textOf(sides[1]?.name),
    won: result === HALVED ? HALVED : result ? `${winner}` : '',
    by: result === HALVED ? '' : textOf(result),
    points: given('points').some((each) => each !== undefined) ? given('points').join() : '',
  };
  const winners: Choice[] = [
    ['', 'As the cards say'],
    ...sides.map(({ name }, at): Choice => [`${at}`, name]),
    [HALVED, 'Halved'],
  ];
  const task = page.task<MatchFields>({
    id: `match ${label}`,
    about: `match ${label}`,
    group: 'matches',
    whole: true,
    fields: [
      { name: 'first', label: 'Side', stored: stored.first, required: true },
      { name: 'second', label: 'Against', stored: stored.second, placeholder: 'a bye' },
      { name: 'won', label: 'Winner', stored: stored.won, choices: winners },
      { name: 'by', label: 'By', stored: stored.by, kind: 'figure' },
      {
        name: 'points',
        label: 'Points',
        stored: stored.points,
        kind: 'figure',
        placeholder: sides.map(({ points }) => points).join(),
        parse: String,
      },
    ],
    run({ first, second, won, by, points }) {
      if (won !== null && won !== HALVED && by === null)
        throw new Refusal('Say by how much, as in 3&2, 1 up, 19 holes or conceded.');
      if (won === null && by !== null && by !== stored.by) throw new Refusal('Choose the winner too.');
      const outcome =
        won === HALVED
          ? { halved: true }
          : won !== null && { winner: [first, second][Number(won)] ?? '', by: by ?? '' };
      const clear = (won === null && stored.won !== '') || (points === null && stored.points !== '');
      const options = { ...where, ...outcome, clear, points: points ?? undefined };
      if (first === stored.first && textOf(second) === stored.second)
        return page.committee.match(label, options);
      return second === null
        ? page.committee.match(label, first, { ...options, bye: true })
        : page.committee.match(label, first, second, options);
    },
  });
  const removal = page.task({
    id: `remove ${label} ${stored.first} ${stored.second}`,
    run: () => page.committee.match(label, { ...where, remove: true }),
  });
  const controls = controlsOf(task, `match ${label}`);
  return {
    task,
    cells: [
      label,
      ...controls.slice(0, 2),
      <span class="stands">{matchText(match)}</span>,
      ...controls.slice(2),
      <Button runs={removal} label={`Remove match ${label}`}>
        ×
      </Button>,
    ],
  };
}

export async function matchesStep(competition: Competition): Promise<Child> {
  const { page, tournament, where, path } = competition;
  const { entries } = await page.repository.cards(where);
  const { matches, notices } = await page.repository.matches(where);
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  const rows = matches.map((match) => matchRow(competition, match, byName));
  return (
    <>
      <NewMatch
        competition={competition}
        entries={entries}
        isFolded={rows.length > 0 && tournament.rounds.length > 1}
      />
      <Notices page={page} of={notices} />
      {rows.length === 0 ? (
        <p class="hint">
          This {roundNoun(tournament)} has no matches, so it is stroke play. Pairing any two sides makes it
          match play.
        </p>
      ) : (
        <>
          <Grid
            label="Matches"
            headings={['Match', 'Side', 'Against', 'Stands', 'Winner', 'By', 'Points', 'Remove']}
            rows={rows}
          />
          <SaveBar group="matches">
            <Go to={path('results')}>See the results</Go>
            <p class="hint">
              Type the cards, or just choose the winner and give the margin: 3&2, 1 up, 19 holes or conceded.
            </p>
          </SaveBar>
        </>
      )}
      {!tournament.rules.league && <Knockout competition={competition} />}
    </>
  );
}
