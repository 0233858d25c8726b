import { dotted, type Report, records, table } from '../../report.js';
import { count } from '../../words.js';
import { waitNotice } from '../operations/read/board.js';
import type { Prizes, SkinsGame } from '../operations/read/side-games.js';
import { sum } from '../scoring/arithmetic.js';
import {
  figureCell,
  formatText,
  money,
  PLAYER,
  POSITION,
  PRIZE,
  parStyle,
  skinsText,
  titleOf,
} from './notation.js';

export function skinsReport(game: SkinsGame): Report {
  const { rules, carried } = game;
  const holes = table(game.holes, [
    { heading: 'Hole', value: ({ number }) => number },
    { heading: 'Par', value: ({ par }) => par },
    {
      heading: 'Low',
      value: ({ low, par }) => ({ ...figureCell(low), style: parStyle(low === null ? null : low - par) }),
    },
    {
      heading: 'Winner',
      kind: 'text',
      value: ({ winner, outcome, low }) =>
        winner ?? { text: outcome === 'tied' && low === null ? 'no score' : outcome, style: 'dim' },
    },
    { heading: 'Skins', value: ({ skins }) => skins || null },
  ]);
  const [first = 'none won', ...others] = game.players.map(({ name, skins }) => `${name} ${skins}`);
  return {
    ...titleOf(game, skinsText(rules, game.allowances), !game.carry && 'no carry'),
    sections: [
      [holes],
      [
        dotted([`Skins: ${first}`, ...others]),
        carried > 0 && `${count(carried, 'skin')} carried and not ${game.complete ? 'won' : 'yet won'}.`,
      ],
      game.pot !== null && game.players.length > 0
        ? [table(game.players, [PLAYER, { heading: 'Skins', value: ({ skins }) => skins }, PRIZE])]
        : [game.pot !== null && `Nobody has a share of the pot of ${money(game.pot)}.`],
      [waitNotice(game)],
    ],
    records: records(game.holes, ['hole', 'winner', 'skins', 'outcome', 'par', 'low', 'number']),
  };
}

export function prizesReport(prizes: Prizes): Report {
  const { rules, players, purse } = prizes;
  const shares = table(players, [POSITION, PLAYER, PRIZE]);
  return {
    ...titleOf(prizes, formatText(rules, prizes.allowances), rules.ties === 'countback' && 'countback'),
    sections: [[shares], [`Paid ${money(sum(players.map(({ prize }) => prize)))} of ${money(purse)}`]],
    records: records(players, ['position', 'tied', 'name', 'prize']),
  };
}
