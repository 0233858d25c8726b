import { parseDate } from '../files/date.js';
import { type EntryChange, editEntry } from '../operations/write/entry.js';
import { type PlayoffOptions, recordPlayoff } from '../operations/write/playoff.js';
import { editRound } from '../operations/write/round.js';
import { editRules } from '../operations/write/rules.js';
import { editLines, roundLines, rulesReport } from '../reports/edits.js';
import { parseName } from '../scoring/names.js';
import { DEFAULT_RULES, type Rules } from '../scoring/tournament.js';
import {
  parseHandicap,
  parsePar,
  parseRating,
  parseRoundNumber,
  parseSlope,
  parseStatus,
  parseStrokeIndex,
} from '../scoring/values.js';
import type { RoundSetup } from '../store/rounds.js';
import { type Selector, selectTournament } from '../store/tournaments.js';
import type { Context } from './context.js';
import { DIVISION, listOf, option, orNone, parsing, RULES, SELECTORS, TOURNAMENT } from './options.js';
import { OUTPUT, type OutputFlags, showReport } from './output.js';

interface RoundFlags extends Partial<RoundSetup> {
  tournament?: string;
  strokeIndex?: number[] | null;
  close?: true;
  reopen?: true;
}

export function defineSetup(context: Context): void {
  const { terminal } = context;

  context
    .command('round', {
      summary: 'Show, open, change or close a round',
      options: [
        TOURNAMENT,
        option('--date <date>', 'set the day of play, as YYYY-MM-DD', parseDate),
        option('--course <name>', 'set the course', parseName),
        option('--pars <list>', 'set the par of each hole', listOf(parsePar)),
        option('--stroke-index <list>', 'set the stroke indexes, or none', orNone(listOf(parseStrokeIndex))),
        option('--rating <rating>', 'set the course rating, or none', orNone(parseRating)),
        option('--slope <slope>', 'set the slope, or none', orNone(parseSlope)),
        option('--close', 'count the blanks on begun cards as pick-ups').conflicts('reopen'),
        option('--reopen', 'undo --close'),
      ],
      examples: [
        'golf round 2 --date 2026-06-14',
        'golf round 1 --rating 71.4 --slope 128',
        'golf round 2 --close',
      ],
    })
    .argument('<number>', 'the round; the next one is opened', parsing(parseRoundNumber))
    .action(async (number: number, { tournament, strokeIndex, close, reopen, ...flags }: RoundFlags) => {
      const change = { ...flags, strokeIndexes: strokeIndex, closed: reopen ? false : close };
      const edit = await context.withDatabase((db) => editRound(db, tournament, number, change));
      terminal.print(...editLines(edit), '', ...roundLines(edit.round));
    });

  context
    .command('entry <name>', {
      summary: "Enter a player, or set a player's status, handicap or team",
      options: [
        ...SELECTORS,
        option('--add', 'enter a new player'),
        option('--status <status>', 'withdrawn, disqualified, cut or none', orNone(parseStatus)),
        option('--round <number>', 'when the status arose (default: the last round)', parseRoundNumber),
        option(
          '--handicap <handicap>',
          'the course handicap (-2 for plus 2), or none',
          orNone(parseHandicap),
        ),
        option('--index <index>', 'the handicap index, or none', orNone(parseHandicap)),
        option('--division <name>', 'the division, or none', orNone(parseName)),
        option('--team <name>', 'the team, or none', orNone(parseName)),
        option('--amateur', 'takes no prize'),
        option('--no-amateur', 'takes prizes again'),
      ],
      examples: [
        'golf entry "Ann Albatross" --add --handicap 14',
        'golf entry "Bo Bunker" --status withdrawn',
      ],
    })
    .action(async (name: string, change: EntryChange) => {
      terminal.print(...editLines(await context.withDatabase((db) => editEntry(db, name, change))));
    });

  context
    .command('rules', {
      summary: "Show a tournament's rules, or store the ones given",
      options: [...SELECTORS, ...OUTPUT, ...RULES],
      examples: ['golf rules', 'golf rules --cut 8 --cut-after 1 --ties countback'],
    })
    .action(async (flags: Selector & Partial<Rules> & OutputFlags) => {
      if (!Object.keys(DEFAULT_RULES).some((name) => name in flags)) {
        return context.report(flags, rulesReport, (db) => {
          const { name, rules } = selectTournament(db, flags);
          return { tournament: name, ...rules };
        });
      }
      const { rules, ...edit } = await context.withDatabase((db) => editRules(db, flags));
      if (!flags.json && !flags.csv && !flags.output) return terminal.print(...editLines(edit));
      return showReport(terminal, flags, rulesReport, { tournament: edit.tournament, ...rules });
    });

  context
    .command('playoff <name>', {
      summary: 'Name the winner among those tied first',
      options: [...SELECTORS, DIVISION, option('--clear', "take back this player's playoff win")],
      examples: ['golf playoff "Ann Albatross"'],
    })
    .action(async (name: string, options: PlayoffOptions) => {
      terminal.print(...editLines(await context.withDatabase((db) => recordPlayoff(db, name, options))));
    });
}
