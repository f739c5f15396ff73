import type { UseRules } from "../../use-rules.js";

/** `shop.Prices.round` and `shop.Prices.*` are of the type `shop.Prices`. A companion's members are its class's. */
export const holderOfImport: UseRules["holderOfImport"] = ({ specifier }) => {
  const [, holder, name] = /^(.*\.(\p{Lu}[^.]*))\.[^.]+$/u.exec(specifier.replace(".Companion.", ".")) ?? [];
  return holder && name ? { specifier: holder, bindings: [{ name }] } : undefined;
};
