import { type Answer, toLines, type Verdict } from "../answers.js";
import { keyOf, type LanguageServer, type Position } from "./language-server.js";
import type { Question } from "./oracle.js";
import type { Found } from "./syntax-index.js";

/** How another declaration stands to the one that is asked about. `isReference` is the server's view of the occurrence. */
export type Relate = (other: Position, isReference: boolean) => Promise<"override" | "through" | undefined>;

export interface Subject {
  /** The declarations that are this one, such as a getter and its setter, or each assignment of a Python attribute. */
  readonly own: readonly Position[];
  /** Those of them that are no use. */
  readonly definitions: readonly Position[];
  readonly relate: Relate;
  /** Whether a use of an inherited member may be on an object of the subject's type. Without this, any may. */
  readonly mayReach?: (use: Position) => Promise<boolean>;
}

/** Judges the server's references, and every other identifier of the same name by where the server says it is defined. */
export function createAsker(
  server: LanguageServer,
  identifiers: ReadonlyMap<string, readonly Position[]>,
): (found: Found, subject: Subject) => Promise<Answer["lines"]> {
  const resolved = new Map<string, Promise<Position[]>>();
  const resolve = (at: Position): Promise<Position[]> => {
    const targets = resolved.get(keyOf(at)) ?? server.find("definition", at);
    resolved.set(keyOf(at), targets);
    return targets;
  };
  return async (found, subject) => {
    const references = await server.find("references", found.at);
    const [own, definitions, referred] = [subject.own, subject.definitions, references].map(
      (all) => new Set(all.map(keyOf)),
    ) as [Set<string>, Set<string>, Set<string>];
    const judge = async (at: Position): Promise<Verdict | undefined> => {
      if (definitions.has(keyOf(at))) return "definition";
      const isReference = referred.has(keyOf(at));
      if (isReference && found.kind === "function") return "use";
      const targets = await resolve(at);
      if (targets.length === 0) return isReference ? "use" : "unknown";
      if (targets.some((target) => own.has(keyOf(target)))) return "use";
      const relations = await Promise.all(targets.map((target) => subject.relate(target, isReference)));
      if (relations.includes("override")) return "override";
      const isDeclaration = targets.some((target) => keyOf(target) === keyOf(at));
      const isThrough = relations.includes("through") && !isDeclaration && (await subject.mayReach?.(at)) !== false;
      return isThrough ? "through" : undefined;
    };
    const all = [...references, ...(identifiers.get(found.name) ?? [])].filter(({ path }) => !path.startsWith("../"));
    const verdicts = await Promise.all(all.map(judge));
    return toLines(all.flatMap(({ path, line }, at) => (verdicts[at] ? [[`${path}:${line + 1}`, verdicts[at]]] : [])));
  };
}

export function toQuestion({ at, ...found }: Found, ask: Question["ask"]): Question {
  return { declared: { ...found, path: at.path, line: at.line + 1 }, ask };
}
