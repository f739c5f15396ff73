import { dirOf } from "@project-map/core-model";
import { type FileWithFacts, packagesOf, type Visibility } from "../../use-rules.js";

const SCRIPT = /\.(kts|sc)$/;

/** A repository may hold many programs in the unnamed package, so each directory of it is a scope of its own. */
function scopesOf(file: FileWithFacts): string[] {
  const packages = packagesOf(file);
  return packages.length > 0 || SCRIPT.test(file.path) ? packages : [dirOf(file.path)];
}

/** Java, Kotlin and Scala files see their own package. A scope is `jvm:shop.cart.*`, or a directory. */
export const visibility: Visibility = { declaresIn: scopesOf, sees: scopesOf };
