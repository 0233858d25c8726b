import { blank, notice, retry } from '../../../advice.js';
import { NotFound, Refusal } from '../../../refusal.js';
import { count, list, quote } from '../../../words.js';
import { NO_START, type Start } from '../../scoring/cards/entry.js';
import { holeNumbers } from '../../scoring/cards/tee.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { groupsOf, shotgunStarts, startsInTurn } from '../../scoring/draw/draw.js';
import { groupsIn, isDrawn, partiesIn } from '../../scoring/draw/groups.js';
import { type Seeding, seeded } from '../../scoring/draw/seeding.js';
import { isSameName } from '../../scoring/names.js';
import { saveCard } from '../../store/cards.js';
import type { StoredEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { fieldToDraw } from '../read/draw.js';
import { changeEntry } from '../select.js';
import type { Job } from './command.js';
import { describeChange } from './wording.js';

export interface GroupOptions {
  /** The most players in a group: 4, unless set. */
  size?: number | undefined;
  /** HH:MM. Without it, groups have no times. */
  start?: string | undefined;
  /** Minutes between groups: 10, unless set. */
  every?: number | undefined;
  shotgun?: boolean | undefined;
  /** Lets it take the place of a draw that was made before. */
  replace?: boolean | undefined;
}

/** With no `seeding`, matches go out in the order of their labels. */
export function drawGroups(
  job: Job,
  tournament: StoredTournament,
  round: StoredRound,
  { size = 4, every = 10, start, shotgun, replace }: GroupOptions,
  seeding?: Seeding,
): void {
  const field = fieldToDraw(job.db, tournament);
  const earlier = field.filter((player) => isDrawn(round, player));
  if (earlier.length > 0 && !replace) {
    throw new Refusal(`Round ${round.number} of ${quote(tournament.name)} has a draw already.`, {
      advice: [retry('make another in its place', { replace: true })],
    });
  }
  const parties = partiesIn(contestOf(tournament), round, field, size);
  if (parties.length === 0) {
    throw new Refusal(`Nobody in ${quote(tournament.name)} plays round ${round.number}.`, {
      advice: [changeEntry('enter a player', tournament, { add: true })],
    });
  }
  const inOrder = seeding ? seeded(contestOf(tournament), round, parties, seeding) : parties;
  const groups = groupsOf(seeding?.order === 'standings' ? inOrder.toReversed() : inOrder, size);
  const holes = holeNumbers(round).map((number, at) => ({ number, par: round.tees[0].pars?.[at] }));
  const starts = shotgun
    ? shotgunStarts(groups.length, holes, start ?? null)
    : startsInTurn(groups.length, { start, every });
  for (const { id } of earlier) saveCard(job.db, round, id, NO_START);
  for (const [at, players] of groups.entries())
    for (const { id } of players) saveCard(job.db, round, id, starts[at] as Start);
  if (groups.some(({ length }) => length > size))
    job.notices.push(notice(`A side or a match stays together, so some groups are of more than ${size}.`));
  const drawn = `${count(groups.length, 'group')} drawn${describeStart({ start, shotgun })}`;
  job.say(tournament.id, `Round ${round.number}: ${drawn}`);
}

function describeStart({ start, shotgun }: GroupOptions): string {
  if (shotgun) return start ? `, in a shotgun at ${start}` : ', in a shotgun';
  return start ? ` from ${start}` : '';
}

/** The player takes the group's time and hole too. */
export function moveToGroup(
  job: Job,
  tournament: StoredTournament,
  round: StoredRound,
  player: StoredEntry,
  label: string | null,
): void {
  const groups = groupsIn(round, fieldToDraw(job.db, tournament));
  const from = groups.find(({ players }) => players.some(({ id }) => id === player.id));
  const to = groups.find((group) => label !== null && isSameName(group.label, label));
  if (from === to && (to || label === null)) return;
  saveCard(job.db, round, player.id, to?.start ?? { ...NO_START, group: label });
  if (label !== null && !to && groups.length > 0)
    job.notices.push(notice(`The draw had no group ${quote(label)}, so this is a new one, with no time.`));
  job.say(
    tournament.id,
    `${player.name}, round ${round.number}: ${describeChange('group', from?.label, to?.label ?? label)}`,
  );
}

/** Sets one group's time, and moves no other. */
export function retime(
  job: Job,
  tournament: StoredTournament,
  round: StoredRound,
  { group: label, time }: { group?: string | undefined; time?: string | undefined },
): void {
  if (label === undefined || time === undefined) {
    throw new Refusal("To set a group's time takes both the group and the time.", {
      advice: [retry('give both', { group: label ?? blank('LABEL'), time: time ?? blank('HH:MM') })],
    });
  }
  const groups = groupsIn(round, fieldToDraw(job.db, tournament));
  const [group, twin] = groups.filter((each) => isSameName(each.label, label));
  const where = `Round ${round.number} of ${quote(tournament.name)}`;
  if (!group) {
    const others =
      groups.length > 0
        ? `, only ${list(
            groups.map((each) => each.label),
            10,
          )}`
        : '';
    throw new NotFound(`${where} has no group ${quote(label)}${others}.`, {
      advice: tournament.rounds.length > 1 ? [retry('name another round', { round: blank('N') })] : [],
    });
  }
  if (twin) {
    throw new Refusal(`${where} has more than one group ${quote(label)}.`, {
      advice: [
        changeEntry('move a player to another', tournament, { round: round.number, group: blank('GROUP') }),
      ],
    });
  }
  if (group.time === time) return;
  // Groups with no label are numbered by their times, so this one's might pass to another.
  for (const each of groups)
    for (const { id } of each.players)
      saveCard(job.db, round, id, { group: each.label, ...(each === group && { time }) });
  job.say(
    tournament.id,
    `Round ${round.number}, group ${group.label}: ${describeChange('time', group.time, time)}`,
  );
}
