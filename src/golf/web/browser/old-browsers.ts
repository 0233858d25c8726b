// The build rewrites new syntax for old browsers, but adds no methods. Hono needs this one, of 2022.
if (!Array.prototype.at) {
  Object.defineProperty(Array.prototype, 'at', {
    value(this: unknown[], index: number): unknown {
      return this[index < 0 ? this.length + index : index];
    },
  });
}
