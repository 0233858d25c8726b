/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';

export type Attributes = Readonly<Partial<Record<string, string>>>;

export interface XmlVisitor {
  /** Attributes are parsed only when asked for. */
  open?(tag: string, attributes: () => Attributes): void;
  /** `text` is what the element holds after its last child. */
  close?(tag: string, text: string): void;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Visits each element, by its name without a prefix. Throws on XML that is not well formed. */
export function visitXml(xml: Uint8Array, { open, close }: XmlVisitor): void {
  const parser = new Parser();
  let text = '';
  parser.on('openTag', (name, written, decode) => {
    text = '';
    open?.(withoutPrefix(name), () => {
      const attributes: Record<string, string> = {};
      for (const [key, value] of Object.entries(written())) attributes[withoutPrefix(key)] = decode(value);
      return attributes;
    });
  });
  parser.on('text', (more, decode) => {
    text += decode(more);
  });
  parser.on('cdata', (more) => {
    text += more;
  });
  parser.on('closeTag', (name) => close?.(withoutPrefix(name), text));
  parser.parse(new TextDecoder().decode(xml));
}

/** The attributes of each element of that name, in order. */
export function elementsIn(xml: Uint8Array, name: string): Attributes[] {
  const found: Attributes[] = [];
  visitXml(xml, { open: (tag, attributes) => tag === name && found.push(attributes()) });
  return found;
}
