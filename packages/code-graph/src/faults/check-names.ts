// Judges names by what they lead to now, and by what they led to before the change.
import type { NameTerm } from "@project-map/source-facts";
import type { CodeFile, Site } from "../files/code-file.js";
import type { Change, Fault, Verdict } from "./change.js";
import { checkUse } from "./check-uses.js";
import { isUntied } from "./lacking-name.js";
import { isMisread, isUnsound, linesOf } from "./marks.js";
import { findMisfit } from "./misfit-call.js";
import { hasPrecedent, tiedBefore, twinsOf } from "./precedents.js";

/** A line that tells the type checker to expect an error. */
const EXPECTED_ERROR = /@ts-(expect-error|ignore)|type:\s*ignore|@phpstan-ignore/;
/** Code that expects to fail. */
const EXPECTS_FAILURE =
  /\b(assertRaises\w*|raises|assert_raises?|raise_error|expectException|except\s+\(?(TypeError|AttributeError|NameError))\b/;

async function checkCall(change: Change, site: Site<NameTerm>): Promise<Verdict | undefined> {
  const { now, earlier, edits } = change;
  const misfit = await findMisfit(now.resolver, site);
  if (!misfit) return undefined;
  const { key, message, missingFrom } = misfit;
  const twins = await twinsOf(change, site);
  const isEdited = edits.has(site.file.path);
  for (const twin of twins) {
    const old = await findMisfit(earlier.resolver, twin);
    if (old && (old.key === key || !isEdited)) return undefined;
  }
  const isResigned = misfit.callees?.some(({ file }) => edits.has(file.path)) === true;
  const fitted = isResigned && (await tiedBefore(change, twins)) !== undefined;
  // An untouched call that fitted needs no more proof. Any other may repeat an old mistake.
  const isProven = fitted && !isEdited;
  if (!isProven && (!(fitted || misfit.isSure) || (await hasPrecedent(change, site, key)))) return undefined;
  return { kind: "call", message, missingFrom: isResigned ? undefined : missingFrom };
}

/** `gone` are the names whose declarations the change took away. */
export async function checkNames(
  change: Change,
  file: CodeFile,
  sites: Iterable<Site<NameTerm>>,
  gone: ReadonlySet<string>,
): Promise<Fault[]> {
  const { resolver } = change.now;
  const lines = linesOf(resolver, file);
  const faults: Fault[] = [];
  for (const site of isUnsound(file) ? [] : sites) {
    await resolver.codebase.pause();
    const isUse = await isUntied(resolver, site);
    const verdict = await (isUse ? checkUse(change, site, gone.has(site.term.name)) : checkCall(change, site));
    if (!verdict || isMisread(resolver, site)) continue;
    const line = lines.lineAt(site.term.at);
    const around = (above: number, below: number): string =>
      lines.slice(Math.max(1, line - above), Math.min(lines.count, line + below));
    if (!EXPECTED_ERROR.test(around(1, 0)) && !EXPECTS_FAILURE.test(around(2, 1)))
      faults.push({ path: file.path, line, ...verdict });
  }
  return faults;
}
