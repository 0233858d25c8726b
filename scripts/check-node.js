// Stops a Node that is too old with one line. It runs before an install, and at the head of each command.
const { node, napi } = process.versions;
const [major, minor] = node.split('.').map(Number);

// From Node 22, npm installs better-sqlite3 13, which crashes without Node-API 10.
if (major === 20 ? minor < 19 : Number(napi) < 10) {
  console.error(
    `Node ${node} is too old for Clubhouse. Install Node 22.14 or later, or 20.19 or a later 20.`,
  );
  process.exit(1);
}
