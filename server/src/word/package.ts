import { decode, encode, encodingOf, type Encoding } from '../text/encoding';
import type { Fix } from '../text/span';
import { Archive, damaged } from './archive';
import { Part } from './xml';

interface Relationship {
  /** The last word of its address, which is the same in transitional and strict documents. */
  readonly kind: string;
  readonly type: string;
  /** The name of the part. */
  readonly target: string;
}

export const relationshipsPartOf = (name: string): string => name.replace(/[^/]*$/, '_rels/$&.rels');

/** The parts of a document, and how they refer to each other. */
export class Package {
  private readonly encodings = new Map<string, Encoding>();

  private constructor(private readonly archive: Archive) {}

  static async open(bytes: Uint8Array): Promise<Package> {
    return new Package(await Archive.open(bytes));
  }

  has(name: string): boolean {
    return this.archive.has(name);
  }

  async part(name: string): Promise<Part> {
    const bytes = await this.archive.read(name),
      encoding = encodingOf(bytes),
      source = decode(bytes, encoding);
    if (source === undefined) throw damaged(`${name} is not text`);
    this.encodings.set(name, encoding);
    return Part.read(name, source);
  }

  /** To the parts that it has, of a part or with '' of the package. */
  async relationshipsOf(name: string): Promise<Relationship[]> {
    if (!this.has(relationshipsPartOf(name))) return [];
    const { root } = await this.part(relationshipsPartOf(name));
    return root.children.flatMap(({ attributes: { Type: type = '', Target = '', TargetMode } }) => {
      if (TargetMode === 'External' || !URL.canParse(Target, `zip:/${name}`)) return [];
      const target = new URL(Target, `zip:/${name}`).pathname.slice(1);
      return this.has(target) ? { kind: type.slice(type.lastIndexOf('/') + 1), type, target } : [];
    });
  }

  /** A copy with these edits. A part that the package lacks is added. */
  copyWith(edits: ReadonlyMap<Part, readonly Fix[]>): Promise<Uint8Array> {
    const changed = [...edits].filter(([, { length }]) => length > 0);
    return this.archive.with(new Map(changed.map(([part, its]) => [part.name, this.encoded(part, its)])));
  }

  private *encoded(part: Part, edits: readonly Fix[]): Generator<Uint8Array> {
    for (const piece of part.edited(edits)) yield encode(piece, this.encodings.get(part.name));
  }
}
