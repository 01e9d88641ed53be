import { Parser } from 'htmlparser2';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  text: string;
}

/** The parser takes time by the square of the depth, and no workbook comes near this. */
const deepestNesting = 100;

/** Visits each element with a given name, whatever its prefix, holding only one at a time. */
export function visitElements(xml: string, name: string, visit: (found: XmlElement) => void): void {
  const open: XmlElement[] = [];
  let depth = 0;
  const handlers = {
    onopentag(tag: string, attributes: Record<string, string>): void {
      depth++;
      if (depth > deepestNesting) throw new RangeError('XML is nested too deeply');
      const element = { name: withoutPrefix(tag), attributes, children: [], text: '' };
      const parent = open.at(-1);
      parent?.children.push(element);
      if (parent || element.name === name) open.push(element);
    },
    ontext(text: string): void {
      const element = open.at(-1);
      if (element) element.text += text;
    },
    onclosetag(): void {
      depth--;
      const element = open.pop();
      if (element && open.length === 0) visit(element);
    },
  };
  new Parser(handlers, { xmlMode: true }).end(xml);
}

export function elementsIn(xml: string, name: string): XmlElement[] {
  const elements: XmlElement[] = [];
  visitElements(xml, name, (element) => elements.push(element));
  return elements;
}

export function childOf(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((child) => child.name === name);
}

export function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
