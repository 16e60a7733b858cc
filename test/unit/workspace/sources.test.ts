import assert from 'node:assert/strict';
import { rmSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { formatOf } from '../../../server/src/formats';
import { Project } from '../../../server/src/workspace/project';
import { hasSource, locateSource, type Surroundings } from '../../../server/src/workspace/sources/locate';
import { type Files, temporaryFolder } from '../../support/project';

describe('the source of a translation', () => {
  let folder: string;
  afterEach(() => rmSync(folder, { recursive: true }));

  /** The project is the folder app. */
  function locate(name: string, around: Partial<Surroundings> = {}, text = '') {
    const path = join(folder, 'app', name);
    const project = Project.open(join(folder, 'app'));
    return locateSource(path, formatOf({ path }) ?? 'unknown', text, { project, ...around });
  }
  const sourceOf = (...given: Parameters<typeof locate>) => {
    const path = locate(...given)?.path;
    return path && relative(join(folder, 'app'), path).replaceAll('\\', '/');
  };
  const create = (files: Files) => void (folder = temporaryFolder({ 'app/a.txt': '', ...files }));

  for (const [translation, source] of [
    ['locales/bn.json', 'locales/en.json'],
    ['locales/bn-BD.json', 'locales/en-US.json'],
    ['locales/bn/common.json', 'locales/en/common.json'],
    ['_locales/bn/messages.json', '_locales/en_US/messages.json'],
    ['l10n/app_bn.arb', 'l10n/app_en.arb'],
    ['config/devise.bn.yml', 'config/devise.en.yml'],
    ['res/values-bn/strings.xml', 'res/values/strings.xml'],
    ['res/values-bn-rIN/strings.xml', 'res/values/strings.xml'],
    ['res/values-b+bn+BD/strings.xml', 'res/values/strings.xml'],
    ['Text.bn-BD.resx', 'Text.resx'],
    ['messages_bn_BD.properties', 'messages.properties'],
    ['l10n/bn/main.ftl', 'l10n/en-US/main.ftl'],
    ['bn.lproj/Localizable.strings', 'en.lproj/Localizable.strings'],
    ['bn.lproj/Main.strings', 'Base.lproj/Main.strings'],
    ['i18n/bn/app.bn.json', 'i18n/en/app.en.json'],
    ['docs/bn/guide/start.md', 'docs/en/guide/start.md'],
    ['docs/bn/start.md', 'docs/start.md'],
    ['README.bn.md', 'README.md'],
  ])
    it(`is ${source} for ${translation}`, () => {
      create({ [`app/${source}`]: '' });
      assert.equal(sourceOf(translation), source);
    });

  it('is not looked for where no name says Bangla', () => {
    create({ 'app/en.json': '', 'app/urban.json': '' });
    for (const name of ['de.json', 'urbn.json', 'en.json']) assert.equal(locate(name), undefined);
    assert.equal(hasSource(locate('other/bn.json')), false);
  });

  it('is inside a PO or XLIFF file that is for Bangla', () => {
    create({});
    const header = (language: string) => `msgid ""\nmsgstr ""\n"Language: ${language}\\n"\n`;
    assert.ok(hasSource(locate('a.po', {}, header('bn_BD'))));
    assert.ok(hasSource(locate('bn/a.po')));
    assert.ok(hasSource(locate('a.xlf', {}, '<xliff version="2.0" trgLang="bn">')));
    assert.equal(locate('de.po', {}, header('de')), undefined);
    assert.equal(locate('as.po', {}, `${header('as')}msgid "a"\nmsgstr "ক"`), undefined);
  });

  it('is what a setting names, before any usual one', () => {
    const sources = { 'bn.json': 'base.yml', 'বাংলা/': 'english/', 'text/*-b.json': 'text/*-e.json' };
    create({ 'app/.bangla-lint.json': JSON.stringify({ sources }), 'app/en.json': '' });
    assert.equal(sourceOf('bn.json'), 'base.yml');
    assert.equal(sourceOf('বাংলা/a/b.md'), 'english/a/b.md');
    assert.equal(sourceOf('text/a/menu-b.json'), 'text/a/menu-e.json');
  });

  it("lies outside the workspace only by the user's own setting", () => {
    const sources = { 'a.json': '../outside.json' };
    create({ 'app/.bangla-lint.json': JSON.stringify({ sources }), 'outside.json': '' });
    symlinkSync(join(folder, 'outside.json'), join(folder, 'app/en.json'));
    assert.equal(sourceOf('bn.json'), undefined);
    assert.equal(sourceOf('a.json'), undefined);
    assert.equal(locate('a.json')?.refused, join(folder, 'outside.json'));
    assert.equal(sourceOf('a.json', { ownSources: sources }), '../outside.json');
  });

  it("is not looked for beside the editor's folder", () => {
    create({ 'app/bn/a.md': '', 'app/en/a.md': '' });
    const project = Project.open();
    assert.equal(sourceOf('bn/a.md', { project }), 'en/a.md');
    assert.equal(sourceOf('bn/a.md', { project, folder: join(folder, 'app/bn') }), undefined);
  });
});
