/** JSON with a line for each item of a list, which is read only as it is printed. */
export function* jsonLines(value: unknown, before = '', after = '', indent = ''): Generator<string> {
  const isList = typeof value === 'object' && value !== null && Symbol.iterator in value;
  if (isList && !(Array.isArray(value) && typeof value[0] !== 'object')) {
    let line = `${indent}${before}[`;
    let comma = '';
    for (const item of value as Iterable<unknown>) {
      yield line + comma;
      line = `${indent}  ${JSON.stringify(item)}`;
      comma = ',';
    }
    yield* [line, `${indent}]${after}`];
  } else if (indent === '' && !isList) {
    const entries = Object.entries(value as object).filter(([, each]) => each !== undefined);
    yield '{';
    for (const [at, [key, each]] of entries.entries()) {
      yield* jsonLines(each, `${JSON.stringify(key)}: `, at + 1 < entries.length ? ',' : '', '  ');
    }
    yield '}';
  } else yield `${indent}${before}${JSON.stringify(value)}${after}`;
}
