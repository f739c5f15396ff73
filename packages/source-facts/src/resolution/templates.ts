// Which file a template's name stands for. The maps' edges, `context` and `impact` all ask here.
import {
  ancestorsOf,
  dirOf,
  extensionOf,
  joinPath,
  type NameTree,
  nameOf,
  resolvePath,
  stemOf,
} from "@project-map/core-model";
import { kindOf } from "../traits/file-traits.js";
import { allNearest } from "./targets.js";

export interface TemplateTree extends Pick<NameTree, "holdsFile" | "filesIn"> {
  /**
   * Every template with this `templateKeyOf`. A query can list them. The maps cannot without reading the whole tree at
   * each patch, so they find only those in the usual folders, which win over any other.
   */
  templatesWith?(key: string): readonly string[];
}

/** Where frameworks look for templates, from the code's own directory or one above it. */
const FOLDERS = ["templates", "views", "Views", "resources/views", "resources/templates"];
const IN_FOLDER = /(^|\/)(views|templates)\//i;
const STYLESHEET = /\.(css|s[ac]ss|less|styl)$/;
const RAILS_RENDERER = /(?:^|\/)app\/(?:controllers\/(.+)_controller|mailers\/(.+))\.rb$/;

export function isTemplate(path: string): boolean {
  const kind = kindOf(path);
  if (kind === "markup") return !STYLESHEET.test(path);
  return IN_FOLDER.test(path) && (kind === "source" ? path.endsWith(".php") : kind !== "asset");
}

/** Without case and separators, since `UserList` finds `user_list`, and `form` the partial `_form`. */
function plain(text: string): string {
  return text.replace(/[-_]/g, "").toLowerCase();
}

/** What a template shares with every name that may stand for it. */
export function templateKeyOf(path: string): string {
  return plain(stemOf(path));
}

/** The name of the template that a controller's action renders unless it names another: `admin/users/show`. */
export function templateOfAction(path: string, action: string): string | undefined {
  const [, controller, mailer] = RAILS_RENDERER.exec(path) ?? [];
  const folder = controller ?? mailer ?? /^(.+?)[-_]?[Cc]ontroller$/.exec(stemOf(path))?.[1];
  return folder && `${folder}/${action}`;
}

/** What lies before the name in the path, if the path ends with it. A name without an extension takes any. */
function folderBefore(path: string, name: string): string | undefined {
  const parts = path.split("/");
  const tail = parts.splice(-name.split("/").length).join("/");
  const isNamed = tail === name || (!extensionOf(name) && plain(joinPath(dirOf(tail), stemOf(tail))) === plain(name));
  return isNamed ? parts.join("/") : undefined;
}

function probe(name: string, folder: string, tree: TemplateTree): string[] {
  const path = resolvePath(folder, name);
  if (path === undefined) return [];
  if (extensionOf(name)) return tree.holdsFile(path) ? [path] : [];
  const names = tree.filesIn(dirOf(path)).filter((file) => stemOf(file) === nameOf(path));
  return names.map((file) => joinPath(dirOf(path), file));
}

function findByPath(name: string, from: string, tree: TemplateTree): readonly string[] {
  const named = tree.templatesWith?.(templateKeyOf(name)).filter((path) => folderBefore(path, name) !== undefined);
  if (named?.length === 0) return [];
  for (const folder of ancestorsOf(from).flatMap((dir) => FOLDERS.map((one) => joinPath(dir, one)))) {
    const found =
      named?.filter((path) => folderBefore(path, name) === folder) ?? probe(name, folder, tree).filter(isTemplate);
    if (found.length > 0) return found;
  }
  return allNearest(named ?? [], from);
}

/**
 * The template that `shop/cart.html`, `users/show` or `pages.edit` stands for in the file `from`: the one in the nearest
 * usual folder above that file, or else the nearest anywhere. There are several if it has several formats, or if
 * namesakes are equally near.
 */
export function findTemplates(name: string, from: string, tree: TemplateTree): readonly string[] {
  if (/^\.\.?\//.test(name)) return probe(name, dirOf(from), tree).filter(isTemplate);
  const found = findByPath(name.replace(/^~?\//, ""), from, tree);
  return found.length > 0 || !(name.includes(".") && !name.includes("/"))
    ? found
    : findByPath(name.replaceAll(".", "/"), from, tree);
}
