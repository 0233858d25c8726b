import { blank, instead, type Notice, notice } from '../../advice.js';
import { type Report, records, type Table, table } from '../../report.js';
import { count, list } from '../../words.js';
import type { Draw, DrawnGroup, DrawnPlayer } from '../operations/read/draw.js';
import type { Drawn } from '../operations/write/draw.js';
import { handicapCell, titleOf } from './notation.js';

type Line = DrawnPlayer & Partial<DrawnGroup>;

/** A line for each player, with the group's start on its first. Where there are only names, a group takes one line. */
function groupsTable({ groups }: Draw): Table<Line> {
  const any = (of: (player: DrawnPlayer) => unknown): boolean =>
    groups.some(({ lineUp }) => lineUp.some((player) => of(player) !== null));
  const isByPlayer = any(({ team, side, tee, playingHandicap }) => team ?? side ?? tee ?? playingHandicap);
  const lines = groups.flatMap((group): Line[] =>
    group.lineUp.flatMap((player, at) => (at === 0 ? { ...player, ...group } : isByPlayer ? player : [])),
  );
  return table(lines, [
    { heading: 'Group', kind: 'text', value: ({ group }) => group ?? null },
    groups.some(({ time }) => time) && { heading: 'Time', kind: 'text', value: ({ time }) => time ?? null },
    groups.some(({ hole }) => hole !== 1) && { heading: 'Hole', value: ({ hole }) => hole ?? null },
    isByPlayer
      ? { heading: 'Player', kind: 'text', value: ({ name }) => name }
      : { heading: 'Players', kind: 'text', value: ({ players = [] }) => players.join(', ') },
    any(({ team, side }) => team ?? side) && {
      heading: any(({ team }) => team) ? 'Team' : 'Side',
      kind: 'text',
      value: ({ team, side }) => team ?? side,
    },
    any(({ tee }) => tee) && { heading: 'Tee', kind: 'text', value: ({ tee }) => tee },
    any(({ playingHandicap }) => playingHandicap) && {
      heading: 'Playing hcp',
      value: ({ playingHandicap }) => handicapCell(playingHandicap),
    },
  ]);
}

function ungroupedNotice({ tournament, round, groups, ungrouped }: Draw): Notice | false {
  if (groups.length === 0)
    return notice(
      'No groups have been drawn.',
      instead('draw them', ['draw'], { tournament, round, start: blank('08:00') }),
    );
  const advice = instead('put one in a group', ['entry', blank('NAME')], {
    tournament,
    round,
    group: blank('GROUP'),
  });
  return ungrouped.length > 0 && notice(`In no group: ${list(ungrouped, 10)}.`, advice);
}

/** Its CSV has a row for each player, so that it can be edited and imported. */
export function drawReport(draw: Draw): Report {
  const { groups, round } = draw;
  const rows = groups.flatMap(({ lineUp, hole, group, time }) =>
    lineUp.map((player) => ({ ...player, round, group, time, startHole: hole })),
  );
  return {
    ...titleOf(
      draw,
      groups.length > 0 && `${count(rows.length, 'player')} in ${count(groups.length, 'group')}`,
    ),
    sections: [[groups.length > 0 && groupsTable(draw)], [ungroupedNotice(draw)]],
    records: records(rows, [
      'round',
      'group',
      'time',
      'startHole',
      'name',
      'team',
      'side',
      'tee',
      'playingHandicap',
    ]),
  };
}

/** The matches that were paired, if any, and the groups. */
export function drawnReport(drawn: Drawn): Report {
  const { matches, groups } = drawn;
  if (matches.length === 0) return drawReport(drawn);
  const rows = matches.map(({ round, match, sides: [side, against] }) => {
    const [first, second] = [side, against].map(
      (each) => each && (each.team ? `${each.name} (${each.team})` : each.name),
    );
    return { round, match, side: first ?? null, against: second ?? null };
  });
  const fixtures = table(rows, [
    { heading: 'Round', value: ({ round }) => round },
    { heading: 'Match', kind: 'text', value: ({ match }) => match },
    { heading: 'Side', kind: 'text', value: ({ side }) => side },
    { heading: 'Against', kind: 'text', value: ({ against }) => against ?? { text: 'bye', style: 'dim' } },
  ]);
  return {
    ...titleOf({ ...drawn, roundsShown: [...new Set(matches.map(({ round }) => round))] }),
    sections: [[fixtures], [groups.length > 0 && groupsTable(drawn)]],
    records: records(rows, ['round', 'match', 'side', 'against']),
  };
}
