const inJournal = (side: 'before' | 'after'): string =>
  `update changes set ${side} = json_set(${side}, '$.handicap_holes', 18)
  where subject = 'tournaments' and json_type(${side}, '$.handicap_holes') = 'null'`;

/** None used to count as 18. The history says so too, or an undo would leave the question open. */
export const HANDICAP_HOLES = [
  'update tournaments set handicap_holes = 18 where handicap_holes is null',
  inJournal('before'),
  inJournal('after'),
];
