import { blank, instead, notice } from '../../advice.js';
import { type Column, type Report, records, table } from '../../report.js';
import { count } from '../../words.js';
import type { Handicaps } from '../operations/read/handicaps.js';
import type { MemberLine, Members } from '../operations/read/members.js';
import type { Edit } from '../operations/write/command.js';
import { editParts } from './edits.js';
import { indexCell, NOT_OFFICIAL } from './handicap.js';
import { handicapCell, PLAYER } from './notation.js';

const NO_MEMBERS = notice(
  'There are no members yet.',
  instead('import a list', ['import', blank('FILE')], { as: 'members' }),
  instead('add one', ['member', blank('NAME')], { add: true }),
);

/** After a command that writes, what it changed comes first. */
export function membersReport(data: Members | (Members & Edit)): Report {
  const { members } = data;
  const lines = table(members, [
    { ...PLAYER, heading: 'Member' },
    members.some(({ id }) => id) && { heading: 'ID', kind: 'text', value: ({ id }) => id },
    members.some(({ tee }) => tee) && { heading: 'Tee', kind: 'text', value: ({ tee }) => tee },
    { heading: 'Index', value: ({ index }) => indexCell(index) },
    { heading: 'Calculated', value: ({ calculated }) => indexCell(calculated) },
    members.some(({ left }) => left) && { heading: 'Left', kind: 'text', value: ({ left }) => left },
  ]);
  const hasCalculated = members.some(({ calculated }) => calculated !== null);
  return {
    title: 'Members',
    details: [count(members.length, 'member')],
    sections: [
      members.length > 0 ? [lines, hasCalculated && NOT_OFFICIAL] : [NO_MEMBERS],
      'changes' in data ? editParts(data) : [],
    ],
    records: records(members, ['name', 'id', 'index', 'tee', 'calculated', 'left']),
  };
}

export function memberReport(member: MemberLine, edit?: Edit): Report {
  const { sections, records } = membersReport({ ...edit, members: [member] });
  return { sections, records, json: member };
}

/** One who is taken back is no longer there to be shown. */
export function removedMemberReport(edit: Edit & { member: MemberLine }): Report {
  return { ...memberReport(edit.member), sections: [editParts(edit)] };
}

export function handicapsReport({ tournament, round, course, holes, players, sides }: Handicaps): Report {
  const figures: Column<{ handicap: number | null; working: string }>[] = [
    { heading: 'Plays off', kind: 'score', value: ({ handicap }) => handicapCell(handicap) },
    { heading: 'Working', kind: 'text', value: ({ working }) => working },
  ];
  const lines = table(players, [
    PLAYER,
    players.some(({ tee }) => tee !== players[0]?.tee) && {
      heading: 'Tee',
      kind: 'text',
      value: ({ tee }) => tee,
    },
    ...figures,
  ]);
  return {
    title: tournament,
    details: [course, `handicaps for round ${round}`, holes === 9 && 'nine holes'],
    sections: [
      [
        sides.length > 0 &&
          table(sides, [{ heading: 'Side', kind: 'name', value: ({ name }) => name }, ...figures]),
      ],
      [players.length > 0 ? lines : 'Nobody is entered yet.'],
    ],
    records: records(players, ['name', 'handicap', 'tee', 'working']),
  };
}
