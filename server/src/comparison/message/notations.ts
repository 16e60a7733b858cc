/** One way of writing placeholders. */
export interface Notation {
  /** Global. Its groups: `escape` for a sign that is only text, and else `name`, or `index` or neither, and `type`. */
  readonly pattern: RegExp;
  /** Placeholders are the same only within a family. */
  readonly family: string;
  /** Global. What the program would take for the start of a placeholder. */
  readonly sign?: RegExp;
  /** The index of the first argument, if not 1. */
  readonly first?: number;
  /** An unnumbered placeholder with its index, if the notation has indices. */
  readonly numbered?: (written: string, index: number) => string;
  /** A type without what makes no difference to the program. */
  readonly plainType?: (type: string) => string;
  /** What even a singular form may not leave out: any placeholder, an unnumbered one, or one that a later one follows. */
  readonly needs?: 'all' | 'unnumbered' | 'earlier';
  /** msgfmt does not let a translation drop the indices that its source has. */
  readonly keepsIndices?: boolean;
  /** Ordinary text can look like it, so it counts only where the source matches this. */
  readonly evidence?: RegExp;
  /** A translation may do without it. */
  readonly isOptional?: boolean;
}

const pattern = (source: string): RegExp => new RegExp(source, 'g');

const INDEX = String.raw`(?<index>[1-9]\d*)\$`;
const KEY = String.raw`\((?<name>[^()]*)\)`;
const AMOUNT = String.raw`(?:\*(?:\d+\$)?|\d*)`;

/** A width only pads, and %i is %d. */
const printfType = (type: string): string =>
  type
    .replace(/\*(?:\d+\$)?/g, '*')
    .replace(/\.\d+/, '.n')
    .replace(/(?<![\w.])[1-9]\d*|(?<=0)\d+/, '')
    .replace(/i$/, 'd');

function printf(argument: string, flags: string, more: Partial<Notation> = {}): Notation {
  const type = String.raw`[${flags}]*${AMOUNT}(?:\.${AMOUNT})?[hlLqjzZtv]{0,3}(?:[a-zA-Z@]|<PRI\w+>)`;
  return {
    pattern: pattern(`%(?:(?<escape>%)|(?:${argument})?(?<type>${type}))`),
    family: '%',
    sign: /%/g,
    numbered: argument === INDEX ? (written, index) => `%${index}$${written.slice(1)}` : undefined,
    plainType: printfType,
    ...more,
  };
}

const named = (family: string, source: string, more: Partial<Notation> = {}): Notation => ({
  pattern: pattern(source),
  family,
  ...more,
});

const PRINTF = printf(INDEX, "-+ #0'");
/** The flag I asks the C library for the locale's own digits, so only a translation has it. An apostrophe only groups them. */
const C = printf(INDEX, "-+ #0'I", { needs: 'earlier', plainType: type => printfType(type.replace(/[I'](?=.)/g, '')) });
/** %m and Java's %n take no argument. */
const takingNone = (letters: string): Notation => named('%', `(?<escape>%%)|%(?<name>[${letters}])`);
const QT = named('%1', String.raw`%(?<type>L?0?)(?<index>\d\d?)`);
const BRACES = { sign: /[{}]/g, first: 0 };
const RUBY_NAMES = named(
  '%',
  String.raw`(?<escape>%%)|%(?=\{\w+\}|<\w+>)[{<](?<name>\w+)(?:\}|>(?<type>[-+ #0\d.]*[a-zA-Z]))`,
);
const LISP = named('~', String.raw`~(?<escape>~)|~(?<type>[-+\d,#vV]*[:@]{0,2}[^\s\u0980-\u09ff])`, {
  sign: /~/g,
  needs: 'all',
});
/** GCC's own printf knows no widths. */
const GCC = { needs: 'earlier', plainType: undefined } as const;
const JAVA_BRANCH = String.raw`-?[\d.]+[#<≤](?:[^{}|\ufffc]|\{[^{}]*\})*`;
const JAVA_BRANCHES = String.raw`${JAVA_BRANCH}(?:\|${JAVA_BRANCH})*`;
/** Its closing brace has been read by then. */
const JAVA_CHOICE = String.raw`,choice,(?=${JAVA_BRANCHES}\ufffc)`;
const KDE = { ...named('%1', String.raw`%(?<index>[1-9]\d*)`), needs: 'earlier' } as const;

/** By the names that gettext's flags give them. In each list the earlier notation reads first. */
export const DECLARED: Readonly<Record<string, readonly Notation[]>> = {
  c: [takingNone('m'), C],
  objc: [takingNone('m'), C],
  python: [printf(KEY, '-+ #0', { needs: 'unnumbered' })],
  'python-brace': [
    named(
      '{',
      String.raw`(?<escape>\{\{|\}\})|\{(?:(?<index>0|[1-9]\d*)|(?<name>[A-Za-z_]\w*))?(?<type>[.[!:](?:[^{}]|\{\w*\})*)?\}`,
      {
        ...BRACES,
        keepsIndices: true,
        numbered: (written, index) => `{${index}${written.slice(1)}`,
      },
    ),
  ],
  // Apostrophes quote what they enclose. The branches of a choice are read as the rest is.
  java: [
    named('{', String.raw`(?<escape>\})(?<=\{\d+,choice,${JAVA_BRANCHES}\})`),
    named('{', String.raw`(?<escape>'[^']*'?)|\{(?<index>\d+)(?<type>${JAVA_CHOICE}|(?:,(?!choice)[^{}]*)?\})`, BRACES),
  ],
  'java-printf': [takingNone('n'), printf(INDEX, '-+ #0,(<')],
  csharp: [named('{', String.raw`(?<escape>\{\{|\}\})|\{(?<index>\d+)(?:,-?\d+)?(?::[^{}]*)?\}`, BRACES)],
  javascript: [PRINTF],
  php: [PRINTF],
  awk: [PRINTF],
  tcl: [PRINTF],
  elisp: [PRINTF],
  librep: [PRINTF],
  perl: [PRINTF],
  'perl-brace': [named('{', String.raw`\{(?<name>[A-Za-z_]\w*)\}`)],
  ruby: [RUBY_NAMES, { ...PRINTF, needs: 'all' }],
  lua: [printf('', '-+ #0', { needs: 'unnumbered' })],
  'object-pascal': [printf(String.raw`(?<index>\d+):`, '-', { first: 0 })],
  boost: [named('%', String.raw`(?<escape>%%)|%(?<index>[1-9]\d*)%|%(?<type>\|[^|]*\|)`), PRINTF],
  'gcc-internal': [takingNone("m<>'"), printf(INDEX, '+#qw', GCC)],
  'gfc-internal': [{ ...takingNone('C'), needs: 'all' }, printf(INDEX, '', GCC)],
  sh: [named('$', String.raw`\$(?=\{\w+\}|\w)\{?(?<name>[A-Za-z_]\w*)(?:(?<=\{\w+)\})?`, { sign: /\$/g })],
  qt: [{ ...QT, needs: 'all' }],
  'qt-plural': [named('%n', '%L?(?<name>n)')],
  kde: [KDE],
  'kde-kuit': [{ ...KDE, sign: /<(?!\/?[a-z][^<>]*>)/g }],
  smalltalk: [named('%1', '(?<escape>%%)|%(?<index>[1-9])', { sign: /%/g })],
  ycp: [named('%1', '(?<escape>%%)|%(?<index>[1-9])', { sign: /%/g })],
  lisp: [LISP],
  scheme: [LISP],
};

/** Where nothing says which printf it is, "50% off" and "100%sure" must stay text. */
const LIKELY_PRINTF: Notation = {
  ...PRINTF,
  plainType: C.plainType,
  pattern: pattern(
    String.raw`(?<escape>%%)|(?<!\d(?=%[a-z]{2}))%(?:${INDEX}|\((?<name>\w+)\))?(?<type>#@\w+@|[-+#0,']?\d*(?:\.\d+)?(?:ll|[lz])?[sdifuxXSDegcv@]|[A-Z](?!\w))`,
  ),
};

const NAME = String.raw`[\w.$-]+`;

/** The notations in braces, which a parser reads instead in ICU messages and Fluent. */
export const LIKELY_IN_BRACES: readonly Notation[] = [
  // MediaWiki's {{PLURAL:$1|…}} and {{GENDER:$2|…}}.
  named('$1', String.raw`\{\{[A-Za-z]+:\s*(?:\$(?<index>\d+))?[^|{}]*\|`, { isOptional: true }),
  named('{{', String.raw`\{\{\{?-?\s*(?<name>${NAME})\s*(?:[,|:][^{}]*)?\}\}\}?`, { sign: /[{}]/g }),
  named('%{', String.raw`%\{(?<name>${NAME})\}`, { sign: /[{}]/g }),
  named('${', String.raw`\$\{(?<name>${NAME})\}`, { sign: /[{}]/g }),
  // Spaces inside the braces are its type: some programs allow them, and a source that has none may not.
  named(
    '{',
    String.raw`\{(?=(?<type> |[^{}]* \})?)\s*(?:(?<index>\d+)|(?<name>${NAME}))?\s*(?:[,:!(](?![ "])[^{}]*|, [^{}]*)?\}`,
    {
      ...BRACES,
      // With no words around it, {None} is a label.
      evidence: /\{(?![A-Z][a-z]+\})|(?:^|\})[^{}]*[A-Za-z]/,
      plainType: type => type && ' ',
      numbered: (written, index) => `{${index}${written.slice(1)}`,
    },
  ),
];

/** The source has one of the first few with no sign of money after it, or has no dollar sign at all. */
const NOT_A_PRICE = /\$[1-3](?![.,]?\d|\/[a-z]| (?:per|a|each|USD|million|billion)\b)|^[^$]*$/;

/** For a string whose file does not name its notation. */
export const LIKELY: readonly Notation[] = [
  named('%name', String.raw`(?<escape>%%)|%(?<name>[A-Za-z_]\w{2,}%(?![\w(%])|[A-Z][A-Z_\d]{2,})`),
  named('%', String.raw`(?<escape>%%)|%<(?<name>\w+)>(?<type>[\d.]*[a-z])`),
  LIKELY_PRINTF,
  { ...QT, pattern: /%L?(?<index>[1-9])(?![\dA-F$])/g },
  named('$(', String.raw`\$t?\((?<name>[\w.:-]+)[^()]*\)`),
  named('$', String.raw`(?<!%\d\d?)\$(?<name>[A-Za-z_]\w*)\$?`),
  named('$1', String.raw`\$(?<index>[1-9]\d?)(?![.,]?\d)`, { evidence: NOT_A_PRICE }),
  named('^1', String.raw`\^(?<index>[1-9])`, { evidence: /(?<![\w)])\^[1-9]/ }),
  named(':', String.raw`(?<![\w:/]):(?<name>[a-z]\w+)`, { evidence: /(?<![^\s("“'>@]):[a-z]\w+/ }),
];
