// Rows are only added: a header's answers are those of the latest import that has not been undone.
export const COLUMN_ANSWERS = [
  `create table column_answers (
  command_id integer not null references commands,
  header text not null, -- a digest of its headings, which may be players' names
  answers text not null check (json_valid(answers)), -- a list of HEADING=MEANING
  primary key (command_id, header)
) strict, without rowid`,
];
