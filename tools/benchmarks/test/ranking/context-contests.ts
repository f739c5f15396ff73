import type { Contest } from "./contest.js";

/** A function whose body holds these words. */
const code = (words: string, name = "run"): string => `export function ${name}() {\n  return work("${words}");\n}\n`;
/** A request long enough to be read as an issue with a body. */
const issue = (body: string, title = "Renewal fails"): string => `${title}\n\nHello.\nIt happens every time.\n${body}`;
/** Long enough to be a passage of its own. */
const routine = (name: string, line = "", step = "total += 1;"): string =>
  `export function ${name}() {\n${`  ${step}\n`.repeat(8)}  ${line}\n}\n\n`;

const PLAIN = code("renewal");
const FINE = code("overdue fine");

/** Two files, of which the second should win. */
function pair(request: string, loser: string, winner: string, path = "src/b.ts"): Contest {
  return { files: { "src/a.ts": loser, [path]: winner }, request, winner: path };
}

/** Functions of one file, of which `second` should win. */
function within(request: string, ...routines: string[]): Contest {
  return { files: { "src/desk.ts": routines.join("") }, request, winner: "src/desk.ts#second" };
}

/** These hold for a short request, and for the same words as an issue's title. */
const SHARED_CONTESTS: Record<string, Contest> = {
  "more of the words": pair("overdue fine", code("overdue shelf"), code("fine shelf overdue")),
  "a word in the file's name": pair("overdue", FINE, FINE, "src/overdue-list.ts"),
  "a word in the directory's name": pair("overdue", FINE, FINE, "src/overdue/b.ts"),
  "a word in a declared name": pair("overdue", code("runOverdue", "runAll"), code("runAll", "runOverdue")),
  "the words as a phrase": pair("overdue fine", code("fine shelf overdue"), code("shelf overdue fine")),
  "a file's whole name": {
    files: { "src/fine-list.ts": FINE, "src/fine.ts": FINE },
    request: "overdue fine",
    winner: "src/fine.ts",
  },
  "the declaration of a name, over its use": pair("`addFine` rounds", `${code("")}addFine();\n`, code("", "addFine")),
  "a name letter for letter": pair("`dueDate` is late", code("due_date"), code("dueDate")),
  "a member of the named class": pair(
    "`Loan.renew` fails",
    "export class Card {\n  renew(of: Loan) {}\n}\n",
    "export class Loan {\n  renew(of: Card) {}\n}\n",
  ),
  "a quoted message": pair('shows "no card was found"', code("no card is found"), code("no card was found")),
  "a path, over the words": pair("overdue fine in src/b.ts", FINE, PLAIN),
  "all of the words, over one in a directory's name": {
    files: { "src/card/a.ts": PLAIN, "src/z.ts": code("overdue fine waived on a lost card") },
    request: "overdue fine waived on a lost card",
    winner: "src/z.ts",
  },
  "all of the words, over one in a file's name": {
    files: { "src/card.ts": code("", "card"), "src/z.ts": code("overdue fine waived on a lost card") },
    request: "overdue fine waived on a lost card",
    winner: "src/z.ts",
  },
  "all of the words, over size": pair("overdue fine", code(`overdue ${"shelf row ".repeat(400)}`), FINE),
  "code, over a test and a document with the same words": {
    files: { "docs/a.md": "overdue fine\n".repeat(5), "src/a.test.ts": FINE + FINE, "src/b.ts": FINE },
    request: "overdue fine",
    winner: "src/b.ts",
  },
  "a file that a matching test imports": {
    files: { "src/a.ts": FINE, "src/b.ts": FINE, "test/desk.test.ts": `import "../src/b";\n${FINE}` },
    request: "overdue fine",
    winner: "src/b.ts",
  },
  "words in past commits": {
    ...pair("overdue fine", FINE, FINE),
    history: [
      ["Tidy the shelf", "src/a.ts"],
      ["Cap what is overdue", "src/b.ts"],
    ],
  },
  "all of the words, over one in past commits": {
    ...pair("overdue fine waived on a lost card", PLAIN, code("overdue fine waived on a lost card")),
    history: [["Print the card", "src/a.ts"]],
  },
  "a phrase in the path": {
    files: { "src/fine-or-overdue.ts": PLAIN, "src/overdue-fine.ts": PLAIN },
    request: "overdue fine",
    winner: "src/overdue-fine.ts",
  },
  "a file that a matching test is named for": {
    files: { "src/a.ts": FINE, "src/b.ts": FINE, "src/b.test.ts": FINE },
    request: "overdue fine",
    winner: "src/b.ts",
  },
  "a file that another match imports": {
    files: { "src/a.ts": FINE, "src/b.ts": FINE, "src/c.ts": `import "./b";\n${code("overdue")}` },
    request: "overdue fine",
    winner: "src/b.ts",
  },
  "a module's name": {
    files: { "desk/fine/rules.py": "limit = 1\n", "fine/desk/rules.py": "limit = 1\n" },
    request: "the limit of fine.desk.rules",
    winner: "fine/desk/rules.py",
  },
  "the scope of a commit's subject": {
    ...pair("fix(desk): cap the overdue fine", FINE, FINE, "src/desk/b.ts"),
    history: [["fix(desk): print an overdue fine", "src/desk/b.ts"]],
  },
};

export const FILE_CONTESTS: Record<string, Contest> = {
  ...SHARED_CONTESTS,
  "a traceback's frame": pair("Renewal fails\n    at run (/srv/app/src/b.ts:9:1)", PLAIN, PLAIN),
  "one past commit with both words, over two with one each": {
    ...pair("overdue fine", FINE, FINE),
    history: [
      ["Fine a loan that is overdue", "src/b.ts"],
      ["Tidy the shelf", "src/b.ts"],
      ["List what is overdue", "src/a.ts"],
      ["Print the fine", "src/a.ts"],
    ],
  },
  "a file that is being worked on": { ...pair("overdue fine", FINE, FINE), history: [["Tidy the shelf", "src/b.ts"]] },
  "all of the words, over a file that is being worked on": {
    ...pair("overdue fine waived on a lost card", code("overdue fine"), code("overdue fine waived on a lost card")),
    history: Array.from({ length: 5 }, () => ["Tidy the shelf", "src/a.ts"]),
  },
};

export const ISSUE_FILE_CONTESTS: Record<string, Contest> = {
  ...Object.fromEntries(
    Object.entries(SHARED_CONTESTS).map(([preference, contest]) => [
      preference,
      { ...contest, request: issue("Thanks.", contest.request) },
    ]),
  ),
  "words of an issue's body": pair(issue("The barcode is unread."), code("renewal shelf"), code("renewal barcode")),
  "a word of the body in the file's name": pair(issue("The barcode is unread."), PLAIN, PLAIN, "src/barcode-list.ts"),
  "a word of the body in the directory's name": pair(issue("The barcode is unread."), PLAIN, PLAIN, "src/barcode/b.ts"),
  "a traceback's frame": pair(issue("    at run (/srv/app/src/b.ts:9:1)"), PLAIN, PLAIN),
  "the declaration of a name in the body": pair(
    issue("It calls `scanBarcode` twice."),
    PLAIN + code("scanBarcode", "other"),
    PLAIN + code("other", "scanBarcode"),
  ),
  "a file's whole name in the body": {
    files: { "src/barcode-list.ts": PLAIN, "src/barcode.ts": PLAIN },
    request: issue("The barcode is unread."),
    winner: "src/barcode.ts",
  },
  "an issue's title, over a word of its body": pair(
    issue("The barcode is unread."),
    code("barcode"),
    code("renewal fails"),
  ),
};

export const PASSAGE_CONTESTS: Record<string, Contest> = {
  "the words": within("overdue fine", routine("first", "log('shelf');"), routine("second", "log('fine overdue');")),
  "words of an issue's body": within(
    issue("The barcode is unread."),
    routine("first", "log('renewal shelves');"),
    routine("second", "log('renewal barcode');"),
  ),
  "the declaration that is named, over its caller": within(
    "`second` is slow",
    routine("first", "second(second());"),
    routine("second"),
  ),
  "a name letter for letter": within("`dueDate` is late", routine("first", "due_date;"), routine("second", "dueDate;")),
  "a quoted message": within(
    'shows "no card was found"',
    routine("first", "log('no card, was found');"),
    routine("second", "log('no card was found');"),
  ),
  "a traceback's function": within(
    issue("    at second (/srv/app/src/desk.ts:99:1)"),
    routine("first"),
    routine("second"),
  ),
  "a declaration that the body names": within(issue("It calls `second` twice."), routine("first"), routine("second")),
  "a match, over a function that it calls": within(
    "overdue",
    routine("first"),
    routine("second", "overdue; helper();"),
    routine("helper"),
  ),
  "a given line, over the words": within("overdue in src/desk.ts:16", routine("first", "overdue;"), routine("second")),
  "code that branches": within(
    "overdue",
    routine("first", "overdue;", "of (late) x();"),
    routine("second", "overdue;", "if (late) x();"),
  ),
  "code, over comments": within("overdue", routine("first", "overdue;", "// tal += 1;"), routine("second", "overdue;")),
  "the words, over size and branches": within(
    "overdue fine",
    routine("first", "fine;", "if (late) total += 1;"),
    routine("second", "log('overdue fine');"),
  ),
};
