/** The table held the scorers' token alone. Every earlier backup has that too, so it is not carried over. */
export const SCORING_TOKEN = [
  // Otherwise its bytes would stay on a free page of the file.
  'pragma secure_delete = on',
  'drop table settings',
  'pragma secure_delete = off',
];
