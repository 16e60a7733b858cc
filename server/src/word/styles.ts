import { isBijoyFont } from '../bijoy/glyphs';
import { childOf, closest, type Part, valueOf } from './xml';
import type { Element } from './element';

const OFF = new Set(['0', 'false', 'off']);

const isOn = (property: Element | undefined): boolean => !!property && !OFF.has(property.attributes.val ?? '');

interface Face {
  readonly isBold: boolean;
  readonly isItalic: boolean;
  readonly size?: string;
}

export interface Look {
  readonly isHidden: boolean;
  readonly isInBijoyFont: boolean;
  /** Bijoy counts as Latin, and Bangla has a weight, slant and size of its own. */
  readonly latin: Face;
  readonly bangla: Face;
}

/** How runs look, by their own properties, their styles and the document's defaults. */
export class Styles {
  private readonly byId = new Map<string | undefined, Element>();
  private readonly defaultIds = new Map<string | undefined, string | undefined>();
  private readonly looks = new Map<string, Look>();
  private readonly defaults?: Element;
  private readonly themeFonts?: Element;

  constructor(styles?: Part, theme?: Part) {
    for (const style of styles?.root.children ?? []) {
      const { styleId, type, default: isDefault } = style.attributes;
      if (styleId !== undefined) this.byId.set(styleId, style);
      if (isDefault && !OFF.has(isDefault)) this.defaultIds.set(type, styleId);
    }
    this.defaults = ['w:docDefaults', 'w:rPrDefault', 'w:rPr'].reduce(childOf, styles?.root);
    this.themeFonts = ['themeElements', 'fontScheme'].reduce(childOf, theme?.root);
  }

  /** Runs of one paragraph style that have the same properties share it. */
  lookOf(part: Part, run: Element): Look {
    const own = childOf(run, 'w:rPr'),
      paragraph = closest(run, ({ name }) => name === 'w:p');
    const table = closest(paragraph, ({ name }) => name === 'w:tbl' || name === 'w:txbxContent');
    // A paragraph's properties are its first child.
    const paragraphStyle = valueOf(paragraph?.children[0], 'w:pStyle'),
      tableStyle = table?.name === 'w:tbl' ? (valueOf(childOf(table, 'w:tblPr'), 'w:tblStyle') ?? '') : undefined;
    const key = `${paragraphStyle}<${tableStyle}${own ? part.sourceOf(own) : ''}`;
    let look = this.looks.get(key);
    if (!look) {
      const styles = [this.chainOf(valueOf(own, 'w:rStyle'), 'character'), this.chainOf(paragraphStyle, 'paragraph')];
      if (tableStyle !== undefined) styles.push(this.chainOf(tableStyle, 'table'));
      this.looks.set(key, (look = this.resolve(own, styles)));
    }
    return look;
  }

  private resolve(own: Element | undefined, styles: readonly Element[][]): Look {
    const settings = (name: string, layers = [own, ...styles.flat(), this.defaults]): Element[] =>
      layers.flatMap(properties => childOf(properties, name) ?? []);
    // Set on the run, such a property holds. Set in a style, it turns that of another kind of style round.
    const has = (name: string): boolean => {
      const inStyles = childOf(own, name) ? [] : styles.flatMap(chain => settings(name, chain).slice(0, 1));
      return inStyles.length > 0 ? inStyles.filter(isOn).length % 2 === 1 : isOn(settings(name)[0]);
    };
    const faceOf = (suffix: string): Face => ({
      isBold: has(`w:b${suffix}`),
      isItalic: has(`w:i${suffix}`),
      size: settings(`w:sz${suffix}`)[0]?.attributes.val,
    });
    // Word sets Latin characters as a complex script only if the run says that it is in one.
    const isComplex = ['w:cs', 'w:rtl'].some(name => isOn(settings(name)[0]));
    const [slot, themeSlot] = isComplex ? ['cs', 'cstheme'] : ['ascii', 'asciiTheme'];
    const [font = ''] = settings('w:rFonts').flatMap(
      ({ attributes }) => this.themeFont(attributes[themeSlot]) ?? attributes[slot] ?? [],
    );
    return {
      isHidden: has('w:vanish'),
      isInBijoyFont: isBijoyFont(font),
      latin: faceOf(isComplex ? 'Cs' : ''),
      bangla: faceOf('Cs'),
    };
  }

  private themeFont(name: string | undefined): string | undefined {
    if (name === undefined) return undefined;
    const fonts = childOf(this.themeFonts, name.startsWith('major') ? 'majorFont' : 'minorFont');
    return childOf(fonts, name.endsWith('Bidi') ? 'cs' : 'latin')?.attributes.typeface ?? '';
  }

  /** The run properties of a style, and of those that it is based on. */
  private chainOf(named: string | undefined, type: string): Element[] {
    const id = this.byId.has(named) ? named : this.defaultIds.get(type);
    const styles = new Set<Element>();
    for (let style = this.byId.get(id); style && !styles.has(style); style = this.byId.get(valueOf(style, 'w:basedOn')))
      styles.add(style);
    return [...styles].flatMap(style => childOf(style, 'w:rPr') ?? []);
  }
}
