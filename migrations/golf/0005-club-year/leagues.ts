export const LEAGUES = [
  'update tournaments set league = 1 where league_handicap is not null',
  // Nothing says where a starting index came from. One that is still the member's own is taken to be a copy.
  `update entries as e set index_copied = 1 where coalesce(handicap, playing_handicap) is null
    and (player_id, handicap_index) in (select player_id, handicap_index from members)`,
  'create index cards_with_status on cards (round_id, status) where status is not null',
  'create index cards_of_substitutes on cards (round_id, sub_for) where sub_for is not null',
];
