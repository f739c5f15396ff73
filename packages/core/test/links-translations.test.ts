import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeRepo } from "@project-map/test-support";
import { expect, it } from "vitest";
import { reportContext } from "../src/host.js";
import { context, impact, refs } from "../src/index.js";
import { lines, linksIn, linksOf, printRefs } from "./support/links.js";

const json = (value: object) => JSON.stringify(value, null, 2);
const VUE = {
  "src/i18n/en.json": json({
    parcel: { again: "Send it once more", left_one: "{n} parcel is left", left_other: "{n} parcels are left" },
    apiVersion: "Version",
  }),
  "src/i18n/de.json": json({ parcel: { again: "Noch einmal senden" } }),
  "src/i18n/fr.json": json({ parcel: { again: "Renvoyer" } }),
  "src/Detail.vue": lines(
    "<template>",
    "  <b>{{ $t('parcel.again') }}</b>",
    "  <i>{{ $t('parcel.left', 2) }}</i>",
    "</template>",
  ),
  "src/old.ts": lines('// t("parcel.again")', "export const again = 1;"),
};

it("leads from a text to its key and its uses, and lets one locale stand for the rest", async () => {
  expect(await printRefs(VUE, "Send it once more")).toBe(
    [
      "Translation parcel.again: 2 lines in 2 files. Not listed: the files of 2 other locales.",
      "Defined at:",
      "src/i18n/en.json",
      ' 3: "again": "Send it once more",',
      "Used by:",
      "src/Detail.vue",
      " 2: <b>{{ $t('parcel.again') }}</b>",
    ].join("\n"),
  );
});

it("finds a text as a user sees it", async () => {
  const cwd = makeRepo(VUE);
  const again = ["message src/i18n/en.json:3", "user src/Detail.vue:2"];
  expect(await linksIn(cwd, "SEND IT ONCE MORE")).toEqual({ "translation parcel.again": again });
  expect(await linksIn(cwd, '"it once more"')).toEqual({ "translation parcel.again": again });
  expect(await linksIn(cwd, "Noch einmal senden")).toEqual({
    "translation parcel.again": [again[0], "message src/i18n/de.json:3", again[1]],
  });
  expect(await linksIn(cwd, "3 parcels are left")).toEqual({
    "translation parcel.left": ["message src/i18n/en.json:4", "message src/i18n/en.json:5", "user src/Detail.vue:3"],
  });
  expect(await linksIn(cwd, "Send it never again")).toEqual({});
});

it.each<[string, Record<string, string>, string, string[]]>([
  [
    "Rails' YAML, by key, by symbol and by the view's own scope",
    {
      "config/locales/en.yml": lines("en:", "  parcels:", "    show:", "      again: Send it once more"),
      "app/views/parcels/show.html.erb": lines("<%= t('.again') %>"),
      "app/views/letters/show.html.erb": lines("<%= t('.again') %>"),
      "app/helpers/a.rb": lines(
        "def label",
        '  I18n.t("parcels.show.again")',
        '  t(:again, scope: "parcels.show")',
        "end",
      ),
    },
    "parcels.show.again",
    [
      "message config/locales/en.yml:4",
      "user app/helpers/a.rb:2",
      "user app/helpers/a.rb:3",
      "user app/views/parcels/show.html.erb:1",
    ],
  ],
  [
    "gettext, in code and in both of a template's forms",
    {
      "locale/de/LC_MESSAGES/django.po": lines(
        'msgid ""',
        'msgstr ""',
        "",
        'msgid ""',
        '"Send it "',
        '"once more"',
        'msgstr "Noch einmal"',
      ),
      "shop/views.py": lines("def label():", '    return _("Send it once more")'),
      "shop/templates/a.html": lines(
        '{% trans "Send it once more" %}',
        "{% blocktrans %}Send it",
        "  once more{% endblocktrans %}",
      ),
    },
    "Send it once more",
    [
      "message locale/de/LC_MESSAGES/django.po:5",
      "user shop/templates/a.html:1",
      "user shop/templates/a.html:2",
      "user shop/views.py:2",
    ],
  ],
  [
    "Symfony's XLIFF",
    {
      "translations/messages.en.xlf": lines(
        "<xliff><file><body>",
        '<trans-unit id="x7Yq" resname="again">',
        "<source>again</source><target>Send it once more</target>",
        "</trans-unit></body></file></xliff>",
      ),
      "templates/a.html.twig": lines("{{ 'again'|trans }}", "{% set word = 'again' %}"),
    },
    "again",
    ["message translations/messages.en.xlf:3", "user templates/a.html.twig:1"],
  ],
  [
    "Angular's XLIFF",
    {
      "ui/messages.xlf": lines(
        "<xliff><file><body>",
        '<trans-unit id="8124971">',
        "<source>Send it once more</source>",
        "</trans-unit></body></file></xliff>",
      ),
      "ui/src/a.component.html": lines("<p>", "<button i18n>Send it once more</button>"),
      "ui/src/a.component.ts": lines("export const label = $localize`Send it once more`;"),
    },
    "Send it once more",
    ["message ui/messages.xlf:3", "user ui/src/a.component.html:2", "user ui/src/a.component.ts:1"],
  ],
  [
    "Java's properties",
    {
      "src/main/resources/messages.properties": lines("# Parcels", "parcel.again = Send it \\", "  once m\\u006fre"),
      "src/main/resources/templates/a.html": lines('<b th:text="#{parcel.again}"></b>'),
      "src/main/java/A.java": lines("class A {", '  String label() { return source.getMessage("parcel.again"); }', "}"),
    },
    "parcel.again",
    [
      "message src/main/resources/messages.properties:2",
      "user src/main/java/A.java:2",
      "user src/main/resources/templates/a.html:1",
    ],
  ],
  [
    "Android's resources",
    {
      "app/src/main/res/values/strings.xml": lines(
        "<resources>",
        '<string name="again">Send it <b>once</b> more</string>',
        "</resources>",
      ),
      "app/src/main/res/layout/a.xml": lines('<Button android:text="@string/again" android:id="@+id/again" />'),
      "app/src/main/java/A.kt": lines("fun label() = getString(R.string.again)", "fun view() = find(R.id.again)"),
    },
    "again",
    [
      "message app/src/main/res/values/strings.xml:2",
      "user app/src/main/java/A.kt:1",
      "user app/src/main/res/layout/a.xml:1",
    ],
  ],
  [
    "PHP's arrays",
    {
      "lang/en/parcel.php": lines(
        "<?php",
        "return [",
        "  'size' => ['big' => 'Big (XL)'], // or [huge",
        "  'do' => [",
        "    'again' => 'Send it once more',",
        "  ],",
        "];",
      ),
      "resources/views/a.blade.php": lines("<b>{{ __('parcel.do.again') }}</b>"),
      "app/A.php": lines("<?php", "function label($what) { return trans('parcel.do.' . $what); }"),
    },
    "parcel.do.again",
    ["message lang/en/parcel.php:5", "user app/A.php:2?", "user resources/views/a.blade.php:1"],
  ],
  [
    "a scope that the file sets",
    {
      "messages/en.json": json({ Parcel: { again: "Send it once more" }, Letter: { again: "Post it" } }),
      "a.tsx": lines(
        "export function A() {",
        '  const t = useTranslations("Parcel");',
        '  return <b>{t("again")}</b>;',
        "}",
      ),
      "b.tsx": lines(
        "export function B() {",
        '  const t = useTranslations("Letter");',
        '  return <b>{t("again")}</b>;',
        "}",
      ),
    },
    "Parcel.again",
    ["message messages/en.json:3", "user a.tsx:3"],
  ],
  [
    "the namespace that the file names, in a catalog that is code",
    {
      "locales/en/parcel.ts": lines("export default {", '  again: "Send it once more",', "};"),
      "locales/en/letter.ts": lines("export default {", '  again: "Post it",', "};"),
      "a.ts": lines('const { t } = useTranslation("parcel");', 'export const label = t("again");'),
      "b.ts": lines('const { t } = useTranslation("letter");', 'export const label = t("again");'),
      "c.ts": lines('export const label = i18n.t("parcel:again");'),
    },
    "again",
    ["message locales/en/parcel.ts:2", "user a.ts:2", "user c.ts:1"],
  ],
])("follows %s", async (_, files, key, places) => {
  expect(await linksOf(files, "Send it once more")).toEqual({ [`translation ${key}`]: places });
});

it("reads plural forms within a message, go-i18n's lists, and a scope in a template", async () => {
  const cwd = makeRepo({
    "i18n/en.json": json({
      files: "{n, plural, one {# file} other {# files}} chosen",
      hi: "Hello there",
      dash: { hi: "Hello board" },
    }),
    "a.html": lines(`<p *transloco="let t; read: 'dash'">{{ t('hi') }}</p>`),
    "go/active.en.json": json([{ id: "user.gone", translation: "User is gone" }]),
    "go/a.go": lines("package a", 'func f() { T("user.gone") }'),
  });
  expect((await refs({ cwd, name: "3 files chosen" })).links).toMatchObject([
    { key: "files", notes: expect.arrayContaining(["Its text is not exactly the one asked for."]) },
  ]);
  expect(await linksIn(cwd, "Hello board")).toEqual({
    "translation dash.hi": ["message i18n/en.json:5", "user a.html:1"],
  });
  expect(await linksIn(cwd, "Hello there")).toEqual({ "translation hi": ["message i18n/en.json:3"] });
  expect(await linksIn(cwd, "User is gone")).toEqual({
    "translation user.gone": ["message go/active.en.json:4", "user go/a.go:2"],
  });
});

it("says when a catalog is malformed, or has no such text", async () => {
  const files = { "locales/en.yml": lines("en:", "\tparcel:", "\t\tagain: Send it once more") };
  expect(await printRefs(files, "Send it once more")).toContain(
    "Its file has a syntax error, so the key may be wrong.",
  );
  expect(await printRefs(VUE, "Send it never again")).toBe("No searched file has this text: Send it never again");
});

it("shows no value of a config file that lies among the catalogs", async () => {
  const cwd = makeRepo({ ...VUE, "src/i18n/config.json": json({ endpoint: "zebra" }) });
  expect(
    JSON.stringify([
      await refs({ cwd, name: "endpoint" }),
      await context({ cwd, request: "i18n/config.json", source: true }),
    ]),
  ).not.toContain("zebra");
});

it.each([
  ["edited", "Send it once more", "Send it again"],
  ["renamed", '"again"', '"resend"'],
])("affects only the users of a message that is %s", async (_, from, to) => {
  const cwd = makeRepo({ ...VUE, "src/Count.vue": lines("<template>{{ $t('parcel.left') }}</template>") });
  writeFileSync(join(cwd, "src/i18n/en.json"), VUE["src/i18n/en.json"].replace(from, to));
  expect((await impact({ cwd })).affected).toMatchObject([{ path: "src/Detail.vue", line: 2, via: "parcel.again" }]);
});

it("shows the view in context, for a quote, a key and an issue", async () => {
  const cwd = makeRepo({
    ...VUE,
    "src/mailer.ts": lines("// Send a mail once, and no more.", "export function sendOnce() {}"),
  });
  for (const request of [
    '"Send it once more"',
    "parcel.again",
    'Button is dead\n\nNothing happens on "Send it once more".',
  ]) {
    const answer = await context({ cwd, request, source: true });
    expect(answer.files.find(({ path }) => path === "src/Detail.vue")?.excerpts?.[0]?.text).toContain(
      "$t('parcel.again')",
    );
    expect(reportContext(answer)).toContain("Used by: Detail.vue:2 (shown above)");
    expect(answer.names).toEqual([]);
  }
  const { files } = await context({ cwd, request: '"Send it once more"' });
  expect(files.slice(0, 2).map(({ path }) => path)).toEqual(["src/Detail.vue", "src/i18n/en.json"]);
});
