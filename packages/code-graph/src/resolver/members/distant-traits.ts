// A type gets a trait's default methods from a block that may stand in any file, and need not name the method.
import { type Declared, holderOf, identityOf } from "../../files/code-file.js";
import { selfIn } from "../types.js";
import { type Declarative, isDeclarative, type Referent, type Resolver, type Values } from "../values.js";

/** How many traits with the method, and how many files that name both a trait and the type, are opened. */
const MAX_TRAITS = 8;
const MAX_FILES = 12;

function includes(values: Values | undefined, type: Declared): boolean {
  return values?.some((value) => isDeclarative(value) && identityOf(value.site) === identityOf(type)) === true;
}

async function implementsTrait(resolver: Resolver, type: Declared, trait: Declared): Promise<boolean> {
  const { codebase, files, root } = resolver;
  const [typeName = "", traitName = ""] = [type.term.name, trait.term.name];
  const holders = new Set(await codebase.holding(typeName));
  for (const path of (await codebase.holding(traitName)).filter((each) => holders.has(each)).slice(0, MAX_FILES)) {
    const file = await files.open(path);
    for (const site of file.named(traitName)) {
      const block = holderOf(site);
      const base =
        block?.term.form === "extension" ? block.term.bases?.find((id) => id === site.term.parent) : undefined;
      if (!block || base === undefined || !includes(await selfIn(resolver, block, root), type)) continue;
      if (includes(await resolver.valueOf(file.site(base)), trait)) return true;
    }
  }
  return false;
}

export async function defaultMethodOf(resolver: Resolver, value: Declarative, name: string): Promise<Referent[]> {
  const { file, term } = value.site;
  if (!file.rules.implementsInBlocks || file.isLibrary || term.form !== "class") return [];
  const methods = (await resolver.scopes.declaredNear(file.path, name)).filter(
    ({ symbol }) => symbol.kind === "method" && !symbol.bases,
  );
  for (const method of methods.length > MAX_TRAITS ? [] : methods) {
    const site = await resolver.files.siteOf(method);
    const trait = holderOf(site);
    if (trait?.term.form === "interface" && (await implementsTrait(resolver, value.site, trait)))
      return [{ site, env: resolver.root, receiver: value }];
  }
  return [];
}
