import { groupBy, once } from "@project-map/core-model";
import { type CodeFile, type Declared, holderOf, identityOf, isDeclared, parentOf } from "../../files/code-file.js";
import { ownerNameOf } from "../../files/inner-symbols.js";
import { remember } from "../../remember.js";
import { ownersOf } from "../types.js";
import type { Resolver } from "../values.js";
import { extensionMembersOf } from "./extension-blocks.js";

/** How many declarations of one name are opened to see whether they add to a type. */
const MAX_ADDITIONS = 40;

function isAddition(site: Declared): boolean {
  return site.term.owner !== undefined || (site.term.isMember === true && holderOf(site)?.term.form === "extension");
}

const additionsByFile = once((_file: CodeFile) => new Map<string, ReadonlyMap<string | undefined, Declared[]>>());

/** By the name of the type that they add to. */
function additionsIn(file: CodeFile, name: string): ReadonlyMap<string | undefined, Declared[]> {
  return remember(additionsByFile(file), name, () =>
    groupBy(file.named(name).filter(isDeclared).filter(isAddition), ownerNameOf),
  );
}

/** Methods that are declared outside their type: in Go, in an extension or an `impl` block, or after a C++ class. */
export async function addedMembers(
  resolver: Resolver,
  type: Declared,
  name: string,
  from: CodeFile,
): Promise<Declared[]> {
  const holder = type.file.rules.hasAssignedMethods && type.term.name === undefined ? parentOf(type) : undefined;
  const typeName = (isDeclared(holder) ? holder : type).term.name;
  const { rules } = from;
  if (rules.extensionKeyword) return extensionMembersOf(resolver, type, name, from);
  const isOpen = rules.hasOpenTypes || rules.hasExtensions;
  if (typeName === undefined || !(isOpen || rules.hasAssignedMethods)) return [];
  const near = [...new Set([type.file, from])].flatMap((file) => additionsIn(file, name).get(typeName) ?? []);
  const candidates = new Set(near.slice(0, MAX_ADDITIONS));
  const far = isOpen ? await resolver.scopes.addedTo(from.path, typeName, name) : [];
  for (const declaration of far.slice(0, MAX_ADDITIONS)) {
    const site = await resolver.files.siteOf(declaration);
    if (isAddition(site)) candidates.add(site);
  }
  const identity = identityOf(type);
  const added: Declared[] = [];
  for (const site of candidates) {
    if ((await ownersOf(resolver, site)).some((owner) => identityOf(owner.site) === identity)) added.push(site);
  }
  return added;
}
