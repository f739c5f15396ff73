import { byteLength, type DirectoryModel, type FileModel, indexPathOf, ROOT } from "@project-map/core-model";
import { areaLines, commandLines, placeLines } from "./briefing.js";
import { limitOf, renderDocument, roleLine } from "./document.js";
import { fileForms } from "./file-line.js";
import { bytesOf, type Forms, fit, groupForms, takeFitting, workflowLine } from "./lines.js";
import { ROOT_MAP_PREFACE } from "./protocol.js";
import { briefLines } from "./repositories.js";
import { inline, lineOfText, quotePath } from "./text.js";

const GROUP_NAMES = 12;
/** Of the room that the directory's own briefing leaves. */
const REPOSITORY_SHARE = 0.8;
const AREA_SHARE = 0.55;
const SIGNATURE_LENGTH = 140;

function symbolLine({ file, signature }: DirectoryModel["symbols"][number]): string {
  const short =
    signature.length > SIGNATURE_LENGTH
      ? `${signature.slice(0, SIGNATURE_LENGTH).replace(/,? \S*$/, "")} …`
      : signature;
  // Without spaces around it, a union's bar is not a field separator.
  return `- ${quotePath(file)}: ${short.split("|").map(inline).join("|")}`;
}

function fileLines({ dir, files, groups, described }: DirectoryModel, budget: number): string[] {
  const words = new Map(described);
  const formsOf = (file: FileModel): Forms => fileForms(file, words.get(file.name));
  // The team's words are never cut, so they are paid for last.
  const fixed = files.filter(({ name }) => words.has(name)).map((file) => formsOf(file).at(-1) ?? "");
  const others = files.filter(({ name }) => !words.has(name));
  const left = budget - bytesOf(fixed);
  // The root index, which an agent gets with the root map, has named the files already.
  if (dir === ROOT) {
    const telling = others.filter(({ purpose, fields }) => purpose ?? fields.length > 0).map(formsOf);
    const lines = fit(
      telling.map(([, short = "", ...fuller]) => [short, ...fuller]),
      left,
    );
    // A count of what was left out says nothing where no file is shown.
    return [...fixed, ...(lines.length === 1 && !telling[0]?.includes(lines[0] ?? "") ? [] : lines)];
  }
  const forms = others.map(formsOf);
  const isWhole = bytesOf(forms.map((form) => form.at(-1) ?? "")) < left / 2;
  // A test that its source's line names needs no line of its own.
  const named = new Set(isWhole ? files.map(({ test }) => test) : []);
  const unnamed = groups.filter(({ names }) => !names.every((name) => named.has(name)));
  return [...fixed, ...fit([...forms, ...unnamed.map((group) => groupForms(group, GROUP_NAMES))], left)];
}

export function renderMap(model: DirectoryModel): string {
  const { dir } = model;
  const preface = [`index: ${quotePath(indexPathOf(dir))}`, ...(dir === ROOT ? ["", ROOT_MAP_PREFACE] : [])];
  const role = [roleLine(model.role)];
  let left = limitOf("map", model) - byteLength(renderDocument("map", dir, preface, { role }));
  const take = (lines: readonly string[], share: number): string[] => {
    const taken = takeFitting(lines, left * share);
    left -= bytesOf(taken);
    return taken;
  };

  const share = model.isFlat ? 0.3 : dir === ROOT ? 1 : 0.9;
  const { repositories } = model.summary;
  const commands = take(commandLines(model.arch), share);
  // The largest areas come before the places that a search would find.
  const areaRoom = Math.min(left * share * AREA_SHARE, bytesOf(areaLines(model.arch.areas, left)));
  const places = take(placeLines(model.arch, left * (repositories ? share / 2 : share) - areaRoom), 1);
  const briefs = repositories ? take(briefLines(repositories, left * REPOSITORY_SHARE), 1) : [];
  const arch = [...commands, ...places, ...take(areaLines(model.arch.areas, left * share), 1)];
  const tags = take(model.tags.length > 0 ? [lineOfText(model.tags.join(", "))] : [], 0.3);
  const workflows = take(model.workflows.map(workflowLine), 0.2);
  const symbols = take(dir === ROOT && !model.isFlat ? [] : model.symbols.map(symbolLine), 0.16);
  const files = fileLines(model, left);
  return renderDocument("map", dir, preface, { role, files, arch: [...arch, ...briefs], tags, symbols, workflows });
}
