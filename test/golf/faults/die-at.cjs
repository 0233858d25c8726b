// Preloaded into the command: kills it just before its DIE_AT-th SQL statement that runs without rows.
const Sqlite = require('better-sqlite3');

const Statement = Object.getPrototypeOf(new Sqlite(':memory:').prepare('select 1'));
let steps = 0;

for (const [owner, method] of [
  [Statement, 'run'],
  [Sqlite.prototype, 'exec'],
  [Sqlite.prototype, 'close'],
]) {
  const original = owner[method];
  owner[method] = function (...args) {
    if (++steps === Number(process.env.DIE_AT)) process.kill(process.pid, 'SIGKILL');
    return original.apply(this, args);
  };
}

process.on('exit', () => console.log(`steps: ${steps}`));
