import { firstSentence } from "../text/doc-text.js";
import { type Block, LEAD_BLOCKS } from "./block.js";

/** Prose under any other heading is about that heading, such as how to install. */
const INTRODUCTION = /^(about|overview|introduction|intro|description|summary|synopsis|purpose|what|why)\b|^$/i;
const SECTION =
  /^((table of )?contents|menu|features|install(ation|ing)?|usage|examples?|getting started|quick ?start|requirements|set ?up|sponsors?|licen[sc]e|contributing)$/i;
const NOT_A_LEAD =
  /^(note|warning|important|tip|caution|see|read|visit|please|click|check out|english|languages?|translations?|(special )?thanks|thank you|join (us|our)|looking for|for (more|full|the)|this readme)\b/i;
const SPONSORSHIP = /^powered by$|\b(sponsored|donated|funded) by\b|\bour sponsors\b/i;
const EPIGRAPH = /\n ?(--|—) ?\p{Lu}.*$/u;
/** Several words in capitals alone are a warning. */
const SHOUTING = /^(?:[A-Z]+[,:!]? ){4}[^a-z]*$/;
const BYLINE = /^\p{Lu}\S+ \p{Lu}\p{L}+(?:(?:,| and) \p{Lu}\S+ \p{Lu}\p{L}+)+$/u;
const DEFINITION = /^((?!Here|There|It )\S+( \S+)? is (an?|the) |An? (?!example|few|note))/;

/** Some documents have no title, and give their sections the first level. */
export function isSectionName(heading: Block): boolean {
  return SECTION.test(heading.text);
}

function readProse({ text: prose, unlinked }: Block): string | undefined {
  const ownLetters = unlinked.replace(/https?:\S+|[^\p{L}]/gu, "").length;
  const isNavigation = ownLetters < 8 || ownLetters < prose.length / 4 || prose.split(/ [|·•] /).length > 2;
  const isAside =
    SPONSORSHIP.test(prose.slice(0, 80)) ||
    NOT_A_LEAD.test(prose) ||
    SHOUTING.test(prose) ||
    BYLINE.test(prose) ||
    EPIGRAPH.test(unlinked.trimEnd());
  const sentence = isNavigation || isAside ? undefined : firstSentence(prose);
  return sentence && /\s|[^ -\u024f]/.test(sentence) ? sentence : undefined;
}

/** The first sentences of the paragraphs that introduce the document. */
function* readOpenings(blocks: readonly Block[], isUntitled: boolean): Generator<string> {
  let introduces = true;
  let isAtTop = true;
  // A title may have the level of the sections after it. What follows it then tells it from them.
  const isUnderTitle = (block: Block): boolean => isUntitled && block === blocks[1] && DEFINITION.test(block.text);
  for (const block of blocks.slice(0, LEAD_BLOCKS)) {
    const opening = block.level === 0 && (introduces || isUnderTitle(block)) ? readProse(block) : undefined;
    if (opening) yield opening;
    // An HTML heading above all prose is a subtitle, and starts no section.
    const isSubtitle = isAtTop && block.isHtml === true && block.level > 1 && !isSectionName(block);
    if (block.level > 0 && !isSubtitle) introduces = INTRODUCTION.test(block.text);
    isAtTop &&= !opening && introduces;
  }
}

/** The sentence that says what the document's subject is: one that defines it, or else the first. */
export function findLead(blocks: readonly Block[], title: Block | undefined): string | undefined {
  const start = title ? blocks.indexOf(title) + 1 : 0;
  const name = (title?.text ?? "").toLowerCase();
  const [first, ...later] = readOpenings(blocks.slice(start), title === undefined);
  // An opening such as "HTTP is how applications talk" leads up to the subject, and does not describe it.
  const digresses = name === "" || (/ (is|are) /.test(first ?? "") && !first?.toLowerCase().includes(name));
  const defines = (opening = ""): boolean =>
    DEFINITION.test(opening) && (name === "" || opening.toLowerCase().startsWith(`${name} is `));
  const best = (digresses && [first, ...later].find(defines)) || first;
  // What stands above the title is a banner or a notice more often than a description, so it comes last.
  return (
    best ??
    blocks
      .slice(0, start)
      .map((block) => (block.level === 0 ? readProse(block) : undefined))
      .find(Boolean)
  );
}
