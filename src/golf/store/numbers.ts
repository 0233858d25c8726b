const [ZERO, NINE, COMMA] = [48, 57, 44];

/**
 * The whole numbers, none negative, in the bytes of a JSON list, with 0 for `null`. They go into `room`
 * if they fit, since `JSON.parse` would leave 10 MB of garbage for each million.
 */
export function numbersIn(json: Uint8Array, room: Int32Array): Int32Array {
  let count = 0;
  let value = 0;
  for (let at = 1; at < json.length && json.length > 2; at++) {
    const byte = json[at] as number;
    if (byte >= ZERO && byte <= NINE) value = 10 * value + byte - ZERO;
    else if (byte === COMMA || at === json.length - 1) {
      room[count++] = value;
      value = 0;
    }
  }
  return count > room.length ? numbersIn(json, new Int32Array(count)) : room.subarray(0, count);
}
