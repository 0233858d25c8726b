import { today } from '../../../../clock.js';
import { Refusal } from '../../../../refusal.js';
import { type ListedTeam, readTeamList } from '../../../files/team-list.js';
import type { Edit } from '../../../operations/write/command.js';
import { unusedName } from '../../../operations/write/new.js';
import { checkedPlayers, NEW_LEAGUE, type NewLeagueOptions } from '../../../operations/write/new-league.js';
import { FORFEIT, type Stake } from '../../../scoring/matches/match-values.js';
import { LEAGUE_RULES, RULES } from '../../../scoring/rules.js';
import { parsePoints } from '../../../scoring/values.js';
import { Fields, Foot } from '../forms/controls.js';
import { type Field, field, fieldOf, NAME } from '../forms/field.js';
import type { Page, Task, View } from '../page.js';
import { COURSES } from '../paths.js';
import { startingPoints, type Venue, venueField } from './new.js';
import { Go, Links, Panel } from './parts.js';
import { ABSENCES } from './rules-form.js';

const NINES = {
  alternate: { label: 'Front and back nine in turn', nine: 'front', alternateNines: true },
  front: { label: 'The front nine', nine: 'front', alternateNines: false },
  back: { label: 'The back nine', nine: 'back', alternateNines: false },
  whole: { label: 'The whole course', nine: undefined, alternateNines: false },
} as const;

const STAKES: Field<Stake>[] = [
  { name: 'hole', label: 'Each hole', initial: '2' },
  { name: 'total', label: 'Lower net total', initial: '2' },
  { name: 'match', label: 'The match' },
  { name: 'team', label: 'Lower team total', initial: '4' },
];

type Given = NewLeagueOptions &
  Partial<Record<Stake, number>> & { name: string; venue: Venue; nines: keyof typeof NINES };

function teamsField({ db }: Page): Field<'teams'> {
  return {
    name: 'teams',
    label: 'Teams',
    kind: 'lines',
    required: true,
    placeholder: 'Owls: Ann Albatross 4, Bo Bunker 9\nLarks: Cy Chip 6, Di Divot 12',
    hint: "A line for each team, with a starting handicap after each name. A member with none brings their index. Or paste a spreadsheet's columns, in the order team, name, handicap.",
    parse(text): ListedTeam[] {
      const teams = readTeamList(text);
      checkedPlayers(db, teams);
      return teams;
    },
  };
}

async function create({ committee }: Page, { name, venue, nines, ...given }: Given): Promise<Edit> {
  const { nine, alternateNines } = NINES[nines] ?? NINES.whole;
  const matchPoints = STAKES.flatMap(({ name }) => (given[name] ? `${name}=${given[name]}` : [])).join();
  const { hole, total, match, team, ...options } = given;
  try {
    return await committee.newLeague(name, {
      ...options,
      ...venue,
      nine,
      alternateNines,
      matchPoints: matchPoints || undefined,
      format: 'net',
    });
  } catch (error) {
    // Advice would be about a league that was never stored.
    throw error instanceof Refusal ? new Refusal(error.message) : error;
  }
}

function leagueTask(page: Page, venue: Field<'venue'>): Task {
  return page.task<Given, Edit>({
    id: 'new',
    fields: [
      { ...NAME, placeholder: 'such as Thursday League', parse: (text) => unusedName(page.db, text) },
      venue,
      field('date', { label: 'First night', initial: today(), required: true }),
      {
        name: 'nines',
        label: 'Holes',
        initial: 'alternate',
        choices: Object.entries(NINES).map(([value, { label }]) => [value, label]),
      },
      field('start'),
      fieldOf('returnFixtures', NEW_LEAGUE.returnFixtures),
      teamsField(page),
      field('handicapHoles', {
        label: 'Those handicaps are',
        initial: '9',
        choices: Object.entries({ 9: 'For the holes played', 18: 'For 18 holes: halved on nine' }),
      }),
      field('tees', { initial: 'own', choices: Object.entries(RULES.tees.choices) }),
      ...STAKES.map((stake): Field<Stake> => ({ ...stake, kind: 'figure', parse: parsePoints })),
      field('absent', {
        label: 'For an absence with no substitute',
        initial: FORFEIT,
        choices: ABSENCES,
        hint: undefined,
      }),
      field('leagueHandicap', { initial: '3/4' }),
      field('leaguePercent', { initial: '90' }),
      field('leagueMax'),
      field('leagueCap'),
    ],
    // The other fields check themselves.
    blame: 'venue',
    run: (given) => create(page, given),
    next: ({ tournament }) => page.pathTo(tournament, 'cards'),
  });
}

export async function newLeaguePage(page: Page): Promise<View> {
  const venue = await venueField(page);
  const task = venue && leagueTask(page, venue);
  return {
    title: 'New league',
    body: (
      <>
        <Links label="Start from" kind="pills" links={await startingPoints(page)} />
        {task ? (
          <>
            <Panel title="The season">
              <Fields
                task={task}
                names={['name', 'venue', 'date', 'nines', 'start', 'returnFixtures']}
                autofocus
              />
            </Panel>
            <Panel title="Who plays">
              <Fields task={task} names={['teams', 'handicapHoles', 'tees']} />
            </Panel>
            <Panel
              title="Points"
              hint="Each player has a net match against one of the other team. A tie splits the points, and a blank box gives none. With all blank, a match is worth 1."
            >
              <Fields task={task} names={[...STAKES.map(({ name }) => name), 'absent']} />
            </Panel>
            <Panel
              title="Handicaps"
              hint="After the first week, each plays off a share of their mean score over par. Leave the first box blank to keep the starting handicaps."
            >
              <Fields task={task} names={[...LEAGUE_RULES]} />
            </Panel>
            <Foot task={task} button="Create the league" />
          </>
        ) : (
          <Panel
            title="Add your course first"
            hint="A league needs its pars and stroke indexes, to give strokes."
          >
            <div class="buttons">
              <Go to={COURSES} kind="primary">
                Add your course
              </Go>
            </div>
          </Panel>
        )}
      </>
    ),
  };
}
